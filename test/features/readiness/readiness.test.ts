import { formatCalendarDay } from '../../../shared/site/calendar';
import { ALL_LESSONS } from '../../../shared/workforce/training';
import { describe, expect, test } from 'vitest';
import { pdfText } from '../../support/read-documents';
import { newEarlier } from '../../support/assessments';
import { testStack } from '../../support/stack';
import { newManual } from '../policies/manual-client';
import { staffClient } from '../workforce/staff-client';
import { newIncidents } from '../incidents/incidents-client';
import { daysAgo, readinessClient, visit, wellRunPractice } from './well-run';

const stack = await testStack();
const fresh = await newManual(stack, 'empty');
const approved = await newManual(stack, 'approved');
const practice = await wellRunPractice(stack);
const incidentId = practice.incident.id;

const idsWith = (status, items) => items.filter((item) => item.status === status).map(({ id }) => id);
const gapsOf = (items) => items.flatMap(({ gaps }) => gaps);
const exhibitsOf = (items) => [
  ...new Map(items.flatMap(({ exhibits }) => exhibits).map((each) => [each.id, each])).values(),
];
const textOf = async (answer) => pdfText((await answer).body);

describe('strictness', () => {
  test('a new practice is missing everything, and each item has one step', async () => {
    const items = await (await visit(stack, fresh, 0)).readiness.list();
    expect(idsWith('missing', items)).toHaveLength(16);
    expect(items.every(({ nextStep, gaps }) => nextStep && gaps.length > 0)).toBe(true);
    expect(exhibitsOf(items)).toEqual([]);
  });

  test('an approved manual answers only the items that ask for papers', async () => {
    const items = await (await visit(stack, approved, 0)).readiness.list();
    expect(idsWith('ready', items)).toEqual(['privacy-policies', 'officials']);
    expect(gapsOf(items)).toContain('No signed agreement is on file and in force for Chartwell Inc.');
  });

  test('a well-run practice is ready on all sixteen, today and as of its incident', async () => {
    const { readiness } = await visit(stack, practice, 0);
    for (const query of [{}, { incidentId }]) {
      const items = await readiness.list(query);
      expect(gapsOf(items)).toEqual([]);
      expect(items.filter(({ status, exhibits }) => status === 'ready' && exhibits.length > 0)).toHaveLength(16);
    }
  });

  test('on the day of the incident, nothing had been decided or sent yet', async () => {
    const items = await (await visit(stack, practice, 0)).readiness.list({ asOf: daysAgo(20) });
    expect(idsWith('missing', items)).toEqual(['investigation', 'breach-assessment', 'notices']);
    expect(idsWith('partial', items)).toEqual(['event', 'sanctions']);
  });

  test('time alone takes readiness away', async () => {
    const items = await (await visit(stack, practice, -200)).readiness.list();
    expect(idsWith('partial', items)).toEqual(
      expect.arrayContaining(['risk-analysis', 'security-policies', 'training', 'access', 'recognized-practices']),
    );
  });
});

describe('exhibits', () => {
  test('each one opens, and a document names the day that it shows', async () => {
    const { readiness } = await visit(stack, practice, 0);
    const exhibits = exhibitsOf(await readiness.list({ incidentId }));
    const texts = {};
    for (const { id, source } of exhibits) {
      const { status, body } = await readiness[source.kind === 'file' ? 'link' : 'open'](id, { incidentId });
      expect([id, body.url ? (await fetch(body.url)).status : status]).toEqual([id, 200]);
      if (body.url) continue;
      if (body.length < 100_000) texts[id] = await pdfText(body);
    }
    expect(texts.systems).toMatch(/Records as of.*Front desk laptop Laptop In the incident/);
    expect(texts[`assessment.${incidentId}`]).toContain('The password was on a note in the bag.');
    expect(texts['sanctions.since']).toContain('Written warning');
    expect(texts.sanctions).toContain('None is on record.');
    expect(texts[`investigation.${incidentId}`]).toMatch(/Reported to the police.*Buy a locking cabinet/);
    expect(texts.log).not.toContain('parked car');
  });

  test('a changed answer in a breach assessment shows what it replaced', async () => {
    const { clientGroup, member, add, ok } = await newIncidents(stack);
    const { id } = await add();
    for (const FL of [620, 480]) await ok('PUT', `/${id}/breach`, { residents: { FL } });
    const text = await textOf(readinessClient(member, clientGroup).open(`assessment.${id}`));
    expect(text).toContain('changed from “Florida: 620” to “Florida: 480”');
  });

  test('a manager learns nothing of sanctions or of a restricted file', async () => {
    const { member, owner, clientGroup, readiness: owners } = await visit(stack, practice, 0);
    const proof = (await owners.item('training')).exhibits.find(({ source }) => source.kind === 'file');
    await owner.ok('POST', `/api/documents/clientdocumentsrestrict/${clientGroup}`, {
      files: [{ FileName: 'attendance.txt' }],
      Restricted: true,
    });
    const managers = readinessClient(member, clientGroup);
    const items = await managers.list();
    expect(exhibitsOf(items).filter(({ isWithheld }) => isWithheld)).toMatchObject([
      { id: proof.id, source: { fileName: 'Restricted file', size: null } },
      { id: 'sanctions', enteredOn: null },
    ]);
    expect(JSON.stringify(items)).not.toMatch(/attendance|warning/);
    expect([(await managers.open('sanctions')).status, (await managers.link(proof.id)).status]).toEqual([403, 404]);
    expect((await owners.link(proof.id)).status).toBe(200);
  });

  test('a future day, an unknown incident and an unknown exhibit are refused', async () => {
    const { readiness, owner } = await visit(stack, practice, 0);
    const codes = [
      await owner.call('GET', `${readiness.path}?asOf=${daysAgo(-1)}`),
      await readiness.open('nothing'),
      await readiness.link('systems'),
    ].map(({ status }) => status);
    expect(codes).toEqual([400, 404, 404]);
    const { readiness: other } = await visit(stack, fresh, 0);
    expect((await other.open('systems', { incidentId })).body.code).toBe('entry_not_found');
  });
});

