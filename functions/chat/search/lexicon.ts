import { stemmer } from 'stemmer';
import { countEach, groupBy } from '../../lib/lists';
import { plainWords } from './plain-english';
import type { PlainGuide } from './plain-guide';

/** The guide's English words, one for each stem. An entry's texts are lists of places in `words`. */
export interface Lexicon {
  words: string[];
  rarity: number[];
  entries: { wordings: number[][]; asked: number[]; answer: number[] }[];
}

export function lexiconWords(text: string): string[] {
  return plainWords(text).filter((word) => /^[a-z]{3,}$/.test(word));
}

export function buildLexicon({ entries }: PlainGuide): Lexicon {
  const texts = entries.map(({ wordings, followUps, keywords, answer }) => {
    const all = [...wordings, ...followUps];
    return { wordings: all, asked: [...all, keywords].join(' '), answer };
  });
  const counts = countEach(texts.flatMap(({ asked, answer }) => lexiconWords(`${asked} ${answer}`)));
  const commonestFirst = [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
  const forms = [...groupBy(commonestFirst, stemmer).values()];
  const places = new Map(forms.flatMap((group, place) => group.map((word) => [word, place])));
  const placesIn = (text: string): number[] => [
    ...new Set(lexiconWords(text).flatMap((word) => places.get(word) ?? [])),
  ];
  const entryCounts = countEach(texts.flatMap(({ asked, answer }) => placesIn(`${asked} ${answer}`).map(String)));
  return {
    words: forms.map(([commonest = '']) => commonest),
    rarity: forms.map((_, place) => Math.log(1 + entries.length / (1 + (entryCounts.get(String(place)) ?? 0)))),
    entries: texts.map(({ wordings, asked, answer }) => ({
      wordings: wordings.map(placesIn),
      asked: placesIn(asked),
      answer: placesIn(answer),
    })),
  };
}
