import { expect, test } from 'vitest';
import { openAiModel } from '../../../infra/local/openai-model';
import { awsAi, jsonServer, refusal, says } from '../../support/aws-ai';
import { testStack } from '../../support/stack';

const { bedrock, engines } = await awsAi();
const stack = await testStack({}, engines);
const user = await stack.as('sunrise-manager');
const summarize = (text) => user.call('POST', '/api/summarize-text', { text });
const LONG = Array.from({ length: 3000 }, (_, index) => `Sentence number ${index} is about backups.`).join(' ');

test('a long text goes to the model in pieces that leave nothing out, and their summaries are summarized', async () => {
  bedrock.reply = ({ system }) => says(system[0].text.includes('this part') ? 'Part.' : 'Whole.');
  expect((await summarize(LONG)).body).toEqual({ summary: 'Whole.', summaryMethod: 'model' });
  const sent = bedrock.requests.map(({ messages }) => messages[0].content[0].text);
  expect(Math.max(...sent.map((text) => text.length))).toBeLessThan(20_100);
  expect(sent.join('').match(/Sentence number \d+ is about backups\./g)).toHaveLength(3000);
  expect(sent.at(-1).match(/Part\./g)).toHaveLength(sent.length - 1);
});

test('if one piece fails, the summary is extractive and says so', async () => {
  bedrock.reply = ({ messages }) =>
    messages[0].content[0].text.includes('number 1500 ') ? refusal(429, 'ThrottlingException') : says('Part.');
  expect((await summarize(LONG)).body).toMatchObject({
    summary: expect.stringContaining('Sentence number'),
    summaryMethod: 'extractive',
  });
});

const NOTES = 'Luis has six laptops. Priya will check them by March 20. Scratch that, it is March 27. Thanks, all.';

test("the model is told the summary's aims, and the text's corrections are quoted below what it wrote", async () => {
  bedrock.reply = () => says('Priya will check the 6 laptops by March 20.');
  expect((await summarize(NOTES)).body).toEqual({
    summary:
      'Priya will check the 6 laptops by March 20.\n\nWhere the text seems to correct itself:\nScratch that, it is March 27.',
    summaryMethod: 'model',
  });
  expect(bedrock.requests.at(-1).system[0].text).toMatch(/who does what by when[^]*without its correction/);
});

test('a summary with a name that the text lacks gives way to the text’s own sentences', async () => {
  bedrock.reply = () => says('Marcus will check the laptops by March 27.');
  const { summary, summaryMethod, marks } = (await summarize(NOTES)).body;
  expect([summaryMethod, summary.includes('Marcus')]).toEqual(['extractive', false]);
  const start = NOTES.indexOf('Scratch');
  expect(marks).toContainEqual({ start, end: NOTES.indexOf(' Thanks'), isCorrection: true });
});

test('a blank or overlong text is refused', async () => {
  expect((await summarize(' \n')).body.error).toBe('Please enter some text to summarize.');
  expect((await summarize('x'.repeat(200_001))).body.error).toBe('The text can have at most 200,000 characters.');
});

const seen = [];
const compatible = await jsonServer((request, input) => {
  seen.push({ path: request.url, ...input });
  return {
    body: {
      choices: [
        { message: { content: '<think>hm</think>Done.' }, finish_reason: input.max_tokens > 1 ? 'stop' : 'length' },
      ],
    },
  };
});

test('an OpenAI-compatible server can stand in for Bedrock', async () => {
  const model = openAiModel({ MODEL_URL: `${compatible}/v1/`, MODEL_ID: 'small' });
  const ask = (maxTokens) => model.complete({ system: 'Rules', user: 'Text', maxTokens }, AbortSignal.timeout(5000));
  expect(await ask(9)).toBe('Done.');
  expect(seen[0]).toMatchObject({
    path: '/v1/chat/completions',
    model: 'small',
    messages: [{ role: 'system' }, { role: 'user', content: 'Text' }],
  });
  await expect(ask(1)).rejects.toThrow('did not finish');
});
