import type { DashboardRow } from '../../shared/dashboard/public';
import type { Item } from '../lib/store/table';
import { byPractice, readByPractice } from '../lib/tasks/figures';
import type { ReadFigures } from '../lib/tasks/sources';

export const READINESS_SUMMARIES = 'SUMMARIES#readiness';

/** A practice's readiness count, with the time at which the job made it. */
export interface StoredCount extends Item {
  practice: string;
  count: NonNullable<DashboardRow['readiness']>;
  /** Differs when the day or the records may have changed. */
  state: string;
}

/** One answer takes some twenty queries, so the dashboard never works one out. */
export const readReadinessFigures: ReadFigures = async (table, practices) => {
  const stored = byPractice(await readByPractice<StoredCount>(table, READINESS_SUMMARIES, practices));
  return async (practiceId) => ({ counts: {}, columns: { readiness: stored.get(practiceId)?.count ?? null } });
};
