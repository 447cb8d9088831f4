import pMap from 'p-map';
import { newAnalysis } from '../support/assessments';
import { startProcess } from '../support/process';
import { interleaved, milliseconds, ratioAtMost } from './measure';

const PRACTICES = 20;
const [WARM_UP, ROUNDS] = [4, 15];
const CHOICES = ['no', 'yes', 'partly'];

const warm = (samples) => samples.map((times) => times.slice(WARM_UP));

/** A practice with a small inventory and the full template. Each `save` answers another question. */
async function startPractice(stack, admin) {
  const practice = await stack.newPractice();
  const scope = `/api/scope/${practice.clientGroup}`;
  await admin.ok('POST', `${scope}/systems`, { name: 'Records system' });
  await admin.ok('POST', `${scope}/vendors`, { name: 'Billing', baaSigned: 'no' });
  const analysis = await newAnalysis(admin, practice);
  const asked = (await analysis.contents()).questions.filter(({ responseType }) => responseType === 'standard');
  let saves = 0;
  function save() {
    const { categoryId } = asked[saves % asked.length];
    return practice.member.ok('PUT', `${analysis.path}/answers/${categoryId}`, { answer: CHOICES[saves++ % 3] });
  }
  return { ...practice, save, templateId: (await analysis.read()).templateId };
}

/** Assigning, and the dashboard after saves, over HTTP in a stack of their own. */
export async function assessments() {
  const stack = await startProcess();
  try {
    const admin = await stack.as('admin');
    const practices = await pMap(Array.from({ length: PRACTICES }), () => startPractice(stack, admin), {
      concurrency: 2,
    });
    const dashboard = () => milliseconds(() => admin.ok('GET', '/api/clients'));
    const [afterSaves, atRest] = [[], []];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      for (const { save } of practices) await save();
      afterSaves.push(await dashboard());
      atRest.push(await dashboard());
    }
    const inTurn = (round) => practices[round % PRACTICES];
    const assign = ({ clientGroup, templateId }) => admin.ok('POST', '/api/assessments', { clientGroup, templateId });
    const assignAndSave = await interleaved(WARM_UP + ROUNDS, [
      (round) => milliseconds(() => assign(inTurn(round))),
      (round) => milliseconds(inTurn(round).save),
    ]);
    return [
      ratioAtMost('Assigning the full template against saving an answer', warm(assignAndSave), 4),
      ratioAtMost(
        `The dashboard after a save in each of ${PRACTICES} practices against at rest`,
        warm([afterSaves, atRest]),
        3,
      ),
    ];
  } finally {
    await stack.remove();
  }
}
