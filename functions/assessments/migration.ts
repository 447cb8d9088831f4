import type { Migration } from '../lib/store/migrations';
import { type AssessmentRecord, ASSESSMENTS, overviewKey, OVERVIEWS } from './records';

/** Release 0.1.0 invalidates no overview, so one that was cached during the deployment can lack its last writes. */
export const freshOverviews: Migration = {
  name: 'fresh-overviews',
  writes: [OVERVIEWS],
  reads: [ASSESSMENTS],
  partitions: () => [ASSESSMENTS],
  migrate: (table, item) => table.patch(overviewKey((item as AssessmentRecord).practice), { cachedSummary: undefined }),
};
