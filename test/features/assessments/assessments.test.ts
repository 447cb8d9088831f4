import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../shared/api/limits';
import { assessmentAt, codeOf, newAssessment, newTemplate, SCORED } from '../../support/assessments';
import { unique } from '../../support/client';
import { officeText, pdfText } from '../../support/read-documents';
import { testStack, travel } from '../../support/stack';
import { beforeWrite } from '../../support/writes';

const stack = await testStack();
const admin = await stack.as('admin');
const practice = await stack.newPractice('Lakeside Clinic');
const { member, clientGroup } = practice;
const three = await newTemplate(admin, 3);
const start = (template = three, terms?) => newAssessment(admin, practice, template, terms);

describe('assigning', () => {
  test('copies the questions, so later edits to the bank change nothing', async () => {
    const template = await newTemplate(admin, [{ text: 'First?' }, { text: 'Second?' }]);
    const assessment = await start(template, { dueDate: '2027-03-31' });
    const [first, second] = template.questionIds;
    await admin.ok('PUT', `/api/assessmentquestions/HIPAA/${first}`, { ...SCORED, text: 'Changed?' });
    await admin.ok('DELETE', `/api/assessmentquestions/HIPAA/${second}`);
    expect((await assessment.contents()).questions.map(({ text }) => text)).toEqual(['First?', 'Second?']);
    expect(await assessment.read()).toMatchObject({
      status: 'assigned',
      progress: 0,
      score: null,
      findings: [],
      dueDate: '2027-03-31',
      practiceName: 'Lakeside Clinic',
    });
  });

  test('that breaks off shows nothing, and its retry makes one whole assessment', async () => {
    const own = await stack.newPractice();
    const send = () =>
      admin.call(
        'POST',
        '/api/assessments',
        { ...own, member: null, templateId: three.id },
        { 'idempotency-key': 'k' },
      );
    stack.fail(/dynamodb PutItem/, { after: 2 });
    expect((await send()).status).toBe(503);
    stack.heal();
    expect(await own.member.ok('GET', '/api/assessments')).toEqual([]);
    expect((await send()).body.id).toBe((await send()).body.id);
    expect(await own.member.ok('GET', '/api/assessments')).toMatchObject([{ questionCount: 3 }]);
  });

  test.each([
    [{ clientGroup: 'nowhere' }, '404 practice_not_found'],
    [{ templateId: 'none' }, '404 template_not_found'],
    [{ dueDate: '2027-02-30' }, '400 invalid_request'],
    [{ title: ' ' }, '400 invalid_request'],
  ])('with %j is refused', async (change, expected) => {
    const body = { clientGroup, templateId: three.id, ...change };
    expect(await codeOf(admin.call('POST', '/api/assessments', body))).toBe(expected);
  });

  test('can be withdrawn until someone begins', async () => {
    const [untouched, begun] = [await start(), await start()];
    await begun.answer(0, { answer: 'yes' });
    await admin.ok('DELETE', untouched.path);
    await admin.ok('DELETE', untouched.path);
    expect(await codeOf(member.call('GET', untouched.path))).toBe('404 assessment_not_found');
    expect(await codeOf(admin.call('DELETE', begun.path))).toBe('409 assessment_begun');
    await begun.answer(0, { answer: null });
    await admin.ok('DELETE', begun.path);
  });
});

