import { describe, expect, test } from 'vitest';
import { recordEarlierAssessment } from '../../../functions/assessments/earlier/record';
import { readRiskAnalysis } from '../../../functions/assessments/risk-analysis-state';
import { codeOf, newAssessment, newEarlier, newTemplate } from '../../support/assessments';
import { testStack } from '../../support/stack';

const stack = await testStack();
const admin = await stack.as('admin');
const template = await newTemplate(admin, 1);
const REGISTER = 'Risk,Level,Owner,Due\nThe closet floods,High,Pat,1/31/2026\nNo backup test,Low,,\n';

async function start(facts?) {
  const practice = await stack.newPractice();
  const earlier = await newEarlier(admin, practice.clientGroup, facts);
  const row = () => admin.ok('GET', `/api/clients/${practice.clientGroup}`);
  const planPath = async (threat) =>
    `${earlier.path}/plan/${(await earlier.read()).findings.find((each) => each.threat === threat).id}`;
  return { ...practice, ...earlier, practice, row, planPath };
}

describe('the record', () => {
  test('counts for the next due date, is never signed, and can be corrected and removed', async () => {
    const { member, path, row, read } = await start({ madeBy: 'Acme Audits', score: 71.5 });
    const report = await member.files.upload('SRA 2025.pdf');
    expect(await row()).toMatchObject({ nextAssessmentDue: '2026-03-04', hipaaScore: { score: 71.5 } });
    await admin.ok('PUT', `${path}/earlier`, { madeOn: '2024-02-29', reports: [report] });
    const detail = await read(member);
    expect(detail).toMatchObject({
      title: 'Risk analysis 2024, made elsewhere',
      score: 71.5,
      earlier: { madeBy: 'Acme Audits' },
    });
    expect(detail).not.toHaveProperty('signed');
    expect((await member.call('POST', `${path}/download`, report)).status).toBe(200);
    expect((await row()).nextAssessmentDue).toBe('2025-02-28');
    expect(await codeOf(admin.call('PUT', `${path}/earlier`, { score: 1, base: { score: 2 } }))).toBe(
      '409 edited_meanwhile',
    );
    for (const step of ['submit', 'finalize', 'rollover'])
      expect(await codeOf(admin.call('POST', `${path}/${step}`))).toBe('409 made_elsewhere');
    await admin.ok('DELETE', path);
    await admin.ok('DELETE', path);
    expect(await row()).toMatchObject({ nextAssessmentDue: null, assessment: null });
  });

  test('refuses a day to come, a day that has one, and a score that is no percentage', async () => {
    const { clientGroup } = await start();
    const add = (facts) =>
      admin.call('POST', '/api/assessments/earlier', { clientGroup, madeOn: '2024-01-01', ...facts });
    for (const facts of [{ madeOn: '2099-01-01' }, { madeOn: null }, { score: 101 }])
      expect(Object.keys((await add(facts)).body.fields)).toEqual(Object.keys(facts));
    expect(await codeOf(add({ madeOn: '2025-03-04' }))).toBe('409 already_recorded');
  });

  test('made by its day alone is made once, and gives way to ours when that is signed', async () => {
    const practice = await stack.newPractice();
    const { table } = stack.platform;
    const ours = await newAssessment(admin, practice, await newTemplate(admin, 40));
    const { assigned } = await ours.read();
    const record = () => recordEarlierAssessment(table, practice.clientGroup, '2025-06-01', assigned);
    const [id, again] = await Promise.all([record(), record()]);
    expect(again).toBe(id);
    expect((await practice.member.ok('GET', '/api/assessments')).map((each) => each.id)).toEqual([ours.id, id]);
    expect(await readRiskAnalysis(table, practice.clientGroup)).toMatchObject({
      latest: { id, nextDue: '2026-06-01', isEarlier: true, hasReport: false },
      underWay: { id: ours.id },
    });
    await ours.answerAll(Array(40).fill('yes'));
    await ours.finalize();
    const { latest } = await readRiskAnalysis(table, practice.clientGroup);
    expect(latest).toMatchObject({ id: ours.id, isEarlier: false, isShort: false });
  });
});

