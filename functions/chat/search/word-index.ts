import { stemmer } from 'stemmer';
import { contentWords, stems } from '../../lib/ai/words';
import { countEach } from '../../lib/lists';
import { type Sides, sidesOf } from './distinctions';
import { buildLexicon, type Lexicon } from './lexicon';
import { plainWords } from './plain-english';
import type { PlainEntry, PlainGuide } from './plain-guide';

const FIELD_WEIGHTS = { question: 2, wording: 1, translation: 0.5, keywords: 1.5, answer: 0.5 };
const NEGATED = /\b(?:not|no|never|without|refus\w+|forg[oe]t)((?: \w+){1,3})/g;

export interface EntryWords {
  /** Each term's count in all of the entry's texts, weighted by field. */
  counts: Record<string, number>;
  length: number;
  wordings: string[][];
  followUps: string[][];
  sides: Sides[];
}

/** What the build works out about the guide's words, so that a cold start only has to parse it. */
export interface WordIndex {
  entries: EntryWords[];
  /** Inverse document frequency. */
  rarity: Record<string, number>;
  /** The log odds that a question with this stem is about HIPAA (naive Bayes). */
  topicOdds: Record<string, number>;
  /** The English words of the guide and of the examples to decline, commonest first. */
  vocabulary: string[];
  lexicon: Lexicon;
}

/** A text's stems, with "not-sign" beside "sign" where the word is negated. */
export function termsOf(text: string): string[] {
  const negated = [...text.matchAll(NEGATED)].flatMap(([, following = '']) => contentWords(following).slice(0, 1));
  return [...stems(text), ...negated.map((word) => `not-${stemmer(word)}`)];
}

export function pairsOf(text: string): string[] {
  const terms = stems(text);
  return terms.slice(1).map((term, index) => `${terms[index]} ${term}`);
}

function indexEntry({ wordings, translations, followUps, keywords, answer }: PlainEntry): EntryWords {
  const counts = new Map<string, number>();
  const add = (terms: string[], weight: number): void => {
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + weight);
  };
  for (const [index, text] of wordings.entries())
    add([...termsOf(text), ...pairsOf(text)], index === 0 ? FIELD_WEIGHTS.question : FIELD_WEIGHTS.wording);
  for (const text of [...translations, ...followUps]) add(termsOf(text), FIELD_WEIGHTS.translation);
  for (const text of keywords.split(', ')) add([...termsOf(text), ...pairsOf(text)], FIELD_WEIGHTS.keywords);
  add(termsOf(answer), FIELD_WEIGHTS.answer);
  const distinctTerms = (text: string): string[] => [...new Set(termsOf(text))];
  return {
    counts: Object.fromEntries(counts),
    length: [...counts.values()].reduce((total, count) => total + count),
    wordings: [...wordings, ...translations].map(distinctTerms),
    followUps: followUps.map(distinctTerms),
    sides: [...wordings, ...translations, ...followUps].map(sidesOf),
  };
}

function topicOdds(onTopic: string[], offTopic: string[]): Record<string, number> {
  const smoothing = 0.3;
  const [on, off] = [countEach(onTopic), countEach(offTopic)];
  const odds = (term: string): number =>
    ((on.get(term) ?? 0) * (offTopic.length / onTopic.length) + smoothing) / ((off.get(term) ?? 0) + smoothing);
  return Object.fromEntries([...on.keys(), ...off.keys()].map((term) => [term, rounded(Math.log(odds(term)))]));
}

function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function buildWordIndex({ entries, outOfScope }: PlainGuide): WordIndex {
  const indexed = entries.map(indexEntry);
  const entryCounts = countEach(indexed.flatMap(({ counts }) => Object.keys(counts)));
  const asked = entries.flatMap(({ wordings, followUps, keywords }) => [...wordings, ...followUps, keywords]);
  const english = [...asked, ...entries.map(({ answer }) => answer), ...outOfScope];
  const rarity = (count: number): number => rounded(Math.log(1 + (entries.length - count + 0.5) / (count + 0.5)));
  return {
    entries: indexed,
    lexicon: buildLexicon({ entries, outOfScope }),
    rarity: Object.fromEntries([...entryCounts].map(([term, count]) => [term, rarity(count)])),
    topicOdds: topicOdds(asked.flatMap(stems), outOfScope.flatMap(stems)),
    vocabulary: [...countEach(english.flatMap(plainWords))].sort(([, a], [, b]) => b - a).map(([word]) => word),
  };
}
