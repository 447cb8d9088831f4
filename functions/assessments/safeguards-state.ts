import { type SummaryCache, writeState } from '../lib/store/summaries';
import type { Table } from '../lib/store/table';
import { overviewKey } from './records';

/** Differs after any change to the assessments that `readSafeguards` goes by. Read it before those. */
export async function readSafeguardsState(table: Table, practiceId: string): Promise<string> {
  const key = overviewKey(practiceId);
  return writeState(table, (await table.get<SummaryCache>(key)) ?? key);
}
