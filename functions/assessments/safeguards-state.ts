import { derivedId } from '../lib/ids';
import { type SummaryCache, writeState } from '../lib/store/summaries';
import type { Table } from '../lib/store/table';
import { listAssessmentRecords } from './records';

/** Differs after any change to the assessments that `readSafeguards` goes by. Read it before those. */
export async function readSafeguardsState(table: Table, practiceId: string): Promise<string> {
  const records = await listAssessmentRecords(table, [practiceId]);
  const ids = records.map(({ id }) => id);
  const caches = await table.getMany<SummaryCache>('SUMMARIES#assessments', ids);
  const writes = await Promise.all(caches.map(async (cache) => `${cache.sk} ${await writeState(table, cache)}`));
  return derivedId(
    records.map(({ revision }) => revision),
    writes.sort(),
  );
}