test('the dashboard shows the job’s count, and reads no records for it', async () => {
  const at = await visit(stack, practice, 0);
  const countOf = async () => (await at.admin.ok('GET', `/api/clients/${at.clientGroup}`)).readiness;
  expect(await countOf()).toBeNull();
  await stack.services.readiness.scheduled();
  expect(await countOf()).toMatchObject({ ready: 16, partial: 0, missing: 0 });
  const vendor = await at.agreements.add('Shred Co');
  await stack.services.readiness.scheduled();
  expect(await countOf()).toMatchObject({ ready: 15, partial: 1 });
  await at.agreements.remove(vendor);
  await stack.services.readiness.scheduled();
  const start = stack.calls.length;
  await stack.services.readiness.scheduled();
  expect(stack.calls.slice(start)).toEqual(Array(4).fill('dynamodb Query'));
});

describe('a past day', () => {
  test('stays the same whatever is changed today, and a late entry shows both of its dates', async () => {
    const { vendor, laptop, people, analysis } = practice;
    const at = await visit(stack, practice, 0);
    const { readiness, manual, staff, agreements, member, owner, clientGroup } = at;
    const answers = () => Promise.all([450, 300, 199, 20, 1].map((days) => readiness.list({ asOf: daysAgo(days) })));
    const documents = () =>
      Promise.all(
        ['systems', 'vendors', 'plan', 'training', 'duty.log-review', 'officials', 'policies.sanctions'].map((id) =>
          textOf(readiness.open(id, { asOf: daysAgo(1) })),
        ),
      );
    const before = [await answers(), await documents()];

    await manual.changeProfile({ privacyOfficer: 'Someone New', timeZone: 'America/Los_Angeles' });
    await manual.answer({ trainingDeadline: '30', logReviewInterval: 'monthly' });
    await manual.changeSystem(laptop, { encrypted: 'no' });
    await manual.edit('sanctions', (text) => `${text}\n\nA new last line.`);
    await manual.approve('sanctions');
    await manual.retire('backup');
    await agreements.strike(vendor, { agreementId: (await agreements.read(vendor)).agreements[0].id });
    await agreements.attach(await agreements.add('Late Billing'), daysAgo(300), null);
    await staff.change(people[0], { leftOn: daysAgo(10) });
    await staff.ok('POST', '/training', {
      course: 'Class remembered late',
      lessons: ALL_LESSONS,
      takenOn: daysAgo(25),
      personIds: [people[1].id],
    });
    await member.ok('PUT', analysis.findingPath, { status: 'done', statement: 'A form is now used.' });
    const periods = await Promise.all(
      [0, 365].map((days) => member.ok('GET', `/api/duties/${clientGroup}/periods?year=${daysAgo(days).slice(0, 4)}`)),
    );
    const done = periods
      .reverse()
      .flat()
      .findLast(({ dutyId, doneOn }) => dutyId === 'log-review' && doneOn);
    await member.ok('POST', `/api/duties/${clientGroup}/log-review/undo`, {
      periodId: done.id,
      completionId: done.entries[0].id,
      reason: 'Never done.',
    });
    await at.incidents.change((await at.incidents.list())[0], { occurredOn: daysAgo(30), closedOn: '' });
    const [sanction] = await staffClient(owner, clientGroup).ok('GET', '/sanctions');
    await staffClient(owner, clientGroup).ok('DELETE', `/sanctions/${sanction.id}`);
    await newEarlier(at.admin, clientGroup, { madeOn: daysAgo(100) });

    expect([await answers(), await documents()]).toEqual(before);
    expect(idsWith('ready', await readiness.list())).toEqual([
      'event',
      'breach-assessment',
      'notices',
      'privacy-policies',
    ]);
    expect(await textOf(readiness.open(`event.${incidentId}`))).toContain('Dates that were changed');
    const query = { asOf: daysAgo(1), withLater: 'true' };
    const later = exhibitsOf(await readiness.list(query)).filter(({ timing }) => timing === 'later');
    expect(later).toContainEqual(
      expect.objectContaining({ title: 'Agreement with Late Billing', date: daysAgo(300), enteredOn: daysAgo(0) }),
    );
    const printed = await Promise.all(
      ['training', 'vendors', 'plan', 'duty.log-review', 'roster'].map((id) =>
        textOf(readiness.open(`${id}.since`, query)),
      ),
    );
    expect(printed.join()).toMatch(
      /Class remembered late.*struck out.*A form is now used.*Withdrawn as a mistake.*Priya Raman/,
    );
  });

  test('keeps an analysis made elsewhere as it was, though it is corrected and removed', async () => {
    const first = await visit(stack, fresh, -1);
    const { path, importRisks } = await newEarlier(first.admin, fresh.clientGroup, { madeOn: daysAgo(90) });
    await importRisks('Threat,Level,Owner,Due date\nFlood,High,Ana,2099-01-05');
    const { admin, readiness } = await visit(stack, fresh, -2);
    const before = await readiness.list({ asOf: first.day });
    expect(idsWith('ready', before)).toEqual(['risk-plan']);
    await admin.ok('POST', `${path}/import`, Buffer.from('Threat,Level\nFire,High'));
    await admin.ok('PUT', `${path}/earlier`, { madeOn: daysAgo(800) });
    expect(await readiness.list({ asOf: first.day })).toEqual(before);
    await admin.ok('DELETE', path);
    expect(await readiness.list({ asOf: first.day })).toEqual(before);
    expect((await readiness.item('risk-analysis')).status).toBe('missing');
  });

  test('says so when it lies before a record’s history, and invents nothing', async () => {
    const { clientGroup } = fresh;
    const fields = {
      practice: clientGroup,
      list: 'vendors',
      id: 'old',
      version: 3,
      name: 'Old Billing',
      baaSigned: 'yes',
    };
    await stack.platform.table.put({ pk: `SCOPE#${clientGroup}`, sk: 'vendors#old', ...fields });
    const { readiness } = await visit(stack, fresh, -3);
    expect(new Set(gapsOf(await readiness.list({ asOf: daysAgo(30) })))).toEqual(
      new Set([expect.stringMatching(/records here begin on .*, so nothing is known/)]),
    );
    expect(await readiness.item('agreements', { asOf: daysAgo(0) })).toMatchObject({
      status: 'missing',
      gaps: ['The history of the list of vendors began after this day, so what it held then is not known.'],
      exhibits: [],
    });
    expect(await readiness.item('agreements')).toMatchObject({ status: 'partial', exhibits: [{ enteredOn: null }] });
  });
});

test('no two exhibits share a title, even two proofs of one course', async () => {
  const { staff, member, readiness } = await visit(stack, await newManual(stack, 'empty'), 0);
  const [ana, ben] = [await staff.add('Ana Ruiz'), await staff.add('Ben Cole')];
  for (const [index, personIds] of [[ana.id], [ben.id], [ben.id]].entries()) {
    const proof = [await member.files.upload(`Certificate ${index}.pdf`)];
    await staff.ok('POST', '/training', { course: 'Phishing', takenOn: daysAgo(3), personIds, proof });
  }
  const titles = (await readiness.item('training')).exhibits.map(({ title }) => title);
  const titleOf = (name) => `Proof of training: Phishing (${name}, ${formatCalendarDay(daysAgo(3))})`;
  expect(titles.filter((title) => title.startsWith('Proof')).sort()).toEqual([
    titleOf('Ana Ruiz'),
    titleOf('Ben Cole'),
    `${titleOf('Ben Cole')}, no. 2`,
  ]);
});
