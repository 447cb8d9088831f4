import { officeDay } from '../../shared/site/calendar';
import { compareText } from '../../shared/text/format';
import type { SummarizedAssessment } from './summaries';

/** A finished HIPAA assessment, with the day when it was signed here or made elsewhere. */
export type RiskAnalysis = SummarizedAssessment & { day: string };

/** The last one first. An assessment that was signed without any answer is no risk analysis. */
export function riskAnalysesOf(assessments: SummarizedAssessment[]): RiskAnalysis[] {
  return assessments
    .flatMap((each): RiskAnalysis[] => {
      if (each.earlier) return [{ ...each, day: each.earlier.madeOn }];
      if (each.status !== 'final' || !each.signed || !each.isHipaa || each.answeredCount === 0) return [];
      return [{ ...each, day: officeDay(new Date(each.signed.at)) }];
    })
    .sort((a, b) => compareText(b.day, a.day) || compareText(b.signed?.at ?? '', a.signed?.at ?? ''));
}
