import { keysOf } from '../../../shared/api/keys-of';
import {
  type DashboardFilter,
  dashboardFilter,
  type Need,
  NEED_LABELS,
  NO_CONSULTANT,
} from '../../../shared/dashboard/filters';
import type { DashboardRow } from '../../../shared/dashboard/routes';
import { addDays, isOverdue } from '../../../shared/site/calendar';
import { matchesSearch } from '../../../shared/text/search';
import { useUrlState } from '../../lib/use-url-state';
import { hasFigures, type ListedPractice } from './queries';

const ASSESSMENT_WARNING_DAYS = 30;

export const UNFILTERED = dashboardFilter.parse({});

export type FilterState = ReturnType<typeof useUrlState<DashboardFilter>>;

/** The dashboard's filter, kept in the address. */
export function usePracticeFilter(): FilterState {
  return useUrlState(UNFILTERED, { choices: { view: ['active', 'archived'], need: keysOf(NEED_LABELS) } });
}

export function isSameFilter(one: DashboardFilter, other: DashboardFilter): boolean {
  return keysOf(UNFILTERED).every((name) => String(one[name]).trim() === String(other[name]).trim());
}

const HAS_NEED: Record<Need, (practice: DashboardRow) => boolean> = {
  review: (row) => row.assessmentsToReview + row.requestsToReview + row.fixesToVerify + row.newSinceAnalysis > 0,
  overdue: (row) =>
    [
      row.overdueAssessments,
      row.overdueTasks,
      row.overdueRequests,
      row.overdueDuties,
      row.overdueLeavingSteps,
      row.staff?.behind,
    ].some(Boolean),
  'high-risks': ({ openHighRisks }) => openHighRisks > 0,
  assessment: ({ nextAssessmentDue: day, yearlyUnderWay, today }) =>
    !yearlyUnderWay && (day === null || day <= addDays(today, ASSESSMENT_WARNING_DAYS)),
  staff: ({ staff }) => Boolean(staff?.behind),
  leavers: ({ overdueLeavingSteps }) => overdueLeavingSteps > 0,
  duties: ({ overdueDuties }) => overdueDuties > 0,
  vendors: ({ baasMissing, baasEnding }) => baasMissing + baasEnding > 0,
  baa: ({ baa, today }) => baa === null || isOverdue(baa.endsOn, today),
};

function hasConsultant({ consultants }: ListedPractice, choice: string): boolean {
  return choice === NO_CONSULTANT ? consultants.length === 0 : consultants.some(({ sub }) => sub === choice);
}

/** A practice whose figures are still pending passes any filter by need. */
export function matchesFilter(row: ListedPractice, { search, view, consultant, need }: DashboardFilter): boolean {
  return (
    row.archived === (view === 'archived') &&
    (!consultant || hasConsultant(row, consultant)) &&
    (!need || !hasFigures(row) || HAS_NEED[need](row)) &&
    matchesSearch(`${row.name}\n${row.clientGroup}`, search)
  );
}
