import type { Dashboard, DashboardRow, PendingPractice } from '../../../shared/dashboard/routes';
import { apiQuery } from '../../session/api';

export const dashboardQuery = apiQuery(['dashboard'], 'GET /api/dashboard/practices', {});

export const savedFiltersQuery = apiQuery(['saved-filters'], 'GET /api/dashboard/filters', {});

export type ListedPractice = DashboardRow | PendingPractice;

export function hasFigures(practice: ListedPractice): practice is DashboardRow {
  return 'attention' in practice;
}

/** The practices that need attention come first, and those with pending figures last. */
export function allPractices({ rows, pending }: Dashboard): ListedPractice[] {
  return [...rows, ...pending];
}
