import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { chunk, groupBy } from '../../lib/lists';
import { DIMENSIONS, mean, splitVectors, unit } from './vectors';

const MAX_TOKENS = 128;
const BATCH_SIZE = 16;

export interface Embedder {
  /** The text's embedding, as a unit vector. */
  embed: (text: string) => Promise<Float32Array>;
  embedAll: (texts: string[]) => Promise<Map<string, Float32Array>>;
  /** Whether the model's vocabulary has this word, in which case it is not a typo. */
  isWord: (word: string) => boolean;
}

/** Loads all-MiniLM-L6-v2. It runs in this process, so questions are not sent elsewhere to be embedded. */
export async function loadEmbedder(folder: string): Promise<Embedder> {
  // The runtime would otherwise report its use to its makers.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const json = (name: string): object => JSON.parse(readFileSync(join(folder, name), 'utf8')) as object;
  const tokenizer = new Tokenizer(json('tokenizer.json'), json('tokenizer_config.json'));
  const session = await InferenceSession.create(join(folder, 'onnx/model_quantized.onnx'), { intraOpNumThreads: 1 });
  const tokenize = (text: string): number[] => tokenizer.encode(text).ids.slice(0, MAX_TOKENS);

  /** The texts must be equal in length, so that none needs padding. */
  async function run(texts: number[][]): Promise<Float32Array[]> {
    const ids = texts.flat();
    const length = ids.length / texts.length;
    const tensor = (values: number[]): InstanceType<typeof Tensor> =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [texts.length, length]);
    const output = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    return chunk(splitVectors(output.last_hidden_state?.data as Float32Array), length).map((each) => unit(mean(each)));
  }

  return {
    isWord: (word) => tokenizer.tokenize(word).length === 1,
    embed: async (text) => (await run([tokenize(text)]))[0] ?? new Float32Array(DIMENSIONS),
    embedAll: async (texts) => {
      const tokenized = [...new Set(texts)].map((text) => ({ text, ids: tokenize(text) }));
      const byLength = groupBy(tokenized, ({ ids }) => String(ids.length));
      const vectors = new Map<string, Float32Array>();
      for (const batch of [...byLength.values()].flatMap((group) => chunk(group, BATCH_SIZE))) {
        const embedded = await run(batch.map(({ ids }) => ids));
        for (const [index, { text }] of batch.entries()) vectors.set(text, embedded[index] as Float32Array);
      }
      return vectors;
    },
  };
}
