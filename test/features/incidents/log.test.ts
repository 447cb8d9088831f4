import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { localEngines } from '../../../infra/local/services';
import { incidentReference } from '../../../shared/incidents/register';
import { addDays, officeDay } from '../../../shared/site/calendar';
import { newAssessment, newTemplate } from '../../support/assessments';
import { portalOf } from '../../support/portal';
import { testStack, travel } from '../../support/stack';
import { withLink } from '../workforce/personal-client';
import { staffClient } from '../workforce/staff-client';
import { incidentsClient, newIncidents } from './incidents-client';

const sent = [];
const stack = await testStack({ CONCERNS_PER_DAY: '3' }, (platform) => ({
  ...localEngines(platform),
  mailer: (message) => Promise.resolve(void sent.push(message)),
}));
const asAdmin = async (path) => (await stack.as('admin')).ok('GET', path);
const goTo = (day) => travel(Date.parse(`${day}T17:00:00Z`) - Date.now());

async function mailed() {
  await stack.services.mail.scheduled();
  return sent.splice(0).filter(({ subject }) => subject.includes('incident'));
}

async function linkAt({ member, clientGroup }) {
  const staff = staffClient(member, clientGroup);
  return { staff, ...(await withLink(stack, staff, await staff.add('Ana Ruiz'))) };
}

test('four fields log an incident, once however often they are sent, and the list is an array', async () => {
  const { clientGroup, member, ok, list } = await newIncidents(stack);
  const laptop = await member.ok('POST', `/api/scope/${clientGroup}/systems`, { name: 'Laptop' });
  const body = { title: 'Stolen laptop', occurredOn: '2026-03-02', discoveredOn: '2026-03-03', systemIds: [laptop.id] };
  const { id } = await ok('POST', '', body, { 'idempotency-key': 'once' });
  await ok('POST', '', body, { 'idempotency-key': 'once' });
  expect(await list()).toMatchObject([{ id, ...body }]);
  expect(String(await ok('GET', '/export'))).toContain(`"${incidentReference({ id })}","Stolen laptop"`);
});

