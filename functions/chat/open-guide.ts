import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Guide } from '../../shared/chat/guide';
import { logFailure } from '../lib/log';
import { loadEmbedder } from './search/embedder';
import { MeaningIndex } from './search/meaning-index';
import type { WordIndex } from './search/word-index';

export interface LoadedGuide {
  guide: Guide;
  words: WordIndex;
  /** Without it, entries are found by their words alone, and less well. */
  meaning?: MeaningIndex;
}

/** Loads the folder that `infra/build/guide.ts` writes. */
export async function openGuide(folder: string): Promise<LoadedGuide> {
  const { guide, words } = JSON.parse(readFileSync(join(folder, 'guide.json'), 'utf8')) as LoadedGuide;
  if (!existsSync(join(folder, 'vectors.bin'))) return { guide, words };
  try {
    const { buffer, byteOffset, byteLength } = readFileSync(join(folder, 'vectors.bin'));
    const vectors = new Float32Array(buffer, byteOffset, byteLength / Float32Array.BYTES_PER_ELEMENT);
    return { guide, words, meaning: new MeaningIndex(guide, words.lexicon, vectors, await loadEmbedder(folder)) };
  } catch (error) {
    logFailure('The embedding model did not load', error);
    return { guide, words };
  }
}
