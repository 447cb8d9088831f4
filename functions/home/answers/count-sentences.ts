import { formatCount } from '../../../shared/text/format';

/** A sentence such as "2 have ended." for each count that is not zero. */
export function countSentences(counts: [amount: number, one: string, many: string][]): string[] {
  return counts.filter(([amount]) => amount > 0).map(([amount, one, many]) => `${formatCount(amount, one, many)}.`);
}
