import type { LoadedGuide } from '../open-guide';
import type { Signals } from './ranker';
import { compareWords, topicSignals } from './word-signals';

/** How many entries the words put forward, and how many the meaning. */
const SHORTLIST = 25;

/** A text compared with the guide by every method. Entries are identified by their index. */
export interface Compared {
  shortlist: number[];
  entrySignals: (entry: number) => Signals[];
  /** Whether the text is on the subject at all. */
  topicSignals: () => Signals[];
}

function bestPlaces(scores: number[]): number[] {
  const bestFirst = [...scores.entries()].sort(([, a], [, b]) => b - a);
  return bestFirst.slice(0, SHORTLIST).map(([place]) => place);
}

export async function compare({ words, meaning }: LoadedGuide, text: string): Promise<Compared> {
  const byWords = compareWords(words, text);
  if (!meaning) {
    return {
      shortlist: bestPlaces(byWords.roughScores),
      entrySignals: (entry) => [byWords.signals(entry)],
      topicSignals: () => [topicSignals(words, text)],
    };
  }
  const vector = await meaning.embed(text);
  const [byMeaning, bySynonyms] = [meaning.compare(vector), await meaning.synonyms.compare(text)];
  return {
    shortlist: [...bestPlaces(byWords.roughScores), ...bestPlaces(byMeaning.roughScores)],
    entrySignals: (entry) => [byWords.signals(entry), byMeaning.signals(entry), bySynonyms(entry)],
    topicSignals: () => [topicSignals(words, text), meaning.topicSignals(vector)],
  };
}
