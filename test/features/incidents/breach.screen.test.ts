import { createHash } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { readBreach } from '../../../functions/incidents/public';
import { DAY_MS } from '../../../shared/api/limits';
import { button, region } from '../../support/page-helpers';
import { pdfText } from '../../support/read-documents';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack, travel } from '../../support/stack';
import { readinessClient } from '../readiness/well-run';
import { breachClient } from './breach-client';
import { newIncidents } from './incidents-client';

const stack = await testStack();
const log = await newIncidents(stack);
const { clientGroup, member } = log;
const owner = await stack.newMember(clientGroup, 'owner');
afterEach(() => vi.useRealTimers());

const codeOf = async (answer) => `${(await answer).status} ${(await answer).body.code}`;
const SECURED = { medium: 'electronic', protection: 'encrypted', isKeySafe: 'yes' };
const BOTH_SECURED = { federal: 'secured', florida: 'secured' };

/** An incident that was discovered on March 3, 2026, with its manager's calls. The owner signs. */
async function newBreach(facts?) {
  const incident = await log.add();
  const breach = breachClient(member, clientGroup, incident);
  if (facts) await breach.answer(facts);
  const tasks = async () =>
    (await member.ok('GET', `/api/todo/${clientGroup}`)).filter(({ id }) => id.startsWith(incident.id));
  return {
    ...breach,
    incident,
    tasks,
    sign: breachClient(owner, clientGroup, incident).sign,
    due: async () => Object.fromEntries((await tasks()).map(({ id, dueDate }) => [id.split('/')[1], dueDate])),
    deadline: async (key) => (await breach.read()).deadlines.find((each) => each.key === key),
  };
}

const letters = (dueOn) => ({ duty: 'individuals', dueOn, citation: '164.404(b)' });
const press = (state, dueOn) => ({ duty: 'media', state, dueOn, citation: '164.406(b)' });
const hhsNow = (dueOn) => ({ duty: 'hhs', dueOn, citation: '164.408(b)' });
const hhsYearly = (dueOn = '2027-03-01') => ({ duty: 'hhs-annual', dueOn, citation: '164.408(c)' });
const floridians = (dueOn) => ({ duty: 'fl-individuals', dueOn, citation: 'Fla. Stat. 501.171(4)(a)' });
const attorney = (dueOn) => ({ duty: 'fl-attorney-general', dueOn, citation: 'Fla. Stat. 501.171(3)(a)' });
const bureaus = { duty: 'fl-credit-agencies', dueOn: null, citation: 'Fla. Stat. 501.171(5)' };
const substitute = (form, dueOn, end) => ({ duty: 'substitute-notice', form, dueOn, citation: `164.404(d)(2)${end}` });
const large = (day60, day30) => [letters(day60), press('FL', day60), hhsNow(day60), floridians(day30), attorney(day30)];

test.each([
  ['one person is enough', '2026-03-10', { FL: 1 }, {}, [letters('2026-05-09'), hhsYearly(), floridians('2026-04-09')]],
  [
    '500 reach HHS and the Attorney General, but not the media',
    '2026-04-06',
    { FL: 500 },
    {},
    [letters('2026-06-05'), hhsNow('2026-06-05'), floridians('2026-05-06'), attorney('2026-05-06')],
  ],
  [
    'states add up for HHS alone',
    '2026-05-14',
    { FL: 300, GA: 300 },
    {},
    [letters('2026-07-13'), hhsNow('2026-07-13'), floridians('2026-06-13')],
  ],
  [
    'the media go by state',
    '2026-07-20',
    { FL: 40, GA: 501 },
    {},
    [letters('2026-09-18'), press('GA', '2026-09-18'), hhsNow('2026-09-18'), floridians('2026-08-19')],
  ],
  ['1,000 do not reach the credit agencies', '2026-09-15', { FL: 1000 }, {}, large('2026-11-14', '2026-10-15')],
  [
    'one bad address needs a call',
    '2026-02-02',
    { FL: 12 },
    { medium: 'paper', badAddresses: 1 },
    [letters('2026-04-03'), substitute('alternative', '2026-04-03', '(i)'), hhsYearly()],
  ],
  [
    'ten need a public notice',
    '2026-10-05',
    { FL: 120 },
    { badAddresses: 10 },
    [letters('2026-12-04'), substitute('public', '2026-12-04', '(ii)'), hhsYearly(), floridians('2026-11-04')],
  ],
  [
    'a lost key undoes encryption',
    '2026-06-18',
    { FL: 2000 },
    { encrypted: true, keyCompromised: true },
    [...large('2026-08-17', '2026-07-18'), bureaus],
  ],
  [
    'paper is outside Florida’s law',
    '2026-03-23',
    { FL: 30 },
    { medium: 'paper' },
    [letters('2026-05-22'), hhsYearly()],
  ],
  ['so is speech', '2026-08-21', { FL: 1 }, { medium: 'oral' }, [letters('2026-10-20'), hhsYearly()]],
  ['an exception ends it', '2026-07-07', { FL: 1 }, { medium: 'oral', exception: 'inadvertent' }, []],
  ['so does a low probability', '2026-10-19', { FL: 520 }, { medium: 'paper', lowProbability: true }, []],
  [
    'the yearly report can fall on a leap day',
    '2027-01-01',
    { FL: 25 },
    {},
    [letters('2027-03-02'), hhsYearly('2028-02-29'), floridians('2027-01-31')],
  ],
  [
    'both clocks count a leap day',
    '2028-02-10',
    { FL: 200 },
    {},
    [letters('2028-04-10'), hhsYearly('2029-03-01'), floridians('2028-03-11')],
  ],
  [
    'Florida’s clock can start later',
    '2026-03-02',
    { FL: 800 },
    { determinedOn: '2026-03-16' },
    large('2026-05-01', '2026-04-15'),
  ],
])('the calculator: %s', async (_title, discoveredOn, residents, more, duties) => {
  const input = { discoveredOn, residents, medium: 'electronic', ...more };
  expect(await member.ok('POST', '/api/incidents/duties', input)).toEqual({ breach: duties.length > 0, duties });
});

