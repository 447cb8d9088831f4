import { currentAssessments } from '../../shared/assessments/current-assessments';
import { isWithPractice } from '../../shared/assessments/labels';
import { assessment } from '../../shared/assessments/schemas';
import type { DashboardRow } from '../../shared/dashboard/public';
import type { SummaryCache } from '../lib/store/summaries';
import { openStatus } from './records';
import { countsAsAnalysis, isShort, riskAnalysesOf, type RiskAnalysis } from './risk-analyses';
import type { SummarizedAssessment } from './summaries';
import type { StoredSummary } from './summarize';

export interface PresentAssessment extends SummarizedAssessment {
  /** No later assessment replaces this one, so its plan is in force. */
  isCurrent: boolean;
}

/** All that the dashboard, To Do and a practice's home need of its assessments. It does not grow with the years. */
export interface Overview extends Pick<DashboardRow, 'previousScore' | 'hipaaScore' | 'yearlyUnderWay'> {
  /** Newest first: the current ones, the last risk analysis, a short one since, and any that waits for someone. */
  assessments: PresentAssessment[];
  /** How many the practice has, with the older ones that `assessments` leaves out. */
  totalCount: number;
}

export type OverviewCache = SummaryCache<Overview>;

/** `analyses` has the last one first. Scores from different templates, or from elsewhere, are not compared. */
function hipaaScoreOf(analyses: RiskAnalysis[]): DashboardRow['hipaaScore'] {
  const [last, ...before] = analyses.filter((each): each is RiskAnalysis & { score: number } => each.score !== null);
  if (!last) return null;
  const previous = before.find(({ signed, templateId }) => signed && templateId === last.templateId);
  const { id: assessmentId, score, progress, day: signedOn } = last;
  const previousScore = previous?.score ?? null;
  return { assessmentId, score, progress, signedOn, previousScore, ...(last.earlier && { isEarlier: true }) };
}

function toPresent(summarized: SummarizedAssessment, isCurrent: boolean): PresentAssessment {
  const { remediationDue, unverifiedIds, isHipaa, hipaaQuestions, shares, newEntryKeys } = summarized;
  const shown = assessment.parse({ ...summarized, countersignature: undefined });
  return { ...shown, remediationDue, unverifiedIds, isHipaa, hipaaQuestions, shares, newEntryKeys, isCurrent };
}

/** `all` are one practice's, newest first. */
export function overviewOf(all: SummarizedAssessment[]): Overview {
  const [newest, ...earlier] = all;
  const current = new Set(currentAssessments(all));
  const analyses = riskAnalysesOf(all);
  const [last] = analyses;
  const lastIds = [last?.id, analyses.find(({ day }) => last && day > last.day)?.id];
  const hasWhole = analyses.some((each) => !isShort(each));
  const newestHipaa = all.find((each) => countsAsAnalysis(each) && !(hasWhole && isShort(each)));
  const isPresent = (each: SummarizedAssessment): boolean =>
    current.has(each) || lastIds.includes(each.id) || each.status !== 'final' || Boolean(each.awaitsCountersignature);
  return {
    assessments: all.filter(isPresent).map((each) => toPresent(each, current.has(each))),
    totalCount: all.length,
    previousScore: earlier.find(({ signed, templateId }) => signed && templateId === newest?.templateId)?.score ?? null,
    hipaaScore: hipaaScoreOf(analyses),
    yearlyUnderWay: newestHipaa !== undefined && !newestHipaa.signed,
  };
}

/** The overview after a change to an unsigned assessment's answers, which nothing else in it depends on. */
export function withNewSummary(
  overview: Overview,
  id: string,
  { worksheet: _worksheet, ...summary }: StoredSummary,
): Overview | undefined {
  const before = overview.assessments.find((each) => each.id === id);
  if (!before || before.signed) return undefined;
  const after = { ...before, ...summary, status: isWithPractice(before) ? openStatus(before, summary) : before.status };
  return { ...overview, assessments: overview.assessments.map((each) => (each === before ? after : each)) };
}
