import { entryIdsOf } from './basis';
import type { Standing } from './claims';
import { highestFirst, riskLevel } from './risk-level';
import type { Risk } from './risks';
import type { FindingRecord } from './schemas';

/** The lines that show the same missing safeguard as the records that contradict an answer. */
function linesOfContradiction({ reading }: Standing, gaps: Risk[]): Risk[] {
  const named = new Set(reading && entryIdsOf(reading));
  const lines = gaps.filter(
    (risk) => risk.recorded?.safeguard === reading?.safeguard && entryIdsOf(risk).some((id) => named.has(id)),
  );
  const listed = new Set(lines.flatMap(entryIdsOf));
  return [...named].every((id) => listed.has(id)) ? lines : [];
}

/** The lines with the gap that an answer admits. None if they are rated lower, since that would lower its risk. */
function linesOfAdmission({ question }: Standing, gaps: Risk[]): Risk[] {
  const lines = gaps.filter(({ recorded }) => recorded?.categoryIds.includes(question.categoryId));
  const level = riskLevel({ likelihood: question.likelihoodLevel, impact: question.impactLevel });
  return lines.some(({ workedOut }) => highestFirst(riskLevel(workedOut.inherent), level) <= 0) ? lines : [];
}

/**
 * The lines of the register that have the gap which a question shows. It then needs no finding of its own, unless
 * someone has rated or planned that one already.
 */
export function linesWithGapOf(standing: Standing, record: FindingRecord | undefined, risks: Risk[]): Risk[] {
  if (record?.plan ?? record?.rating) return [];
  const gaps = risks.filter(({ recorded }) => recorded?.isInPlace === false);
  const choice = standing.answer?.answer;
  return (choice === 'yes' || choice === 'na' ? linesOfContradiction : linesOfAdmission)(standing, gaps);
}

/** Whether a planned line is empty because its entries are in order, and not because they moved to another line. */
export function isGapFixed({ recorded }: Risk, { entryIds }: FindingRecord, risks: Risk[]): boolean {
  const planned = new Set(entryIds);
  const keepsGap = (other: Risk): boolean =>
    other.safeguards.some(({ standsFor }) => standsFor && standsFor === recorded?.safeguard) ||
    (other.recorded?.isInPlace === false && [recorded?.safeguard, 'wiped'].includes(other.recorded.safeguard));
  return !risks.some((other) => keepsGap(other) && entryIdsOf(other).some((id) => planned.has(id)));
}
