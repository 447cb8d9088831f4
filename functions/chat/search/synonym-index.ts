import { stemmer } from 'stemmer';
import type { Signals } from '../ranking/ranker';
import type { Embedder } from './embedder';
import { type Lexicon, lexiconWords } from './lexicon';
import { dot, mean, minus, unit } from './vectors';

/** A word that the lexicon lacks costs a run of the model. */
const MAX_WORDS = { known: 40, unknown: 5 };
const UNKNOWN_RARITY = 6;

interface AskedWord {
  rarity: number;
  /** Its similarity to each word of the lexicon. */
  nearness: Float32Array;
}

/** The average word's vector, and then each word's direction from it. */
export async function buildWordVectors({ words }: Lexicon, embedder: Embedder): Promise<Float32Array[]> {
  const embedded = await embedder.embedAll(words);
  const vectors = words.map((word) => embedded.get(word) as Float32Array);
  const center = mean(vectors);
  return [center, ...vectors.map((vector) => unit(minus(vector, center)))];
}

/**
 * Pairs each word of a question with an entry's nearest word, so that "bloodwork" counts for "lab". One vector for the
 * whole question would let its one telling word drown among the others.
 */
export class SynonymIndex {
  private readonly places: Map<string, number>;
  /** Only the lexicon's own words are kept, which bounds its size. */
  private readonly known = new Map<number, AskedWord>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly center: Float32Array,
    private readonly vectors: Float32Array[],
    private readonly embedder: Embedder,
  ) {
    this.places = new Map(lexicon.words.map((word, place) => [stemmer(word), place]));
  }

  async compare(text: string): Promise<(entry: number) => Signals> {
    const asked: AskedWord[] = [];
    const words = [...new Set(lexiconWords(text))];
    const known = words.filter((word) => this.places.has(stemmer(word)));
    const unknown = words.filter((word) => !known.includes(word));
    for (const word of [...known.slice(-MAX_WORDS.known), ...unknown.slice(-MAX_WORDS.unknown)])
      asked.push(await this.lookUp(word));
    const { rarity, entries } = this.lexicon;
    // The constant keeps a text of one common word from matching perfectly.
    const total = asked.reduce((sum, word) => sum + word.rarity, 2);

    /** How much of the question a text's words cover. */
    const covers = (places: number[]): number =>
      asked.reduce((sum, word) => sum + word.rarity * highest(places, (place) => word.nearness[place]), 0) / total;
    /** How much of a text the question's words cover. */
    const isCovered = (places: number[]): number =>
      places.reduce((sum, place) => sum + (rarity[place] ?? 0) * highest(asked, (word) => word.nearness[place]), 0) /
      places.reduce((sum, place) => sum + (rarity[place] ?? 0), 1);

    return (place) => {
      const { wordings, asked: allWordings, answer } = entries[place] as Lexicon['entries'][number];
      const [question = []] = wordings;
      return {
        synonyms: covers(allWordings),
        synonymsInAnswer: covers(answer),
        synonymsInQuestion: covers(question),
        synonymsOfQuestion: isCovered(question),
        synonymsOfWording: highest(wordings, (wording) => Math.sqrt(covers(wording) * isCovered(wording))),
      };
    };
  }

  private async lookUp(word: string): Promise<AskedWord> {
    const nearnessOf = (vector: Float32Array): Float32Array =>
      Float32Array.from(this.vectors, (each) => dot(each, vector));
    const place = this.places.get(stemmer(word));
    if (place === undefined)
      return {
        rarity: UNKNOWN_RARITY,
        nearness: nearnessOf(unit(minus(await this.embedder.embed(word), this.center))),
      };
    const known = this.known.get(place) ?? {
      rarity: this.lexicon.rarity[place] as number,
      nearness: nearnessOf(this.vectors[place] as Float32Array),
    };
    this.known.set(place, known);
    return known;
  }
}

function highest<Item>(items: Item[], valueOf: (item: Item) => number | undefined): number {
  return items.reduce((most, item) => Math.max(most, valueOf(item) ?? 0), 0);
}
