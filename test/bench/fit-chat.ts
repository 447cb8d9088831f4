import { writeFileSync } from 'node:fs';
import { Retriever } from '../../functions/chat/ranking/retriever';
import { readCases, TUNING_FILES } from '../support/chat-cases';
import { builtGuide } from '../support/chat-score';
import { exampleOf, fitWeights } from './fit-weights';

const cases = TUNING_FILES.flatMap(readCases);
const { meaning, ...withoutMeaning } = await builtGuide();
if (!meaning) throw new Error('Fitting the weights needs the embedding model.');

async function refit(opened) {
  const retriever = new Retriever(opened);
  const examples = [];
  for (const each of cases) examples.push(await exampleOf(retriever, opened.guide, each));
  return fitWeights(examples);
}

const fitted = {
  withMeaning: await refit({ ...withoutMeaning, meaning }),
  wordsAlone: await refit(withoutMeaning),
};
writeFileSync('functions/chat/ranking/weights.json', `${JSON.stringify(fitted, null, 2)}\n`);
console.log(`Fitted functions/chat/ranking/weights.json to ${cases.length} cases.`);
