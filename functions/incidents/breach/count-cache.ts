import { trackFactWrites } from '../../lib/store/fact-writes';
import type { Migration } from '../../lib/store/migrations';
import { NOTICES } from '../../lib/store/notices';
import { type SummaryCache, trackWrites } from '../../lib/store/summaries';
import type { Table } from '../../lib/store/table';
import type { TaskCounts } from '../../lib/tasks/sources';

// Counting the breach tasks reads every incident and its assessment, so the counts follow only those, and no other fact.

export const BREACH_COUNTS = 'SUMMARIES#incidents';

export interface BreachCounts {
  counts: TaskCounts;
  /** The day for which the counts hold, set if there is any task: the end of a police delay can move a date. */
  onlyOn?: string;
}

export function breachCountKey(practice: string): SummaryCache<BreachCounts> {
  return { pk: BREACH_COUNTS, sk: practice, practice };
}

/** Returns the table through which incidents and their breach assessments are written. */
export function trackBreachWrites(table: Table, practice: string): Table {
  return trackWrites(trackFactWrites(table, practice), breachCountKey(practice), {
    dependsOn: ({ pk }) => pk !== NOTICES,
  });
}

/** Release 0.2.0 does not invalidate the counts, so those that were cached during the deployment can lack its last writes. */
export const freshBreachCounts: Migration = {
  name: 'fresh-breach-counts',
  writes: [BREACH_COUNTS],
  partitions: () => [BREACH_COUNTS],
  migrate: (table, { sk }) => table.patch(breachCountKey(sk), { cachedSummary: undefined }),
};
