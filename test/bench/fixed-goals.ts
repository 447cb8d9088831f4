import { zipSync } from 'fflate';
import { readCases, TUNING_FILES } from '../support/chat-cases';
import { builtGuide, converse, withoutModel } from '../support/chat-score';
import { startProcess } from '../support/process';
import { richInput } from '../support/report-input';
import { atMost, median, milliseconds } from './measure';
import { questionSheet } from './tenfold';

async function chat() {
  const answerer = withoutModel(await builtGuide());
  const [questions, followUps] = [[], []];
  for (const { turns } of TUNING_FILES.flatMap(readCases))
    (turns.length > 1 ? followUps : questions).push(await milliseconds(() => converse(answerer, turns)));
  return [
    atMost('Answering from the guide, median ms', median(questions), 30),
    atMost('The slowest answer, with follow-ups, ms', Math.max(...questions, ...followUps), 300),
  ];
}

async function importing() {
  const stack = await startProcess();
  const admin = await stack.as('admin');
  const send = (file) => milliseconds(() => admin.call('POST', '/api/assessmentquestions/import', file));
  const oversize = [
    Buffer.alloc(5 * 1024 ** 2),
    zipSync({ 'xl/a.xml': new Uint8Array(200 * 1024 ** 2) }),
    await questionSheet(40_000),
  ];
  await admin.ok('GET', '/api/assessmentquestions');
  const importMs = await send(await questionSheet(2000));
  const listed = (await admin.ok('GET', '/api/assessmentquestions?category=Monitoring')).length;
  const refusals = [];
  for (const file of oversize) refusals.push(await send(file));
  const restarts = [];
  for (let run = 0; run < 5; run++) {
    await stack.end('SIGKILL');
    restarts.push(await milliseconds(() => stack.restart()));
  }
  await stack.remove();
  if (listed < 2000) throw new Error('The import that was timed did not succeed.');
  return [
    atMost('Importing 2,000 questions from XLSX, ms', importMs, 20_000),
    atMost('Refusing a spreadsheet past a limit, slowest of three, ms', Math.max(...refusals), 1000),
    atMost('Ready after kill -9, median ms', median(restarts), 5000),
  ];
}

async function report() {
  const { renderDocx, renderPdf } = await import('../../functions/assessments/report/render');
  const input = richInput();
  // The first build, with the fonts still to be read, as when an assessment is finalized.
  const value = await milliseconds(() => Promise.all([renderPdf(input), renderDocx(input)]));
  return atMost('Building the report for the full template, PDF and DOCX, ms', value, 3000);
}

export async function fixedGoals() {
  return [...(await chat()), await report(), ...(await importing())];
}
