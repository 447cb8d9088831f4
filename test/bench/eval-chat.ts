import { parseArgs } from 'node:util';
import { builtGuide, readQuestions, scoreChat } from '../support/chat-score';
import { reportSummaries } from './eval-summaries';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' }, 'words-only': { type: 'boolean' }, summaries: { type: 'string' } },
});
try {
  if (values.summaries ?? positionals.length === 0) reportSummaries(values.summaries, values.misses);
  if (values.summaries) process.exit(0);
  const opened = await builtGuide();
  if (values['words-only']) delete opened.meaning;
  const { first, withinThree, declined, misses } = await scoreChat(
    opened,
    readQuestions(positionals[0] ?? 'test/fixtures/chat-questions.jsonl'),
  );
  if (values.misses)
    for (const { question, sections, cited } of misses)
      console.log(`${question}\n  wanted [${sections}], got [${cited.slice(0, 3).join()}]`);
  const rows = {
    'Right section first': first,
    'Right section among the first three': withinThree,
    'Off-topic declined': declined,
  };
  for (const [name, { right, of }] of Object.entries(rows))
    console.log(`${name}: ${right} of ${of}${of ? ` (${((100 * right) / of).toFixed(1)}%)` : ''}`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
