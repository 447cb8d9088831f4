import type { Guide } from '../../../shared/chat/guide';
import type { Embedder } from './embedder';
import type { Lexicon } from './lexicon';
import type { PlainGuide } from './plain-guide';
import { buildWordVectors, SynonymIndex } from './synonym-index';
import type { Comparison, Signals } from '../ranking/ranker';
import { DIMENSIONS, dot, joinVectors, mean, splitVectors, unit } from './vectors';
import { fitWhitening, whiten, type Whitening } from './whitening';

interface EntryVectors {
  center: Float32Array;
  answer: Float32Array;
  keywords: Float32Array;
  wordings: Float32Array[];
  followUps: Float32Array[];
}

/** Embeds the guide, fits the model to it, and returns all vectors in the order that `MeaningIndex` reads them. */
export async function buildVectors(
  { entries, outOfScope }: PlainGuide,
  lexicon: Lexicon,
  embedder: Embedder,
): Promise<Float32Array> {
  const asked = entries.map(({ wordings, translations }) => [...wordings, ...translations]);
  const texts = entries.map(({ answer, keywords, followUps }, index) => [
    answer,
    keywords,
    ...(asked[index] ?? []),
    ...followUps,
  ]);
  const embedded = await embedder.embedAll([...texts.flat(), ...outOfScope]);
  const vectorsOf = (group: string[]): Float32Array[] => group.map((text) => embedded.get(text) as Float32Array);
  const whitening = fitWhitening(asked.map(vectorsOf));
  const fitted = (group: string[]): Float32Array[] => vectorsOf(group).map((vector) => whiten(whitening, vector));
  const ofEntries = texts
    .map(fitted)
    .flatMap((vectors, index) => [unit(mean(vectors.slice(2, 2 + (asked[index]?.length ?? 0)))), ...vectors]);
  return joinVectors([
    whitening.center,
    ...whitening.factor,
    ...ofEntries,
    ...fitted(outOfScope),
    ...(await buildWordVectors(lexicon, embedder)),
  ]);
}

function descending(vectors: Float32Array[], vector: Float32Array): number[] {
  return vectors.map((each) => dot(each, vector)).sort((a, b) => b - a);
}

/** Compares a question with the guide by meaning, whatever words it uses. */
export class MeaningIndex {
  readonly synonyms: SynonymIndex;
  private readonly whitening: Whitening;
  private readonly entries: EntryVectors[];
  private readonly outOfScope: Float32Array[];

  constructor(
    guide: Guide,
    lexicon: Lexicon,
    stored: Float32Array,
    readonly embedder: Embedder,
  ) {
    const vectors = splitVectors(stored);
    let position = 0;
    const take = (count: number): Float32Array[] => vectors.slice(position, (position += count));
    const next = (): Float32Array => take(1)[0] as Float32Array;
    this.whitening = { center: next(), factor: take(DIMENSIONS) };
    this.entries = guide.entries.map(({ alsoAsked, askedInSpanish, followUps }) => ({
      center: next(),
      answer: next(),
      keywords: next(),
      wordings: take(1 + alsoAsked.length + askedInSpanish.length),
      followUps: take(followUps.length),
    }));
    this.outOfScope = take(guide.outOfScope.length);
    this.synonyms = new SynonymIndex(lexicon, next(), take(lexicon.words.length), embedder);
  }

  async embed(text: string): Promise<Float32Array> {
    return whiten(this.whitening, await this.embedder.embed(text));
  }

  compare(vector: Float32Array): Comparison {
    const signals = (place: number): Signals => {
      const { center, answer, keywords, wordings, followUps } = this.entries[place] as EntryVectors;
      const [nearest = 0, second = nearest] = descending(wordings, vector);
      return {
        meaning: dot(center, vector),
        meaningOfAnswer: dot(answer, vector),
        meaningOfKeywords: dot(keywords, vector),
        meaningOfQuestion: dot(wordings[0] as Float32Array, vector),
        meaningOfWording: nearest,
        meaningOfSecondWording: second,
        meaningOfFollowUp: Math.max(nearest, ...descending(followUps, vector)),
      };
    };
    return { roughScores: this.entries.map(({ center }) => dot(center, vector)), signals };
  }

  topicSignals(vector: Float32Array): Signals {
    const [nearest = 0, , , fourth = 0] = descending(this.outOfScope, vector);
    const [followUp = 0] = descending(
      this.entries.flatMap(({ followUps }) => followUps),
      vector,
    );
    return { nearestOutOfScope: nearest, fourthOutOfScope: fourth, nearestFollowUp: followUp };
  }

  /** How near two entries are to each other, by their places in the guide. */
  nearness(first: number, second: number): number {
    const [a, b] = [this.entries[first], this.entries[second]];
    return a && b ? dot(a.center, b.center) : 0;
  }
}
