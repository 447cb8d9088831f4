import type { GuideEntry } from '../../shared/chat/guide';
import { sectionOf } from '../../shared/text/citations';
import type { Ranked } from './ranking/retriever';

/** The probability that the best entry needs, together with those that agree with it, to be given as the answer. */
const SURE = 0.5;
const CHOICES = { most: 3, leastProbability: 0.03 };

function verdictOf({ answer }: GuideEntry): string | undefined {
  return /^(Yes|No)\b/.exec(answer)?.[0];
}

/** Whether two entries rest on the same section, and do not open with opposite answers. */
function agree(a: GuideEntry, b: GuideEntry): boolean {
  const verdicts = new Set([verdictOf(a), verdictOf(b)]);
  const areOpposite = verdicts.has('Yes') && verdicts.has('No');
  return !areOpposite && sectionOf(a.citations[0] ?? '') === sectionOf(b.citations[0] ?? '');
}

/** The entries to choose from when the question is vague, or the best ones disagree and none clearly wins. */
export function choicesAmong(ranked: Ranked[], isVague = false): GuideEntry[] | undefined {
  const [best] = ranked;
  const support = ranked
    .filter(({ entry }) => best && agree(entry, best.entry))
    .reduce((total, { probability }) => total + probability, 0);
  if (support >= SURE && !isVague) return undefined;
  return ranked
    .filter(({ probability }, index) => isVague || index < 2 || probability >= CHOICES.leastProbability)
    .slice(0, CHOICES.most)
    .map(({ entry }) => entry);
}