test('the calculator explains itself when asked, and refuses a place that is no state', async () => {
  const input = { discoveredOn: '2026-03-03', residents: { GA: 2 }, medium: 'paper' };
  const { duties } = await member.ok('POST', '/api/incidents/duties?explain=true', input);
  expect(duties.at(-1)).toMatchObject({
    duty: 'state-law',
    reason: expect.stringContaining('Georgia was not checked'),
  });
  expect((await member.call('POST', '/api/incidents/duties', { ...input, residents: { fl: 2 } })).status).toBe(400);
});

test('with nothing known, both clocks run and the earliest dates show', async () => {
  const breach = await newBreach();
  const { deadlines } = await breach.read();
  expect(deadlines.filter(({ onlyIf }) => onlyIf).map(({ key }) => key)).toEqual([
    'fl-credit-agencies',
    'fl-attorney-general',
    'substitute-public',
    'media:FL',
    'hhs',
  ]);
  expect(await breach.due()).toEqual({
    decide: '2026-04-02',
    'fl-individuals': '2026-04-02',
    individuals: '2026-05-02',
  });
  expect(JSON.stringify(await breach.tasks())).not.toMatch(/laptop/i);

  await breach.answer({ residents: { FL: 10, GA: 400, unknown: 101 }, badAddresses: 0 });
  await breach.sign({ federal: 'breach', florida: 'breach' });
  expect(await breach.deadline('media:GA')).toHaveProperty('onlyIf');
  expect(await breach.due()).toMatchObject({ hhs: '2026-05-02', count: '2026-05-02', 'state-law:GA': '2026-03-10' });
});

test('only a signature on a supported ground stops a clock, and only while its facts stand', async () => {
  const breach = await newBreach();
  expect(await codeOf(breach.sign(BOTH_SECURED))).toBe('409 ground_unsupported');
  const { basis } = await breach.read();
  await breach.answer(SECURED);
  expect(await breach.due()).toHaveProperty('individuals');
  expect(await codeOf(breach.sign(BOTH_SECURED, { basis }))).toBe('409 edited_meanwhile');

  const { federal, deadlines } = (await breach.sign(BOTH_SECURED)).body;
  expect([federal.status, deadlines, await breach.due()]).toEqual(['no-breach', [], {}]);
  expect(federal.decision.text).toContain('The password or key stayed safe: Yes');
  expect(federal.decision.signature.sha256).toBe(createHash('sha256').update(federal.decision.text).digest('hex'));

  const renamed = await log.change(breach.incident, { title: 'Laptop', mitigation: 'Wiped it.' });
  expect((await breach.read()).federal.status).toBe('no-breach');
  await log.change(renamed, { description: 'Its password was taped to it.' });
  expect((await breach.read()).federal).toMatchObject({ status: 'presumed', hasLapsed: true });
  await breach.sign(BOTH_SECURED);
  expect((await breach.answer({ isKeySafe: 'no' })).florida).toMatchObject({ status: 'presumed', hasLapsed: true });
  expect(await breach.due()).toMatchObject({ individuals: '2026-05-02' });
});

