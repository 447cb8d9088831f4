import type { Assessment } from '../../shared/assessments/schemas';
import { addYear } from '../../shared/site/calendar';
import type { Table } from '../lib/store/table';
import { entryKey } from './analysis/coverage';
import { readOverview } from './read-overviews';
import { countsAsAnalysis, isShort, riskAnalysesOf, type RiskAnalysis } from './risk-analyses';
import { readSignedSystemIds } from './signed-scope';

export interface RiskAnalysisState {
  latest?: Pick<RiskAnalysis, 'id' | 'day' | 'score' | 'progress'> & {
    nextDue: string;
    isEarlier: boolean;
    hasReport: boolean;
    /** It answers too few HIPAA questions to be a whole analysis. */
    isShort: boolean;
    /** Whether a system was in the scope that was signed or, if it was made elsewhere, was listed by then or reviewed since. */
    covers: (system: { id: string }) => boolean;
  };
  /** The newest HIPAA assessment that is not final yet, and is long enough to be a risk analysis. */
  underWay?: Pick<Assessment, 'id' | 'title' | 'status' | 'progress' | 'dueDate'>;
}

/** Where a practice stands with its HIPAA risk analysis. It reads no answers while the summaries are cached. */
export async function readRiskAnalysis(table: Table, practiceId: string): Promise<RiskAnalysisState> {
  const { assessments } = await readOverview(table, practiceId);
  const [last] = riskAnalysesOf(assessments);
  const signedIds = last && !last.earlier ? await readSignedSystemIds(table, last.id) : [];
  return {
    latest: last && {
      id: last.id,
      day: last.day,
      nextDue: addYear(last.day),
      score: last.score,
      progress: last.progress,
      isEarlier: last.earlier !== undefined,
      hasReport: last.reports.length > 0,
      isShort: isShort(last),
      covers: (system) =>
        last.earlier ? !last.newEntryKeys.includes(entryKey(system)) : signedIds.includes(system.id),
    },
    underWay: assessments.find((each) => countsAsAnalysis(each) && !isShort(each) && each.status !== 'final'),
  };
}