describe('answering', () => {
  test('6 yes, 2 no and 2 not applicable are 100% done and 75% in the list, the detail and the report', async () => {
    const assessment = await start(await newTemplate(admin, 10));
    await assessment.answerAll(['yes', 'yes', 'yes', 'yes', 'yes', 'yes', 'no', 'no', 'na', 'na']);
    const figures = { status: 'in_progress', progress: 100, score: 75 };
    expect(await assessment.read()).toMatchObject({ ...figures, findings: [{ level: 'medium' }, { level: 'medium' }] });
    expect((await member.ok('GET', '/api/assessments')).find(({ id }) => id === assessment.id)).toMatchObject(figures);
    await assessment.finalize();
    expect(await pdfText(await assessment.report('pdf'))).toContain('75%');
  });

  test('each answer shows who gave it, and what a change leaves out stays', async () => {
    const assessment = await start();
    await assessment.answer(0, { answer: 'no', note: 'Not yet.' });
    const saved = await assessment.answer(0, { answer: 'partly' }, admin);
    expect(saved).toMatchObject({ version: 2, note: 'Not yet.', by: { name: 'Demo Admin', isProvider: true } });
    expect(await assessment.answer(0, { note: 'Soon.' })).toMatchObject({
      by: saved.by,
      editedBy: { username: member.username },
    });
    expect(await assessment.answer(0, { answer: null })).toMatchObject({ by: { username: member.username } });
    expect((await assessment.read()).progress).toBe(0);
  });

  test('of two colleagues who edit the same version, one is saved and one is told', async () => {
    const assessment = await start();
    const colleague = await stack.newUser(practice.groups);
    const send = (caller, answer) => caller.call('PUT', assessment.answerPath(0), { answer, baseVersion: 0 });
    const answers = await Promise.all([send(member, 'yes'), send(colleague, 'no')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner = answers.find(({ status }) => status === 200).body;
    expect((await assessment.contents()).answers).toEqual([winner]);
    expect(await send(member, winner.answer)).toEqual({ status: 200, body: winner });
  });

  test('a custom question takes a value, counts as answered and is not scored', async () => {
    const custom = { responseType: 'custom' };
    const assessment = await start(await newTemplate(admin, [custom, { ...custom, choices: ['One', 'Two'] }, {}]));
    await assessment.answer(0, { value: 'Twelve staff' });
    await assessment.answer(1, { value: 'Two' });
    expect(await assessment.read()).toMatchObject({ answeredCount: 2, score: null, findings: [] });
    const refused = [
      [1, { value: 'Three' }],
      [0, { answer: 'yes' }],
      [2, { value: 'Yes' }],
      [2, { answer: 'na' }],
      [2, { answer: 'na', note: ' \u200B' }],
      [2, { answer: 'maybe' }],
      [2, { answer: 'yes', note: 'x'.repeat(20_001) }],
      [2, {}],
    ];
    for (const [place, body] of refused)
      expect(await codeOf(member.call('PUT', assessment.answerPath(place), body))).toBe('400 invalid_request');
    expect((await assessment.read()).answeredCount).toBe(2);
  });

  test("evidence must be among the practice's own files, and not in the trash", async () => {
    const assessment = await start();
    const theirs = await (await stack.as('harbor-manager')).files.upload('theirs.pdf');
    const deleted = { ...(await admin.panel('gcf', clientGroup).upload('misdelivered.pdf')), panel: 'gcf' };
    await admin.panel('gcf', clientGroup).remove(['misdelivered.pdf']);
    for (const file of [theirs, deleted]) {
      const attaching = member.call('PUT', assessment.answerPath(0), { answer: 'yes', evidence: [file] });
      expect(await codeOf(attaching)).toBe('400 file_not_found');
      const body = { versionId: file.versionId, citedBy: three.questionIds[0] };
      expect(await codeOf(member.call('POST', `${assessment.path}/download`, body))).toBe('404 file_not_found');
    }
  });

  test('a deleted file is kept while it is attached, and no longer', async () => {
    const assessment = await start();
    const [kept, detached] = [await member.files.upload('kept.jpg'), await member.files.upload('detached.jpg')];
    await assessment.answer(0, { answer: 'yes', evidence: [kept, detached] });
    await assessment.answer(0, { evidence: [kept] });
    await member.files.remove(['kept.jpg', 'detached.jpg']);
    const bucket = new URL(await assessment.link({ ...kept, citedBy: three.questionIds[0] })).pathname.split('/')[1];
    travel(40 * DAY_MS);
    await stack.services.worker.scheduled();
    const keys = await stack.objectKeys(bucket);
    expect([kept, detached].map(({ versionId }) => keys.includes(versionId))).toEqual([true, false]);
  });

  test('submitting locks the practice out until the consultant returns it with comments', async () => {
    const assessment = await start();
    const { path, questionIds } = assessment;
    expect(await codeOf(admin.call('POST', `${path}/finalize`))).toBe('409 not_submitted');
    expect((await member.ok('POST', `${path}/submit`)).status).toBe('submitted');
    expect(await codeOf(member.call('PUT', assessment.answerPath(0), { answer: 'yes' }))).toBe(
      '409 assessment_submitted',
    );
    await assessment.answer(0, { answer: 'no' }, admin);
    await admin.ok('PUT', `${path}/comments/${questionIds[1]}`, { text: 'Please answer this.' });
    expect(await admin.ok('POST', `${path}/return`, { message: 'One more.' })).toMatchObject({
      status: 'in_progress',
      returned: { message: 'One more.' },
    });
    expect((await assessment.contents()).comments).toMatchObject([{ text: 'Please answer this.' }]);
    await assessment.answer(1, { answer: 'yes' });
  });
});

describe('two people who edit from the same view', () => {
  const names = (files) => files.map(({ fileName }) => fileName);

  test('of an answer keep both changes, unless they changed the same field', async () => {
    const assessment = await start();
    const [old, theirs, mine] = await Promise.all(['o.pdf', 't.pdf', 'm.pdf'].map((name) => member.files.upload(name)));
    await assessment.answer(0, { answer: 'yes', evidence: [old] });
    await assessment.answer(0, { note: 'Theirs', evidence: [old, theirs], base: { note: '', evidence: [old] } }, admin);
    const merged = await assessment.answer(0, {
      answer: 'no',
      evidence: [mine],
      base: { answer: 'yes', evidence: [old] },
    });
    expect([merged.answer, merged.note, names(merged.evidence)]).toEqual(['no', 'Theirs', ['t.pdf', 'm.pdf']]);
    const clash = await member.call('PUT', assessment.answerPath(0), {
      answer: 'partly',
      note: 'Mine',
      base: { answer: 'no', note: '' },
    });
    expect([clash.status, clash.body.code, Object.keys(clash.body.fields)]).toEqual([
      409,
      'edited_meanwhile',
      ['note'],
    ]);
    expect((await assessment.contents()).answers).toEqual([merged]);
  });

  test("clash when one confirms last year's answer and the other changes it", async () => {
    const last = await start();
    await last.answer(0, { answer: 'yes' });
    await last.finalize();
    const next = assessmentAt((await admin.ok('POST', `${last.path}/rollover`)).id, three.questionIds, admin, member);
    const base = { answer: 'yes', confirmed: false };
    await next.answer(0, { answer: 'yes', base }, admin);
    expect(await codeOf(member.call('PUT', next.answerPath(0), { answer: 'no', base }))).toBe('409 edited_meanwhile');
  });

  test("do not have a change undone by the repeat of the other's earlier one", async () => {
    const assessment = await start();
    const first = { note: 'Mine', base: { note: '' }, sequence: { writer: 'tab', number: 1 } };
    await assessment.answer(0, first);
    await assessment.answer(0, { note: '', base: { note: 'Mine' } }, admin);
    await member.ok('POST', `${assessment.path}/submit`);
    expect(await assessment.answer(0, first)).toMatchObject({ note: '', version: 2 });
  });

  test('cannot together attach more than 20 files', async () => {
    const assessment = await start();
    const files = await Promise.all(Array.from({ length: 21 }, () => member.files.upload(unique('file'))));
    await assessment.answer(0, { evidence: files.slice(1) });
    const adding = await admin.call('PUT', assessment.answerPath(0), { evidence: [files[0]], base: { evidence: [] } });
    expect([adding.status, Object.keys(adding.body.fields)]).toEqual([400, ['evidence']]);
  });

  test('of a plan, a rating, a comment or the terms merge by field too', async () => {
    const { path, questionIds, answer, contents, read } = await start(three, { title: 'Title' });
    await answer(0, { answer: 'no' });
    const [plan, rating, comment] = ['plan', 'findings', 'comments'].map((part) => `${path}/${part}/${questionIds[0]}`);
    const proof = await Promise.all(['1.pdf', '2.pdf'].map((name) => member.files.upload(name)));
    const addSystem = async (name) => (await admin.ok('POST', `/api/scope/${clientGroup}/systems`, { name })).id;
    const systemIds = [await addSystem('Server'), await addSystem('Laptop')];
    const edits = [
      [plan, { owner: 'Doctor', proof: [proof[0]], base: { owner: '', proof: [] } }, 200],
      [plan, { status: 'done', proof: [proof[1]], base: { status: 'open', proof: [] } }, 200],
      [plan, { owner: 'Nurse', base: { owner: '' } }, 409],
      [
        rating,
        {
          impact: 'high',
          reason: 'Charts.',
          systemIds: [systemIds[0]],
          base: { impact: 'medium', reason: '', systemIds: [] },
        },
        200,
      ],
      [rating, { likelihood: 'low', systemIds: [systemIds[1]], base: { likelihood: 'high', systemIds: [] } }, 200],
      [rating, { impact: 'low', base: { impact: 'medium' } }, 409],
      [comment, { text: 'First', base: { text: '' } }, 200],
      [comment, { text: 'First', base: { text: '' } }, 200],
      [comment, { text: 'Second', base: { text: '' } }, 409],
      [path, { title: 'New', base: { title: 'Title' } }, 200],
      [path, { dueDate: '2099-01-01', base: { dueDate: null } }, 200],
      [path, { title: 'Other', base: { title: 'Title' } }, 409],
    ];
    for (const [address, body, status] of edits)
      expect([body, (await admin.call('PUT', address, body)).status]).toEqual([body, status]);
    expect(await contents()).toMatchObject({
      comments: [{ text: 'First' }],
      findingRecords: [
        {
          plan: { owner: 'Doctor', status: 'done', proof: [{ fileName: '1.pdf' }, { fileName: '2.pdf' }] },
          rating: { impact: 'high', likelihood: 'low', systemIds },
        },
      ],
    });
    expect(await read()).toMatchObject({ title: 'New', dueDate: '2099-01-01' });
  });
});

describe('findings', () => {
  test('one without a likelihood is unrated until the consultant rates it, and a change needs a reason', async () => {
    const assessment = await start(await newTemplate(admin, [{ likelihood: false }]));
    const path = `${assessment.path}/findings/${assessment.questionIds[0]}`;
    const level = async () => (await assessment.read()).findings[0]?.level;
    expect(await codeOf(admin.call('PUT', path, { likelihood: 'high' }))).toBe('404 finding_not_found');
    await assessment.answer(0, { answer: 'unknown' });
    expect(await level()).toBe('unrated');
    await admin.ok('PUT', path, { likelihood: 'high' });
    expect(await level()).toBe('medium');
    expect((await admin.call('PUT', path, { impact: 'high' })).body.fields).toHaveProperty('reason');
    expect((await admin.call('PUT', path, { systemIds: ['none'] })).body.fields).toHaveProperty('systemIds');
    await admin.ok('PUT', path, { impact: 'high', reason: 'It holds every chart.' });
    expect(await level()).toBe('high');
    await assessment.answer(0, { answer: 'yes' });
    expect(await level()).toBeUndefined();
    await assessment.answer(0, { answer: 'no' });
    expect(await level()).toBe('high');
  });

  test("the consultant's own are added once and can be removed", async () => {
    const { path, read } = await start();
    const body = { threat: 'Hurricane', likelihood: 'high', impact: 'high' };
    const add = () => admin.ok('POST', `${path}/findings`, body, { 'idempotency-key': 'k' });
    const [{ id }] = [await add(), await add()];
    expect((await read()).findings).toMatchObject([{ id, level: 'high', categoryId: null }]);
    await admin.ok('DELETE', `${path}/findings/${id}`);
    expect((await read()).findings).toEqual([]);
  });

  test('the plan lives on after the assessment is final, and accepting a risk needs a reason', async () => {
    const assessment = await start();
    await assessment.answerAll(['no', 'no']);
    await assessment.finalize();
    const [first, second] = three.questionIds.map((id) => `${assessment.path}/plan/${id}`);
    const proof = [await member.files.upload('Invoice.pdf')];
    await member.ok('PUT', first, { owner: '=Manager', dueDate: '2027-05-01', status: 'done', proof, baseVersion: 0 });
    expect(await codeOf(member.call('PUT', first, { owner: 'Doctor', baseVersion: 0 }))).toBe('409 edited_meanwhile');
    const owner = await stack.newMember(clientGroup, 'owner');
    expect((await owner.call('PUT', second, { status: 'accepted' })).body.fields).toHaveProperty('acceptedReason');
    await owner.ok('PUT', second, { status: 'accepted', acceptedReason: 'We move out in June.' });
    expect(await assessment.read()).toMatchObject({ score: 0, openRisks: { medium: 0 } });
    const register = officeText(await member.ok('GET', `${assessment.path}/register`));
    for (const text of ['=Manager', 'Invoice.pdf', 'We move out in June.']) expect(register).toContain(text);
  });
});

test('next year starts prefilled and unconfirmed, with open findings carried and last year untouched', async () => {
  const template = await newTemplate(admin, [{}, {}, {}, { threat: 'A dropped threat' }], 'Review');
  const last = await start(template, { title: 'Review 2026' });
  const evidence = [await member.files.upload('Policy.pdf')];
  await last.answerAll(['yes', 'no', 'no', 'no']);
  await last.answer(0, { evidence });
  const ids = template.questionIds;
  await member.ok('PUT', `${last.path}/plan/${ids[1]}`, { owner: 'Doctor' });
  await member.ok('PUT', `${last.path}/plan/${ids[2]}`, { status: 'done' });
  expect(await codeOf(admin.call('POST', `${last.path}/rollover`))).toBe('409 not_final');
  await last.finalize();
  await admin.ok('DELETE', `/api/assessmentquestions/HIPAA/${ids[3]}`);
  const before = [await last.read(), await last.contents()];

  const [one, two] = await Promise.all([1, 2].map(() => admin.ok('POST', `${last.path}/rollover`)));
  expect(two.id).toBe(one.id);
  expect(one).toMatchObject({
    title: 'Review 2027',
    status: 'assigned',
    progress: 0,
    score: null,
    previousId: last.id,
  });
  expect(one.findings).toMatchObject([
    { id: ids[1], carried: true },
    { threat: 'A dropped threat', carried: true, categoryId: null },
  ]);
  const next = assessmentAt(one.id, ids, admin, member);
  const { answers, findingRecords } = await next.contents();
  expect(answers.find(({ categoryId }) => categoryId === ids[0])).toMatchObject({
    answer: 'yes',
    confirmed: false,
    evidence: [{ fileName: 'Policy.pdf' }],
  });
  expect(findingRecords.find(({ id }) => id === ids[1]).plan.owner).toBe('Doctor');

  expect(await next.answer(0, { answer: 'yes' })).toMatchObject({ confirmed: true, evidence: [{}] });
  await next.answer(1, { answer: 'yes' });
  expect(await next.read()).toMatchObject({ answeredCount: 2, score: 100, findings: [{ threat: 'A dropped threat' }] });
  expect([await last.read(), await last.contents()]).toEqual(before);
});

test("next year reopens accepted risks, keeps the consultant's ratings, and takes over the plan", async () => {
  const last = await start();
  const [first] = three.questionIds;
  await last.answer(0, { answer: 'no' });
  await admin.ok('PUT', `${last.path}/findings/${first}`, { impact: 'high', reason: 'Every chart.' });
  await member.ok('PUT', `${last.path}/plan/${first}`, { status: 'done' });
  const flood = await admin.ok('POST', `${last.path}/findings`, { threat: 'Flood' });
  await admin.ok('PUT', `${last.path}/plan/${flood.id}`, {
    status: 'accepted',
    acceptedReason: 'Insured.',
    decidedBy: 'Dr. Lee',
  });
  await last.finalize();

  const { id, findings } = await admin.ok('POST', `${last.path}/rollover`);
  const next = assessmentAt(id, three.questionIds, admin, member);
  expect(findings).toMatchObject([{ threat: 'Flood', status: 'open', carried: true }]);
  expect(await codeOf(member.call('PUT', `${last.path}/plan/${flood.id}`, { status: 'done' }))).toBe(
    '409 plan_continued',
  );
  await member.ok('PUT', `${next.path}/plan/${flood.id}`, { owner: 'Doctor' });
  expect(await codeOf(admin.call('DELETE', next.path))).toBe('409 assessment_begun');
  await next.answer(0, { answer: 'no' });
  expect((await next.read()).findings[0]).toMatchObject({ id: first, level: 'high', status: 'open' });
});

describe('a plan edit', () => {
  async function finalWithRisk() {
    const last = await start();
    await last.answer(0, { answer: 'no' });
    await last.finalize();
    const plan = async (owner) =>
      (await stack.as(member.username)).call('PUT', `${last.path}/plan/${three.questionIds[0]}`, { owner });
    const rollOver = async () => (await stack.as('admin')).call('POST', `${last.path}/rollover`);
    return { plan, rollOver };
  }
  const ownerIn = async ({ body }) =>
    (await assessmentAt(body.id, [], admin, admin).contents()).findingRecords[0].plan?.owner;

  test.each([
    ['before the plan is closed', (item) => item.sk.startsWith('finding#'), [200, 'Doctor']],
    ['while the new year is written', (item) => item.sk.startsWith('questions#'), [409, undefined]],
  ])('during a rollover, %s, is in the new year or is refused', async (_when, isTheWrite, expected) => {
    const { plan, rollOver } = await finalWithRisk();
    const edit = beforeWrite(stack, isTheWrite, () => plan('Doctor'));
    const next = await rollOver();
    expect([(await edit).status, await ownerIn(next)]).toEqual(expected);
  });

  test('that had passed every check before a rollover is refused', async () => {
    const { plan, rollOver } = await finalWithRisk();
    const next = beforeWrite(stack, (item) => item.part?.plan?.owner === 'Doctor', rollOver);
    expect([await codeOf(plan('Doctor')), await ownerIn(await next)]).toEqual(['409 plan_continued', undefined]);
  });

  test('is possible again a minute after a rollover stalled, and is in the year that is then started', async () => {
    const { plan, rollOver } = await finalWithRisk();
    const edit = beforeWrite(
      stack,
      (item) => item.pk === 'ASSESSMENTS',
      () => {
        travel(MINUTE_MS);
        return plan('Doctor');
      },
    );
    expect([await codeOf(rollOver()), (await edit).status]).toEqual(['409 busy', 200]);
    expect(await ownerIn(await rollOver())).toBe('Doctor');
  });

  test('is possible again once the new year is withdrawn', async () => {
    const { plan, rollOver } = await finalWithRisk();
    await admin.ok('DELETE', `/api/assessments/${(await rollOver()).body.id}`);
    expect((await plan('Doctor')).status).toBe(200);
    expect(await ownerIn(await rollOver())).toBe('Doctor');
  });
});

test("the provider's notes reach an admin, and no response, report or export of a client's", async () => {
  const secret = unique('confidential');
  const assessment = await start(await newTemplate(admin, [{ gcfNotes: secret }]));
  const { path } = assessment;
  const seen = [await assessment.answer(0, { answer: 'no' }), await pdfText(await admin.ok('GET', `${path}/draft`))];
  seen.push(await assessment.finalize(), await assessment.contents(), await member.ok('GET', '/api/assessments'));
  seen.push(await pdfText(await assessment.report('pdf')), officeText(await assessment.report('docx')));
  seen.push(officeText(await admin.ok('GET', `${path}/register`)));
  const next = await admin.ok('POST', `${path}/rollover`);
  seen.push(await member.ok('GET', `/api/assessments/${next.id}/contents`));
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${secret}|gcfNotes`));
  expect((await assessment.contents(admin)).questions[0].gcfNotes).toBe(secret);
  expect((await admin.ok('GET', `/api/assessments/${next.id}/contents`)).questions[0].gcfNotes).toBe(secret);
});
