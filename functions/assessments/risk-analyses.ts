import { officeDay } from '../../shared/site/calendar';
import { compareText } from '../../shared/text/format';
import { starterId } from '../questions/public';
import type { SummarizedAssessment } from './summaries';

/** A finished HIPAA assessment, with the day when it was signed here or made elsewhere. */
export type RiskAnalysis = SummarizedAssessment & { day: string };

const GAP_CHECK = starterId('Gap check');
/** The firm's threshold, not HIPAA's: twice the gap check, and well under what the smallest office is asked. */
const FEWEST_HIPAA_QUESTIONS = 40;

/** The starter gap check asks HIPAA questions, but too few to stand for a practice's risk analysis. */
export function countsAsAnalysis({
  isHipaa,
  templateId,
}: Pick<SummarizedAssessment, 'isHipaa' | 'templateId'>): boolean {
  return isHipaa && templateId !== GAP_CHECK;
}

/** Whether an assessment has too few HIPAA questions to be a whole risk analysis. Once signed, only answered ones count. */
export function isShort({
  earlier,
  signed,
  hipaaQuestions: { total, answered },
}: Pick<SummarizedAssessment, 'earlier' | 'signed' | 'hipaaQuestions'>): boolean {
  return !earlier && (signed ? answered : total) < FEWEST_HIPAA_QUESTIONS;
}

/**
 * The last one first, and the short ones after all others, so that a quick check never takes a whole analysis's place.
 * An assessment that was signed without any answer is no risk analysis.
 */
export function riskAnalysesOf<Each extends Omit<SummarizedAssessment, 'newEntryKeys'>>(
  assessments: Each[],
): (Each & { day: string })[] {
  return assessments
    .flatMap((each) => {
      if (each.earlier) return [{ ...each, day: each.earlier.madeOn }];
      if (each.status !== 'final' || !each.signed || !countsAsAnalysis(each) || each.answeredCount === 0) return [];
      return [{ ...each, day: officeDay(new Date(each.signed.at)) }];
    })
    .sort(
      (a, b) =>
        Number(isShort(a)) - Number(isShort(b)) ||
        compareText(b.day, a.day) ||
        compareText(b.signed?.at ?? '', a.signed?.at ?? ''),
    );
}