test('a federal decision leaves Florida’s clock running, and the dashboard follows', async () => {
  const other = await newIncidents(stack);
  const admin = await stack.as('admin');
  const breach = breachClient(admin, other.clientGroup, await other.add());
  const row = async () => JSON.stringify(await admin.ok('GET', `/api/clients/${other.clientGroup}`));
  await breach.answer({
    exception: 'good-faith',
    wentFurther: 'no',
    residents: { FL: 1 },
    floridaFinding: 'good-faith',
  });
  expect((await breach.sign({ federal: 'good-faith' })).body.deadlines).toMatchObject([{ key: 'fl-individuals' }]);
  expect(await row()).toContain('1 incident to decide');
  await breach.sign({ florida: 'good-faith' });
  expect(await row()).not.toContain('incident to decide');
});

test('letters are done once all have one, bring HHS’s date forward, and are due again if the count grows', async () => {
  const breach = await newBreach({ medium: 'paper', residents: { FL: 500 }, badAddresses: 10 });
  await breach.notify('individuals', 400);
  expect(await breach.due()).toMatchObject({ individuals: '2026-05-02', hhs: '2026-03-20' });
  expect(await codeOf(breach.notify('individuals', 400, { noticesSeen: 0 }))).toBe('409 edited_meanwhile');
  await breach.notify('individuals', 90, { sentOn: '2026-03-25' });
  expect(await breach.deadline('individuals')).toMatchObject({ doneOn: '2026-03-25', people: 490 });
  await breach.answer({ residents: { FL: 501 } });
  expect(await breach.due()).toMatchObject({ individuals: '2026-05-02', 'media:FL': '2026-05-02' });

  const { notices } = (await breach.notify('substitute-public', undefined, { method: 'website' })).body;
  expect(await breach.deadline('substitute-public')).toMatchObject({ keepUntil: '2026-06-18' });
  const undo = () => breach.call('POST', '/undo', { noticeId: notices[2].id, reason: 'It never went up.' });
  expect((await undo()).body.entries.filter(({ kind }) => kind === 'notice')).toHaveLength(3);
  expect(await breach.due()).toHaveProperty('substitute-public');
  expect(await codeOf(undo())).toBe('409 already_undone');
});

test('To Do has Florida’s possible date even while only HIPAA’s decision is open', async () => {
  const breach = await newBreach({ residents: { unknown: 600 } });
  await breach.sign({ florida: 'breach' });
  expect(await breach.due()).toMatchObject({ decide: '2026-05-02', count: '2026-04-02' });
});

test.each([
  ['fl-individuals', 600, 'mail'],
  ['substitute-public', undefined, 'website'],
])('HHS is due with a first notice that is recorded as %s', async (key, people, method) => {
  const breach = await newBreach({ residents: { FL: 600 }, badAddresses: 10 });
  await breach.notify(key, people, { method });
  expect(await breach.due()).toMatchObject({ hhs: '2026-03-20' });
});

test('Florida’s letters count under HIPAA too, and the timeline has the decision, the notice and its undoing', async () => {
  const breach = await newBreach({ residents: { FL: 7 }, badAddresses: 0 });
  await breach.sign({ federal: 'breach', florida: 'breach' });
  const page = newPage(stack);
  await openAs(page, member.username, `/incidents/${breach.incident.id}`);
  const [timeline, dialog] = [region(page, 'Timeline'), page.getByRole('dialog')];
  await expect(timeline).toContainText('HIPAA: It is a breach.');
  const row = page.getByRole('listitem', { name: 'Write to the people in Florida' });
  await button(row, 'Record').click();
  await button(dialog, 'Record it').click();
  await expect(timeline).toContainText('Done: First-class mail');
  expect(Object.keys(await breach.due())).toEqual(['hhs-annual']);

  await button(row, 'Undo').click();
  await dialog.getByLabel('What was wrong with it?').fill('They were never posted.');
  await button(dialog, 'Undo').click();
  await expect(timeline).toContainText('They were never posted.');
  await expect(timeline).not.toContainText('Done: First-class mail');
});

test('a police hold shows in To Do and when a notice is recorded, and ends for HHS once letters are out', async () => {
  const delay = {
    delay: 'written',
    delayOfficial: 'A detective',
    delayAskedOn: '2026-03-10',
    delayUntil: '2099-01-05',
  };
  const breach = await newBreach({ ...delay, residents: { FL: 600 }, badAddresses: 0 });
  expect(JSON.stringify(await breach.tasks())).toContain('45 CFR 164.404(b). Do not send it before Jan 5, 2099.');
  const page = newPage(stack);
  await openAs(page, member.username, `/incidents/${breach.incident.id}`);
  await button(page.getByRole('listitem', { name: 'Write to the patients' }), 'Record').click();
  await expect(page.getByRole('dialog')).toContainText('asked you to wait until Jan 5, 2099');
  await breach.notify('individuals', 600);
  expect(await breach.deadline('hhs')).not.toHaveProperty('heldUntil');
});

