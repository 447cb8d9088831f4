import { parseArgs } from 'node:util';
import { readCases, TUNING_FILES } from '../support/chat-cases';
import { builtGuide, judge, tally, withoutModel } from '../support/chat-score';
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
  for (const path of positionals.length > 0 ? positionals : TUNING_FILES) {
    const results = await judge(withoutModel(opened), opened.guide, readCases(path));
    console.log(`\n${path}`);
    for (const { turns, verdict, got } of values.misses ? results : [])
      if (verdict !== 'right') console.log(`${turns.join(' > ')}\n  ${verdict}: ${got}`);
    for (const [name, { count, of }] of Object.entries(tally(results)))
      console.log(`${name}: ${count} of ${of} (${((100 * count) / of).toFixed(1)}%)`);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