describe('imported risks', () => {
  test('are tasks like any other, and stay when our first assessment is signed', async () => {
    const { practice, clientGroup, importRisks, row, planPath, read } = await start();
    expect(await importRisks(REGISTER, 'dryRun=true')).toMatchObject({ added: 2, applied: false });
    expect((await read()).findings).toEqual([]);
    await importRisks(REGISTER);
    const ours = await newAssessment(admin, practice, template);
    await ours.answerAll(['yes']);
    await ours.finalize();
    expect(await row()).toMatchObject({ openHighRisks: 1, overdueTasks: 1 });
    const desk = await stack.newMember(clientGroup, 'contributor');
    const path = await planPath('The closet floods');
    await practice.member.ok('PUT', path, { assignee: desk.sub });
    expect(await desk.ok('GET', `/api/todo/${clientGroup}`)).toMatchObject([{ title: 'Fix: The closet floods' }]);
    await desk.ok('PUT', path, { status: 'done' });
    expect(await row()).toMatchObject({ openHighRisks: 0, overdueTasks: 0 });
  });

  test('are not doubled by a repeat, which undoes no work without being told to', async () => {
    const { importRisks, planPath, read, path } = await start();
    stack.fail(/dynamodb PutItem/, { after: 3 });
    expect((await admin.call('POST', `${path}/import`, Buffer.from(REGISTER))).status).toBe(503);
    stack.heal();
    await Promise.all([importRisks(REGISTER), importRisks(REGISTER)]);
    await admin.ok('PUT', await planPath('The closet floods'), { status: 'done' });
    expect(await importRisks(REGISTER)).toMatchObject({ added: 0, changed: 0, unchanged: 2 });
    const edited = REGISTER.replace('Pat', 'Sam').replace('Low', 'Medium');
    expect(await importRisks(edited, 'skipProblems=true')).toMatchObject({
      changed: 1,
      problems: [{ row: 2, outdated: true }],
    });
    expect((await read()).findings).toMatchObject([{ status: 'done' }, { level: 'medium' }]);
    expect(await importRisks(edited, 'overwrite=true')).toMatchObject({ changed: 1, unchanged: 1 });
  });

  test('go only into an assessment that was made elsewhere', async () => {
    const ours = await newAssessment(admin, await stack.newPractice(), template);
    expect(await codeOf(admin.call('POST', `${ours.path}/import`, Buffer.from(REGISTER)))).toBe('409 made_here');
  });
});

describe('a register as people keep it', async () => {
  const { importRisks } = await start();
  const preview = (...lines) => importRisks(lines.join('\r\n'), 'dryRun=true');

  test.each([
    [
      ['ID,Threat,Vulnerability,Asset,Risk', 'R-1,Theft,No lock,Laptop,High'],
      { threat: 'Theft: No lock (Laptop)', level: 'high' },
    ],
    [
      ['Risk,Description,Priority', 'R1,Backups are not tested,Critical'],
      { threat: 'Backups are not tested', level: 'high' },
    ],
    [
      ['Risk Name,Risk Description,Risk Score', 'Flood,The closet is below grade,15'],
      { threat: 'Flood: The closet is below grade', level: 'unrated' },
    ],
    [['Finding,Likelihood (1-5),Impact (1-5)', 'Old server,3,3'], { level: 'medium' }],
    [['Finding,Likelihood,Impact', 'Old server,3,3'], { level: 'high' }],
    [['Finding,Likelihood,Impact', 'Old server,3.00E+00,３'], { level: 'high' }],
    [
      ['Issue,Likelihood,Impact,Residual risk level,Risk Rating', 'Old server,Low,High,Low,3 - Moderate'],
      { level: 'medium' },
    ],
    [
      ['Gap,Responsible Party,Target Completion Date,Remediation Status', 'No BAA,Pat,"Mar 4, 2026",Underway'],
      { owner: 'Pat', dueDate: '2026-03-04', status: 'in_progress' },
    ],
    [['Gap,Due,Status', 'No BAA,Q3 2026,Not completed'], { dueDate: null, status: 'open' }],
    [['Risk,Status', 'No generator,Risk accepted'], { status: 'open', wasAccepted: true }],
  ])('%j', async (lines, risk) => {
    expect(await preview(...lines)).toMatchObject({ problems: [], risks: [risk] });
  });

  test('passes over titles, totals, repeats and closed risks, and names each bad row', async () => {
    const { risks, passedOver, problems } = await preview(
      'Risk register 2025,,,,',
      'Risk,Level,Due date,Status,Date closed',
      'No lock,High,,,',
      'No lock,High,,,',
      'Old server,High,,Closed,',
      'No training,Low,,,3/4/2025',
      'No BAA,Purple,,,',
      'No logs,Low,2/30/2026,,',
      'No policy,Low,,Done except the annex,',
      ',High,,Open,',
      '-----,-----,,,',
      'Total risks: 8,,,,',
    );
    expect(risks).toMatchObject([{ threat: 'No lock' }]);
    expect(passedOver.map(({ row }) => row)).toEqual([1, 4, 5, 6, 11, 12]);
    expect(problems.map(({ row, column }) => `${row} ${column}`)).toEqual([
      '7 Level',
      '8 Due date',
      '9 Status',
      '10 Risk',
    ]);
  });
});