test('the credit agencies have no date while Florida’s letters are held, and never a later one', async () => {
  const delay = { delay: 'written', delayOfficial: 'A detective', delayAskedOn: '2026-03-05' };
  const breach = await newBreach({ ...delay, delayUntil: '2099-01-05', residents: { FL: 1200 }, badAddresses: 0 });
  async function dueAfter(step?) {
    await step;
    return (await breach.due())['fl-credit-agencies'];
  }
  expect(await dueAfter()).toBeNull();
  expect(JSON.stringify(await breach.tasks())).toContain('held until Jan 5, 2099: ask the police and a lawyer now');
  // A spoken request holds nothing in Florida.
  expect(await dueAfter(breach.answer({ delay: 'oral' }))).toBe('2026-03-10');
  expect(await dueAfter(breach.answer({ delay: 'written', delayUntil: '2026-06-01' }))).toBe('2026-06-01');
  expect(await dueAfter(breach.notify('fl-individuals', 1200))).toBe('2026-03-20');
});

test('bad addresses lower Florida’s count only as far as they are known to be there', async () => {
  const breach = await newBreach({ residents: { FL: 10, GA: 400 }, badAddresses: 20 });
  const owed = async () => (await breach.deadline('fl-individuals')).people;
  expect(await owed()).toBe(10);
  expect((await breach.call('PUT', '', { floridaBadAddresses: 11 })).body.error).toContain('0 to 10 of them');
  await breach.answer({ floridaBadAddresses: 3 });
  const page = newPage(stack);
  await openAs(page, member.username, `/incidents/${breach.incident.id}`);
  await button(page.getByRole('listitem', { name: 'Write to the patients' }), 'Record').click();
  await expect(page.getByLabel('How many of those live in Florida?')).toHaveValue('7');
  await breach.answer({ residents: { FL: 100, GA: 5 }, floridaBadAddresses: null });
  expect(await owed()).toBe(85);
});

test('a written request for a delay does not inherit the day of the spoken one', async () => {
  const spoken = { delay: 'oral', delayOfficial: 'A detective', delayAskedOn: '2026-03-10', delayUntil: '2026-07-01' };
  const { incident } = await newBreach(spoken);
  const page = newPage(stack);
  await openAs(page, member.username, `/incidents/${incident.id}`);
  await button(page, 'Police asked us to wait').click();
  await page.getByLabel('Yes, in writing').check();
  await expect(page.getByLabel('Asked in writing on')).toHaveValue('');
});

test('bad answers and notices are refused, and two people’s answers merge', async () => {
  const breach = await newBreach({ residents: { FL: 5 }, dataKinds: ['name'] });
  const refused = async (answer) => Object.keys((await answer).body.fields);
  const put = (body) => breach.call('PUT', '', body);
  expect(await refused(put({ badAddresses: 6 }))).toEqual(['badAddresses']);
  expect(await refused(put({ delay: 'oral' }))).toEqual(['delayOfficial']);
  expect(await refused(put({ floridaStartOn: '2026-03-09' }))).toEqual(['floridaStartReason']);
  expect(await refused(put({ residents: { FL: 9 }, base: { residents: {} } }))).toEqual(['residents']);
  expect(await refused(breach.notify('individuals', 5, { method: 'phone' }))).toEqual(['method']);
  expect(await refused(breach.notify('individuals', 5, { sentOn: '2099-01-01' }))).toEqual(['sentOn']);
  expect(await refused(breach.notify('individuals', 5, { sentOn: '2026-03-02' }))).toEqual(['sentOn']);
  expect(await codeOf(breach.notify('media:FL'))).toBe('409 duty_not_found');
  expect((await breach.read()).entries).toHaveLength(1);
  expect((await breach.answer({ dataKinds: ['login'], base: { dataKinds: [] } })).facts.dataKinds).toEqual([
    'login',
    'name',
  ]);
});

test('proof can be downloaded, but not by a manager once it is restricted', async () => {
  const breach = await newBreach();
  const file = await owner.panel('client', clientGroup).upload('Receipt.txt');
  await breach.notify('individuals', 1, { files: [file] });
  const download = () => breach.call('POST', '/download', { versionId: file.versionId });
  expect((await download()).status).toBe(200);
  const restriction = { files: [{ FileName: file.fileName }], Restricted: true };
  await owner.ok('POST', `/api/documents/clientdocumentsrestrict/${clientGroup}`, restriction);
  expect(JSON.stringify(await breach.read())).not.toContain('Receipt');
  expect(await codeOf(download())).toBe('404 file_restricted');
});

