import { stems } from '../../lib/ai/words';
import { compareSides, distinctions, type Sides } from '../search/distinctions';
import type { Comparison, Signals } from './ranker';
import { type EntryWords, pairsOf, termsOf, type WordIndex } from '../search/word-index';

const BM25 = { saturation: 1.6, lengthEffect: 0.5 };
/** The rarity of a term that the guide lacks. */
const UNKNOWN_RARITY = 4;

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Reads only the table's own properties, since a question may hold a word such as "constructor". */
function valueOf(table: Record<string, number>, term: string): number | undefined {
  return Object.hasOwn(table, term) ? table[term] : undefined;
}

/** Compares a text with the entries by its words. */
export function compareWords({ entries, rarity }: WordIndex, text: string): Comparison {
  const weigh = (term: string): number => valueOf(rarity, term) ?? UNKNOWN_RARITY;
  const [terms, pairs] = [[...new Set(termsOf(text))], [...new Set(pairsOf(text))]];
  const asked = new Set(terms);
  // The constant keeps a text of one common word from matching perfectly.
  const total = sum(terms.map(weigh)) + 2;
  const norm = Math.hypot(...terms.map(weigh), 1);
  const averageLength = sum(entries.map(({ length }) => length)) / entries.length;

  function bm25({ counts, length }: EntryWords, wanted: string[]): number {
    const damping = BM25.saturation * (1 - BM25.lengthEffect + (BM25.lengthEffect * length) / averageLength);
    return sum(wanted.map((term) => weigh(term) * (1 - damping / ((valueOf(counts, term) ?? 0) + damping))));
  }

  function cosine(wording: string[]): number {
    const shared = wording.filter((term) => asked.has(term));
    return shared.length && sum(shared.map((term) => weigh(term) ** 2)) / (norm * Math.hypot(...wording.map(weigh)));
  }

  function signals(place: number): Signals {
    const entry = entries[place] as EntryWords;
    const [score, closeness] = [bm25(entry, terms), entry.wordings.map(cosine)];
    const missing = terms.filter((term) => !valueOf(entry.counts, term));
    return {
      words: score / total,
      wordScore: Math.log1p(score),
      wordPairs: bm25(entry, pairs) / total,
      wordsMissing: sum(missing.map(weigh)) / total,
      wordsOfQuestion: closeness[0] ?? 0,
      wordsOfWording: Math.max(...closeness),
      wordsOfFollowUp: Math.max(0, ...entry.followUps.map(cosine)),
    };
  }

  return { roughScores: entries.map((entry) => bm25(entry, terms)), signals };
}

/** `mentioned` also holds the sides of the earlier messages that a follow-up builds on. */
export function sideSignals({ sides }: EntryWords, asked: Sides, mentioned: Sides): Signals {
  const signals: Signals = {};
  for (const name of distinctions) {
    const { agrees, differs } = compareSides(
      asked[name],
      sides.map((wording) => wording[name]),
    );
    signals[`${name}Agrees`] = agrees;
    signals[`${name}Differs`] = asked[name].length > 0 ? differs : 0;
    const own = compareSides(asked[name], [sides[0]?.[name] ?? []]);
    signals[`${name}OfQuestion`] = asked[name].length > 0 ? own.agrees - own.differs : 0;
    signals[`${name}Assumed`] = Number(sides[0]?.[name].some((side) => !mentioned[name].includes(side)) ?? false);
  }
  return signals;
}

/** What a text's words say about whether it is on the subject at all. */
export function topicSignals({ topicOdds }: WordIndex, text: string): Signals {
  const odds = stems(text).map((term) => valueOf(topicOdds, term));
  const known = odds.filter((each) => each !== undefined);
  return {
    topicOdds: sum(known) / Math.sqrt(odds.length + 1),
    leastOnTopic: Math.min(0, ...known),
    mostOnTopic: Math.max(0, ...known),
    unknownWords: (odds.length - known.length) / (odds.length + 1),
    namesHipaa: Number(/\b(hipaa|e?phi)\b/.test(text)),
    length: Math.log1p(odds.length),
  };
}
