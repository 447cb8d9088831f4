import pMap from 'p-map';
import { findPractices } from '../lib/access/directory';
import type { Table } from '../lib/store/table';
import { startTaskCounts } from '../lib/tasks/figures';
import { VENDOR_SUMMARIES } from './firm/listings';

/** No practice's id contains `#`, so this key is free. */
const DONE = { pk: VENDOR_SUMMARIES, sk: '#counted' };

/** Starts every practice's task counts, once. Earlier releases did so only when an agreement had an end. */
export async function countEarlierVendors(table: Table): Promise<void> {
  if (await table.get(DONE)) return;
  const practiceIds = (await findPractices(table, 'all')).keys();
  await pMap(practiceIds, (practiceId) => startTaskCounts(table, practiceId), { concurrency: 8 });
  await table.put(DONE);
}
