import { expect, test } from 'vitest';
import { selfCheck } from '../../../shared/enquiries/self-check';
import { addYear, officeDay } from '../../../shared/site/calendar';
import { newAssessment, newEarlier, newTemplate } from '../../support/assessments';
import { testStack } from '../../support/stack';

const stack = await testStack();
const admin = await stack.as('admin');

const homeOf = ({ member, clientGroup }) => member.ok('GET', `/api/home/${clientGroup}`);
const answerOf = async (practice, id) => (await homeOf(practice)).answers.find((answer) => answer.id === id);

test('a new practice has nothing on record, and each step that it takes gives way to the next', async () => {
  const practice = await stack.newPractice('Lakeside Dental');
  const { member, clientGroup } = practice;
  await member.files.upload('Policies.pdf');
  expect(await homeOf(practice)).toMatchObject({
    name: 'Lakeside Dental',
    answers: selfCheck.map(({ id }) => ({ id, status: 'not-on-record' })),
    nextStep: 'officers',
  });
  for (const [method, path, body, nextStep] of [
    ['PUT', `practices/${clientGroup}/profile`, { privacyOfficer: 'Ana', securityOfficer: 'Bo' }, 'recovery'],
    ['POST', `scope/${clientGroup}/systems`, { name: 'Server', backedUp: 'yes' }, 'vendors'],
    ['POST', `scope/${clientGroup}/vendors`, { name: 'Billing Co', baaSigned: 'yes' }, 'risk-analysis'],
  ] as const) {
    await member.ok(method, `/api/${path}`, body);
    expect((await homeOf(practice)).nextStep).toBe(nextStep);
  }
  const recorded = (await homeOf(practice)).answers.filter(({ status }) => status !== 'not-on-record');
  expect(recorded.map(({ id, status }) => `${id} ${status}`)).toEqual([
    'officers on-record',
    'vendors partly',
    'recovery partly',
  ]);
});

test('a risk analysis counts from its signing until a system is added', async () => {
  const practice = await stack.newPractice();
  const addSystem = (name) => practice.member.ok('POST', `/api/scope/${practice.clientGroup}/systems`, { name });
  await addSystem('Server');
  const assessment = await newAssessment(admin, practice, await newTemplate(admin, 40));
  const link = { assessmentId: assessment.id };
  await assessment.answerAll(Array(40).fill('yes'));
  expect(await answerOf(practice, 'risk-analysis')).toMatchObject({ status: 'not-on-record', link });
  await assessment.finalize();
  expect(await answerOf(practice, 'risk-analysis')).toMatchObject({ status: 'on-record', link });
  await addSystem('X-ray workstation');
  expect(await answerOf(practice, 'risk-analysis')).toMatchObject({
    status: 'partly',
    detail: expect.stringContaining('1 system listed since'),
  });
});

/** What the home, readiness, the duties and the dashboard say of a practice's risk analysis. */
async function claimsOf(practice) {
  const { member, clientGroup } = practice;
  const entryOf = async (list, wanted = 'risk-analysis') =>
    (await member.ok('GET', `/api/${list}/${clientGroup}`)).find(({ id }) => id === wanted);
  return {
    home: await answerOf(practice, 'risk-analysis'),
    readiness: await entryOf('readiness'),
    plan: await entryOf('readiness', 'risk-plan'),
    recognized: await entryOf('readiness', 'recognized-practices'),
    duty: await entryOf('duties'),
    row: await admin.ok('GET', `/api/clients/${clientGroup}`),
  };
}

test('a short assessment is never a whole risk analysis, and takes the place of none', async () => {
  const practice = await stack.newPractice();
  await practice.member.ok('POST', `/api/scope/${practice.clientGroup}/systems`, { name: 'Server' });
  const template = await newTemplate(admin, 1);
  const short = await newAssessment(admin, practice, template);
  await short.answerAll(['yes']);
  expect((await answerOf(practice, 'risk-analysis')).detail).toContain('None has been signed');
  await short.finalize();
  const tooFew = expect.stringContaining('too few questions');
  expect(await claimsOf(practice)).toMatchObject({
    home: { status: 'partly', detail: tooFew, link: { label: 'Ask for an assessment' } },
    readiness: { status: 'partial', gaps: [tooFew] },
    plan: { status: 'partial', gaps: [tooFew] },
    recognized: { gaps: expect.arrayContaining(['No risk analysis of the last 12 months is on record.']) },
    duty: { lastDoneOn: null },
  });

  const madeOn = '2025-03-04';
  const { id } = await newEarlier(admin, practice.clientGroup, { madeOn, score: 60 });
  await newAssessment(admin, practice, template);
  expect(await claimsOf(practice)).toMatchObject({
    home: { detail: expect.stringContaining('Made elsewhere') },
    readiness: { shown: expect.arrayContaining([expect.stringContaining('made elsewhere')]) },
    duty: { lastDoneOn: madeOn },
    row: { hipaaScore: { assessmentId: id }, nextAssessmentDue: addYear(madeOn), yearlyUnderWay: false },
  });
});

test('an analysis made elsewhere needs a review for what was listed after its day', async () => {
  const practice = await stack.newPractice();
  const { member, clientGroup } = practice;
  const addSystem = (name) => member.ok('POST', `/api/scope/${clientGroup}/systems`, { name });
  await addSystem('Server');
  const reports = [await member.files.upload('SRA.pdf')];
  const { path } = await newEarlier(admin, clientGroup, { madeOn: officeDay(), reports });
  const covered = { home: { status: 'on-record' }, readiness: { status: 'ready' }, row: { newSinceAnalysis: 0 } };
  expect(await claimsOf(practice)).toMatchObject(covered);

  const tablet = await addSystem('Tablet');
  expect(await claimsOf(practice)).toMatchObject({
    home: { status: 'partly', detail: expect.stringContaining('1 system listed since') },
    readiness: { status: 'partial', gaps: ['Listed since, and not reviewed: Tablet.'] },
    row: { newSinceAnalysis: 1 },
  });
  expect(await member.ok('GET', '/api/todo')).toContainEqual(
    expect.objectContaining({ kind: 'analysis-review', detail: 'Listed since it was made: Tablet.' }),
  );
  await admin.ok('POST', `${path}/reviews`, { note: 'It holds no records.', entryIds: [tablet.id] });
  expect(await claimsOf(practice)).toMatchObject(covered);

  await admin.ok('PUT', `${path}/earlier`, { madeOn: '2025-03-04' });
  expect((await member.ok('GET', `${path}/reviews`)).newEntries).toMatchObject([{ name: 'Server' }]);
});
