import type { PassageQuery } from '../../../shared/policies/passage';
import { stems } from '../../lib/ai/words';
import { countEach } from '../../lib/lists';
import { type Passage, splitPassages } from './split';

const LONGEST_PASSAGE = 1000;
/** The fewest words that a passage must share, by how many are the question's: none, or one. Two always suffice. */
const FEWEST_SHARED = [12, 3];
/** Nearly every policy has these words, so they do not tell what a question is about. */
const EVERYWHERE = new Set(stems('HIPAA patient health medical information practice office require rule law use give'));
const QUESTION_WEIGHT = 2.5;
const NEIGHBOR_SHARE = 0.7;
/** These say what a policy is for and what to file, and answer little. */
const MINOR_HEADINGS = new Set(['Purpose', 'Records']);

function isWithin(inner: string, outer: string): boolean {
  return inner === outer || inner.startsWith(`${outer}(`);
}

/** How squarely a policy covers the cited paragraphs, from 0 to 1. The first citation counts most. */
export function coverage(covered: string[], cited: string[]): number {
  const fits = cited.map((citation, place) => {
    if (covered.some((each) => isWithin(citation, each))) return 1 / (place + 1);
    return covered.some((each) => isWithin(each, citation)) ? 0.6 / (place + 1) : 0;
  });
  return Math.max(0, ...fits);
}

function shortened(text: string): string {
  return text.length <= LONGEST_PASSAGE
    ? text
    : `${text
        .slice(0, LONGEST_PASSAGE)
        .replace(/\s\S*$/, '')
        .toWellFormed()} …`;
}

interface Scored extends Passage {
  place: number;
  score: number;
}

/** Scores each passage by the words that it shares with a question and its answer. Those rare in the policy count most. */
function score(passages: Passage[], { question, answer }: PassageQuery): Scored[] {
  const asked = new Set(stems(question).filter((term) => !EVERYWHERE.has(term)));
  const answered = new Set(stems(answer));
  const termsOf = passages.map(({ text }) => [...new Set(stems(text))]);
  const uses = countEach(termsOf.flat());
  const weightOf = (term: string): number =>
    ((asked.has(term) ? QUESTION_WEIGHT : 0) + (answered.has(term) ? 1 : 0)) / Math.sqrt(uses.get(term) ?? 1);

  return passages.flatMap((passage, place) => {
    const terms = termsOf[place] ?? [];
    const shared = terms.map(weightOf).filter((weight) => weight > 0);
    const fromQuestion = terms.filter((term) => asked.has(term)).length;
    if (shared.length < (FEWEST_SHARED[fromQuestion] ?? 0)) return [];
    const total = shared.reduce((sum, weight) => sum + weight) / (terms.length + 10) ** 0.35;
    return { ...passage, place, score: MINOR_HEADINGS.has(passage.heading ?? '') ? total / 2 : total };
  });
}

/**
 * The passage of a policy that fits best, with one more where that matters: what the practice wrote itself, or else a
 * neighbor that fits nearly as well, which is often the state's stricter rule.
 */
export function bestPassage(
  markdown: string,
  libraryMarkdown: string,
  query: PassageQuery,
): (Passage & { score: number }) | undefined {
  const [best, ...others] = score(splitPassages(markdown), query).sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const standard = new Set(splitPassages(libraryMarkdown).map(({ text }) => text));
  const companion =
    others.find(({ text }) => !standard.has(text)) ??
    others.find(
      ({ place, heading, score: fit }) =>
        Math.abs(place - best.place) === 1 && heading === best.heading && fit >= NEIGHBOR_SHARE * best.score,
    );
  const quoted = companion ? [best, companion].sort((a, b) => a.place - b.place) : [best];
  return {
    heading: quoted.every(({ heading }) => heading === best.heading) ? best.heading : undefined,
    text: quoted.map(({ text }) => shortened(text)).join('\n\n'),
    score: best.score,
  };
}