test('impossible dates, a closing without an outcome, and another practice’s system are refused', async () => {
  const [{ call, list }, other] = [await newIncidents(stack), await newIncidents(stack)];
  const theirs = await other.member.ok('POST', `/api/scope/${other.clientGroup}/systems`, { name: 'Laptop' });
  for (const [field, change] of [
    ['discoveredOn', { occurredOn: '2026-03-04' }],
    ['discoveredOn', { discoveredOn: addDays(officeDay(), 1) }],
    ['discoveredOn', { discoveredOn: '' }],
    ['outcome', { closedOn: '2026-03-05' }],
    ['closedOn', { closedOn: '2026-03-01', outcome: 'Found.' }],
    ['systemIds', { systemIds: [theirs.id] }],
  ]) {
    const { status, body } = await call('POST', '', { title: 'Lost', discoveredOn: '2026-03-03', ...change });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  expect(await list()).toEqual([]);
  const { id } = await other.add();
  for (const end of ['', '/notes', '/inventory', '/history'])
    expect((await call('GET', `/${id}${end}`)).status).toBe(404);
  const action = { action: 'Encrypt', dueDate: '2026-04-01', incidentIds: [id] };
  expect((await call('POST', '/actions', action)).status).toBe(400);
});

test('an incident cannot be deleted, and a new date leaves the old one in its history and an audit record', async () => {
  const { clientGroup, add, call, ok, list } = await newIncidents(stack);
  const { id, title } = await add({ description: 'From a car.' });
  const admin = incidentsClient(await stack.as('admin'), clientGroup);
  expect((await admin.call('DELETE', `/${id}`)).status).toBeGreaterThanOrEqual(404);
  expect((await call('POST', '/import', 'Title\nx')).status).toBeGreaterThanOrEqual(404);

  await ok('PUT', `/${id}`, { title, discoveredOn: '2026-03-20' });
  expect(await list()).toMatchObject([{ description: 'From a car.', occurredOn: '2026-03-02' }]);
  const [latest] = await ok('GET', `/${id}/history`);
  expect(latest.fields).toEqual([{ field: 'discoveredOn', from: '2026-03-03', to: '2026-03-20' }]);
  expect(JSON.stringify(await asAdmin(`/api/audit?clientGroup=${clientGroup}`))).toContain('incidents.redate');
});

test('owners and the firm are told of each incident, even one that is edited at once, and no detail leaves the log', async () => {
  const { clientGroup, member, add, change, ok } = await newIncidents(stack);
  const [owner, consultant] = [await stack.newMember(clientGroup, 'owner'), await stack.newConsultant([clientGroup])];
  await stack.newMember(clientGroup, 'contributor');
  await mailed();
  const incident = await change(await add({ title: 'CANARY' }), { description: 'CANARY' });
  await ok('POST', `/${incident.id}/notes`, { text: 'CANARY' });
  await ok('POST', '/actions', {
    action: 'CANARY',
    owner: 'CANARY',
    incidentIds: [incident.id],
    dueDate: '2026-04-01',
  });

  const mails = await mailed();
  expect(mails.map(({ to }) => to.split('@')[0]).sort()).toEqual(['admin', owner.username, consultant.username].sort());
  const elsewhere = [
    mails,
    await member.ok('GET', `/api/todo/${clientGroup}`),
    await asAdmin(`/api/clients/${clientGroup}`),
    await asAdmin(`/api/audit?clientGroup=${clientGroup}`),
  ];
  expect(JSON.stringify(elsewhere)).not.toContain('CANARY');
  expect(await mailed()).toEqual([]);
});

test('a report by link or by a contributor is logged under their name, and gives them only a code', async () => {
  const log = await newIncidents(stack);
  const ana = await linkAt(log);
  const before = await ana.open();
  await mailed();
  const report = () =>
    stack.anonymous.ok(
      'POST',
      '/api/personal/concern',
      { secret: ana.secret, description: 'A fax went\nastray.' },
      { 'idempotency-key': 'once' },
    );
  const receipt = await report();
  expect(await report()).toEqual({ code: receipt.code });
  const [incident, ...others] = await log.list();
  expect(others).toEqual([]);
  expect(incident).toMatchObject({
    title: 'Concern: A fax went astray.',
    reportedBy: 'Ana Ruiz',
    discoveredOn: officeDay(),
  });
  expect(incidentReference(incident)).toBe(`Incident ${receipt.code}`);
  expect(await ana.open()).toEqual(before);
  expect(await mailed()).toHaveLength(1);

  const contributor = incidentsClient(await stack.newMember(log.clientGroup, 'contributor'), log.clientGroup);
  expect(Object.keys(await contributor.ok('POST', '/concerns', { description: 'Odd mail.' }))).toEqual(['code']);
  const [own] = await log.list();
  expect((await contributor.call('GET', `/${own.id}`)).status).toBe(403);
});

test('a link reports only so often, and not at all once it is revoked', async () => {
  const log = await newIncidents(stack);
  const ana = await linkAt(log);
  const codes = [];
  const report = async () => codes.push((await ana.call('concern', { description: 'Odd mail.' })).status);
  for (let count = 0; count < 4; count++) await report();
  await ana.staff.ok('DELETE', `/${ana.id}/link`);
  await report();
  expect(codes).toEqual([201, 201, 201, 429, 404]);
  expect(await log.list()).toHaveLength(3);
});

test('a note keeps its own day and the time of its entry, and cannot tell of the future', async () => {
  const { add, ok, call } = await newIncidents(stack);
  const path = `/${(await add()).id}/notes`;
  await ok('POST', path, { text: 'Today' });
  await ok('POST', path, { text: 'Earlier', day: '2026-03-03' });
  expect((await call('POST', path, { text: 'Later', day: addDays(officeDay(), 1) })).status).toBe(400);
  const notes = await ok('GET', path);
  expect(notes.map(({ text, day, entered }) => [text, day, officeDay(new Date(entered.at))])).toEqual([
    ['Earlier', '2026-03-03', officeDay()],
    ['Today', officeDay(), officeDay()],
  ]);
});

test('a corrective action is a task, and overdue on the dashboard, until it is done or dropped', async () => {
  const { clientGroup, member, add, ok } = await newIncidents(stack);
  const fields = { action: 'Encrypt', incidentIds: [(await add()).id], dueDate: '2026-04-01' };
  const [first, second] = [await ok('POST', '/actions', fields), await ok('POST', '/actions', fields)];
  const standing = async () => [
    (await member.ok('GET', `/api/todo/${clientGroup}`)).filter(({ kind }) => kind === 'corrective-action').length,
    /\d corrective actions? overdue/.exec(JSON.stringify(await asAdmin(`/api/clients/${clientGroup}`)))?.[0],
  ];
  expect(await standing()).toEqual([2, '2 corrective actions overdue']);
  await ok('PUT', `/actions/${first.id}`, { ...first, doneOn: '2026-03-30' });
  expect(await standing()).toEqual([1, '1 corrective action overdue']);
  await ok('PUT', `/actions/${second.id}`, { ...second, droppedBecause: 'Entered twice' });
  expect(await standing()).toEqual([0, undefined]);
});

test('a contributor has only the actions given to them, records only the day and the proof, and is mailed', async () => {
  const { clientGroup, member, add, ok, call } = await newIncidents(stack);
  const desk = await stack.newMember(clientGroup, 'contributor');
  const theirs = incidentsClient(desk, clientGroup);
  const fields = { action: 'Encrypt', incidentIds: [(await add()).id], dueDate: '2026-04-01' };
  const managers = await member.files.upload('Police report.pdf');
  const [given, other] = [
    await ok('POST', '/actions', { ...fields, proof: [managers] }),
    await ok('POST', '/actions', fields),
  ];
  const path = `/actions/${given.id}`;
  const outsider = await stack.newMember('harbor', 'contributor');
  expect((await call('PUT', `${path}/assignee`, { assignee: outsider.sub })).status).toBe(400);
  await ok('PUT', `${path}/assignee`, { assignee: desk.sub });
  expect((await call('PUT', `${path}/assignee`, { assignee: null, base: { assignee: outsider.sub } })).status).toBe(
    409,
  );

  const [seen, ...more] = await theirs.ok('GET', '/actions');
  expect([seen.id, seen.isMine, more]).toEqual([given.id, true, []]);
  expect(JSON.stringify(seen)).not.toContain('Police report');
  const refusals = [
    await theirs.call('PUT', `/actions/${other.id}`, { ...other, doneOn: '2026-03-30' }),
    await theirs.call('POST', `${path}/download`, { versionId: managers.versionId }),
    await theirs.call('PUT', path, { ...seen, dueDate: '2099-01-01' }),
    await theirs.call('PUT', path, { ...seen, droppedBecause: 'Too hard' }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([404, 404, 403, 403]);
  const proof = await desk.panel('client', clientGroup).upload('Screenshot.png');
  await theirs.ok('PUT', path, { ...seen, doneOn: '2026-03-30', proof: [...seen.proof, proof] });
  await theirs.ok('POST', `${path}/download`, { versionId: proof.versionId });
  const done = (await ok('GET', '/actions')).find(({ id }) => id === given.id);
  expect(done.proof.map(({ fileName }) => fileName)).toEqual(['Police report.pdf', 'Screenshot.png']);

  travel(120_000);
  await stack.services.mail.scheduled();
  const mails = sent.splice(0).filter(({ to }) => to === `${desk.username}@example.com`);
  expect(mails.filter(({ subject }) => subject.includes('Something is waiting'))).toHaveLength(1);
  await ok('PUT', `${path}/assignee`, { assignee: null });
  expect(await theirs.ok('GET', '/actions')).toEqual([]);
});

test('the plan’s spreadsheet has the corrective actions', async () => {
  const log = await newIncidents(stack);
  const incident = await log.add();
  await log.ok('POST', '/actions', {
    action: 'Encrypt every laptop',
    incidentIds: [incident.id],
    dueDate: '2026-04-01',
  });
  const admin = await stack.as('admin');
  const { path } = await newAssessment(admin, log, await newTemplate(admin, 1));
  const parts = Object.values(unzipSync(await log.member.ok('GET', `${path}/register`)));
  const workbook = parts.map((part) => strFromU8(part)).join();
  for (const words of ['Corrective actions', 'Encrypt every laptop', incidentReference(incident)])
    expect(workbook).toContain(words);
});

test('the binder holds the log, its notes and its files', async () => {
  const { clientGroup, member, add, ok } = await newIncidents(stack);
  const incident = await add({ files: [await member.panel('client', clientGroup).upload('Police report.pdf')] });
  await ok('POST', `/${incident.id}/notes`, { text: 'Called the police.', day: '2026-03-03' });
  const binder = await (await portalOf(stack, await stack.as('admin'))).binder(clientGroup);
  const names = ['incident log.xlsx', 'incident log history.xlsx', 'corrective actions.xlsx', 'Police report.pdf'];
  expect(Object.keys(binder)).toEqual(expect.arrayContaining(names.map((name) => `9 Incidents/${name}`)));
  const notes = Buffer.from(binder[`9 Incidents/${incidentReference(incident)} notes.txt`]).toString();
  expect(notes).toMatch(/^Mar 3, 2026 \(entered by .+\)\n {4}Called the police\./);
});

test('the inventory is that of the incident’s day, whatever is changed, deleted or added afterwards', async () => {
  const { clientGroup, member } = await stack.newPractice();
  const on = async (day, method, path, body?) => {
    goTo(day);
    return (await stack.as(member.username)).ok(method, path.replace('@', clientGroup), body);
  };
  const [first, second, third] = [1, 2, 3].map((days) => addDays(officeDay(), days));
  const systems = '/api/scope/@/systems';
  const laptop = await on(first, 'POST', systems, { name: 'Laptop', encrypted: 'no', patientRecords: 900 });
  await on(second, 'PUT', `${systems}/${laptop.id}`, { ...laptop, encrypted: 'yes' });
  await on(third, 'PUT', `${systems}/${laptop.id}`, { name: 'Old laptop', encrypted: 'yes', patientRecords: 0 });
  await on(third, 'DELETE', `${systems}/${laptop.id}`);
  const phone = await on(third, 'POST', systems, { name: 'Phone', encrypted: 'yes' });
  const incident = { title: 'Theft', occurredOn: second, discoveredOn: third, systemIds: [laptop.id, phone.id] };
  const { id } = await on(third, 'POST', '/api/incidents/@', incident);

  const inventory = await on(third, 'GET', `/api/incidents/@/${id}/inventory`);
  expect(Object.fromEntries(inventory.systems.map((each) => [each.name, each]))).toMatchObject({
    Laptop: { dayBefore: { encrypted: 'no' }, onTheDay: { encrypted: 'yes', patientRecords: 900 }, now: null },
    Phone: { dayBefore: null, onTheDay: null, now: { encrypted: 'yes' } },
  });
});

test('the inventory’s day ends at the practice, not at the firm', async () => {
  const { clientGroup, member } = await stack.newPractice();
  const path = `/api/practices/${clientGroup}/profile`;
  await member.ok('PUT', path, { ...(await member.ok('GET', path)), timeZone: 'Pacific/Honolulu' });
  const day = addDays(officeDay(), 1);
  travel(Date.parse(`${addDays(day, 1)}T08:00:00Z`) - Date.now());
  const evening = await stack.as(member.username);
  const laptop = await evening.ok('POST', `/api/scope/${clientGroup}/systems`, { name: 'Laptop' });
  const { add, ok } = incidentsClient(evening, clientGroup);
  const { id } = await add({ occurredOn: day, discoveredOn: day, systemIds: [laptop.id] });
  expect((await ok('GET', `/${id}/inventory`)).systems).toMatchObject([{ onTheDay: { name: 'Laptop' } }]);
});

test('opening the log or an incident is audited, once for a screen’s refreshes, or else is refused', async () => {
  const { clientGroup, member, add, call, ok, list } = await newIncidents(stack);
  const { id } = await add();
  const views = async () =>
    JSON.stringify(await asAdmin(`/api/audit?clientGroup=${clientGroup}`)).match(/incidents\.view[\w-]*/g);
  vi.spyOn(stack.platform.s3, 'send').mockRejectedValueOnce(new Error('The audit bucket is down.'));
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  expect((await call('GET', `/${id}`)).status).toBeGreaterThanOrEqual(500);
  vi.restoreAllMocks();

  const before = (await views()).length;
  for (const end of ['', '/notes', '/history', '/breach', '/papers', '']) await ok('GET', `/${id}${end}`);
  await Promise.all([list(), list()]);
  expect(await views()).toHaveLength(before + 2);
  expect(await views()).toContain('incidents.view-log');
  travel(16 * 60_000);
  await incidentsClient(await stack.as(member.username), clientGroup).ok('GET', `/${id}/breach`);
  expect(await views()).toHaveLength(before + 3);
});
