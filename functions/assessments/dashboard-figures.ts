import { addDays, addYear, isOverdue } from '../../shared/site/calendar';
import { formatCount } from '../../shared/text/format';
import { byPractice } from '../lib/tasks/figures';
import { countDue, countTasks, type Figures, type ReadFigures, type Reason } from '../lib/tasks/sources';
import { readFactSummaries } from './analysis/fact-summary';
import { analysisToReview } from './analysis/reviews';
import type { Overview } from './overview';
import { NO_ASSESSMENTS, readOverviewCaches, resolveOverview } from './read-overviews';
import { riskAnalysesOf } from './risk-analyses';
import { stageTasks, verificationTasks } from './tasks';

const YEARLY_WARNING_DAYS = 30;

/** Never "overdue": a yearly assessment is the custom, and the rule sets no interval. */
export function yearlyReasons(nextDue: string | null, today: string): Reason[] {
  if (!isOverdue(nextDue, addDays(today, YEARLY_WARNING_DAYS + 1))) return [];
  return [
    {
      rank: 60,
      place: 'assessments',
      text: `Last assessment ${isOverdue(nextDue, today) ? 'over' : 'nearly'} a year old`,
    },
  ];
}

function dashboardFigures({ assessments, ...history }: Overview, today: string): Figures {
  const [newest = null] = assessments;
  const current = assessments.filter(({ isCurrent }) => isCurrent);
  const remediation = current.flatMap(({ remediationDue }) =>
    remediationDue.map((dueDate) => ({ kind: 'remediation', dueDate })),
  );
  const counts = countTasks([
    ...assessments.flatMap(stageTasks),
    ...current.flatMap(verificationTasks),
    ...remediation,
  ]);
  const analyses = riskAnalysesOf(assessments);
  const columns = {
    ...history,
    assessment: newest,
    underWay: assessments
      .filter(({ status }) => status !== 'final')
      .sort((a, b) => Number(b.isHipaa) - Number(a.isHipaa) || b.progress - a.progress),
    assessmentsToReview: countDue(counts, 'assessment-review'),
    overdueAssessments: countDue(counts, 'assessment', today),
    overdueTasks: countDue(counts, 'remediation', today),
    fixesToVerify: countDue(counts, 'fix-review'),
    newSinceAnalysis: analysisToReview(assessments)?.newEntryKeys.length ?? 0,
    openHighRisks: current.reduce((sum, { openRisks }) => sum + openRisks.high, 0),
    nextAssessmentDue: analyses[0] ? addYear(analyses[0].day) : null,
  };
  const attention = columns.yearlyUnderWay ? [] : yearlyReasons(columns.nextAssessmentDue, today);
  if (columns.openHighRisks > 0)
    attention.push({ rank: 70, place: 'assessments', text: `${formatCount(columns.openHighRisks, 'high risk')} open` });
  if (columns.newSinceAnalysis > 0) {
    const entries = formatCount(columns.newSinceAnalysis, 'new entry', 'new entries');
    attention.push({ rank: 55, place: 'assessments', text: `Analysis to review: ${entries} in the inventory` });
  }
  if (!newest) attention.push({ rank: 110, place: 'assessments', text: 'No assessment yet' });
  return { counts, columns, attention };
}

export const readAssessmentFigures: ReadFigures = async (firmTable, practices, factCaches) => {
  const [caches, factsOf] = await Promise.all([
    readOverviewCaches(firmTable, practices).then(byPractice),
    readFactSummaries(firmTable, practices, factCaches),
  ]);
  return async (practiceId, today, { table, factTable }) => {
    const cache = caches.get(practiceId);
    const overview = cache && (await resolveOverview(table, cache, (id) => factsOf(id, factTable)));
    return dashboardFigures(overview ?? NO_ASSESSMENTS, today);
  };
};