test('a manager walks through the questions, an owner signs, and a change warns first', async () => {
  const laptop = await member.ok('POST', `/api/scope/${clientGroup}/systems`, { name: 'Blue laptop' });
  const incident = await log.add({ systemIds: [laptop.id] });
  const page = newPage(stack);
  await openAs(page, member.username, `/incidents/${incident.id}`);
  const step = (name) => page.getByRole('dialog', { name });
  const next = async (name) => {
    await button(page, 'Save and continue').click();
    await expect(step(name)).toBeVisible();
  };
  await button(page, 'Start the questions').click();
  await page.getByLabel('Electronic, even in part').check();
  await next('What did it hold?');
  await page.getByLabel('Names', { exact: true }).check();
  await button(step('What did it hold?'), 'Back').click();
  await expect(page.getByLabel('Electronic, even in part')).toBeChecked();
  await next('What did it hold?');
  await expect(page.getByLabel('Names', { exact: true })).toBeChecked();
  await next('How many people?');
  await step('How many people?').getByLabel('Florida').fill('40');
  await next('Could anyone read it?');
  await page.getByLabel('Encrypted to NIST').check();
  await expect(page.getByRole('dialog')).toContainText('An investigator will see that for Blue laptop');
  await page.getByLabel('Yes', { exact: true }).check();
  await button(page, 'Save').click();
  await expect(region(page, 'Is it a breach?')).toContainText('ask an owner or your consultant to sign');
  await expect(button(page, 'Sign the decision')).toHaveCount(0);

  const owners = newPage(stack);
  await openAs(owners, owner.username, `/incidents/${incident.id}`);
  await button(owners, 'Sign the decision').click();
  await owners.getByLabel('Your reasons').fill('IT showed us the encryption report.');
  await owners.getByLabel('I have read these answers').check();
  await button(owners, 'Sign').click();
  await expect(owners.getByRole('group', { name: 'HIPAA', exact: true })).toContainText('Not a breach');
  await expect(region(owners, 'Whom to tell, and by when')).toHaveCount(0);
  await button(owners, 'Review the answers').click();
  await owners.getByLabel('Only paper or film').check();
  await expect(owners.getByRole('dialog')).toContainText('counts as a breach again');
});

test('a past day’s assessment does not change when today’s does', async () => {
  const { incident, answer } = await newBreach();
  const { today } = await answer(SECURED);
  const then = () => readBreach(stack.platform.table, clientGroup, incident, today);
  const before = await then();
  travel(2 * DAY_MS);
  const later = breachClient(await stack.as(owner.username), clientGroup, incident);
  expect((await later.sign(BOTH_SECURED)).status).toBe(200);
  await later.answer({ residents: { FL: 9 } });
  expect(await then()).toEqual(before);
});

test('proof that comes later has its own day of entry, and a withdrawn notice stays in the exhibit', async () => {
  const breach = await newBreach({ medium: 'paper', residents: { FL: 3 }, badAddresses: 0 });
  const [late] = (await breach.notify('individuals', 3, { sentOn: '2026-06-01' })).body.notices;
  await breach.call('POST', '/undo', { noticeId: late.id, reason: 'The wrong day.' });
  const [notice] = (await breach.notify('individuals', 3)).body.notices;
  const files = [await owner.panel('client', clientGroup).upload('Late receipt.txt')];

  travel(2 * DAY_MS);
  const manager = await stack.as(member.username);
  const prove = (noticeId) =>
    breachClient(manager, clientGroup, breach.incident).call('POST', '/proof', { noticeId, files });
  expect(await codeOf(prove(late.id))).toBe('409 already_undone');
  await prove(notice.id);
  const { notices, today } = (await prove(notice.id)).body;
  expect(notices).toMatchObject([{ files: [{ fileName: 'Late receipt.txt' }] }]);

  const [readiness, question] = [readinessClient(manager, clientGroup), { incidentId: breach.incident.id }];
  const { gaps, exhibits } = (await readiness.list(question)).find(({ id }) => id === 'notices');
  expect(gaps.join(' ')).not.toContain('proof');
  expect(exhibits.at(-1)).toMatchObject({ date: '2026-03-20', enteredOn: today });
  const record = await readiness.open(exhibits[0].id, question);
  expect(await pdfText(record.body)).toMatch(/withdrawn as mistakes.*The wrong day\..*Jun 1, 2026/);
});
