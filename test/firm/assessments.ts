import { starterId } from '../../functions/questions/starter-id';
import { answer } from '../../infra/local/demo-assessments';
import { COUNTERSIGNATURE_STATEMENT } from '../../shared/assessments/sign-off';

export async function assignFirstAssessment({ signIn, size, daysAgo }) {
  const admin = await signIn('admin');
  let template = await admin.call('GET', `/api/assessmenttemplates/${starterId('HIPAA Security Risk Assessment')}`);
  if (size.questions < template.questionIds.length) {
    const questionIds = template.questionIds.slice(0, size.questions);
    template = await admin.call('POST', '/api/assessmenttemplates', { name: 'Short assessment (demo)', questionIds });
  }
  const assignment = { clientGroup: 'harbor', templateId: template.id, dueDate: daysAgo(335) };
  await admin.call('POST', '/api/assessments', assignment);
}

async function pathOfLatest(manager) {
  const [latest] = await manager.call('GET', '/api/assessments');
  return `/api/assessments/${latest.id}`;
}

/** Takes the open assessment to a countersigned report, in which every risk has an owner and a date. */
export async function finishAssessment({ signIn, daysAgo }) {
  const [consultant, manager] = [await signIn('consultant'), await signIn('harbor-manager')];
  const path = await pathOfLatest(manager);
  await answer(manager, path);
  await manager.call('POST', `${path}/submit`);
  const { findings } = await consultant.call('GET', path);
  const changes = findings.map(({ id }, index) => ({
    findingId: id,
    owner: 'Office manager',
    dueDate: daysAgo(-30 - 3 * index),
    status: index % 3 === 1 ? 'in_progress' : 'open',
  }));
  const { failed } = await consultant.call('PUT', `${path}/plan`, { changes });
  if (failed[0]) throw new Error(`The plan was refused: ${failed[0].error}`);
  await consultant.call('PUT', `${path}/opinion`, { text: 'Demo opinion, for a practice that does not exist.' });
  await consultant.call('POST', `${path}/finalize`);
  await (await signIn('harbor-doctor')).call('POST', `${path}/countersign`, { statement: COUNTERSIGNATURE_STATEMENT });
}

/** Starts next year's assessment, and confirms its first answers. */
export async function rollOverAssessment({ signIn, daysAgo }) {
  const [consultant, manager] = [await signIn('consultant'), await signIn('harbor-manager')];
  const { id } = await consultant.call('POST', `${await pathOfLatest(manager)}/rollover`, { dueDate: daysAgo(-30) });
  await answer(manager, `/api/assessments/${id}`, (asked) => asked.slice(0, Math.ceil(asked.length / 10)));
}
