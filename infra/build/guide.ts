import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadEmbedder } from '../../functions/chat/search/embedder';
import { buildVectors } from '../../functions/chat/search/meaning-index';
import { toPlainGuide } from '../../functions/chat/search/plain-guide';
import { buildWordIndex } from '../../functions/chat/search/word-index';
import { cachedBuild } from './cache';
import { loadGuide } from './content';
import { fetchModel, type PinnedModel } from './models';

export const EMBEDDING_MODEL: PinnedModel = {
  id: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  files: {
    'tokenizer.json': 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    'tokenizer_config.json': '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
    'onnx/model_quantized.onnx': 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
};

const GUIDE_INPUTS = [
  'content/guide',
  'content/chat',
  'content/regulation-outline.yaml',
  'functions/chat/search',
  'functions/lib/ai/numbers.ts',
  'functions/lib/ai/words.ts',
  'shared/chat/guide.ts',
];

/** Returns the 23 MB embedding model's folder. Throws unless the model is verified and its runtime loads. */
export async function prepareEmbeddingModel(): Promise<string> {
  // The runtime would otherwise report its use to its makers.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  await import('onnxruntime-node').catch(() => {
    throw new Error(
      'onnxruntime-node does not load. Run "npm install --include=optional". It has no build for an Intel Mac.',
    );
  });
  return fetchModel(EMBEDDING_MODEL);
}

async function build(): Promise<string> {
  const model = await prepareEmbeddingModel().catch((error: Error) => {
    console.error(`The chatbot will search by words alone, and less well: ${error.message}`);
  });
  return cachedBuild(model ? 'guide' : 'plain-guide', GUIDE_INPUTS, async (folder) => {
    const guide = loadGuide();
    const plain = toPlainGuide(guide);
    const words = buildWordIndex(plain);
    writeFileSync(join(folder, 'guide.json'), JSON.stringify({ guide, words }));
    if (!model) return;
    for (const file of Object.keys(EMBEDDING_MODEL.files)) cpSync(join(model, file), join(folder, file));
    writeFileSync(join(folder, 'vectors.bin'), await buildVectors(plain, words.lexicon, await loadEmbedder(folder)));
  });
}

let built: Promise<string> | undefined;

/** Returns a folder with the validated guide and, if the model is available, the model and the guide's vectors. */
export function buildGuide(): Promise<string> {
  built ??= build();
  return built;
}
