import { expect, test } from 'vitest';
import { unique } from '../../support/client';
import { button, newPage, openAs, region } from '../../support/screen-fixtures';
import { testStack, travel } from '../../support/stack';
import { agreementsAt, listingIds } from '../agreements/agreements-client';
import { breachClient } from './breach-client';
import { incidentsClient, newIncidents } from './incidents-client';
import { PATH, shareVendor, VENDOR_FACTS } from './vendor-breach-client';

const stack = await testStack();
const logAt = (caller, { id }, { clientGroup }) => caller.call('POST', `${PATH}/${id}/practices/${clientGroup}`);
const record = async ({ listingId }, facts = {}) =>
  (await stack.as('admin')).call('POST', PATH, { ...VENDOR_FACTS, listingId, ...facts });
const twoPractices = async () => [await newIncidents(stack, 'Alder Clinic'), await newIncidents(stack, 'Birch Clinic')];

test('each practice gets one incident however it is repeated, and nothing in it tells of another', async () => {
  const admin = await stack.as('admin');
  const [alder, birch] = await twoPractices();
  const vendor = await shareVendor(stack, [alder, birch]);
  const both = await Promise.all([record(vendor), record(vendor, { startedOn: '2026-03-05' })]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
  const breach = both.find(({ status }) => status === 201).body;
  const consultant = await stack.newConsultant([alder.clientGroup]);
  await Promise.all([logAt(admin, breach, alder), logAt(consultant, breach, alder), logAt(admin, breach, birch)]);

  const [incident] = await alder.list();
  expect(incident).toMatchObject({ title: `Breach at ${vendor.name}`, kind: 'vendor', discoveredOn: '2026-03-16' });
  await alder.change(incident, { title: 'Our own title' });
  expect((await logAt(admin, breach, alder)).body).toEqual({ incidentId: incident.id });
  expect([await alder.list(), await birch.list()]).toMatchObject([[{ title: 'Our own title' }], [{ kind: 'vendor' }]]);

  const assessment = await breachClient(alder.member, alder.clientGroup, incident).read();
  expect(assessment.federal.clockStartsOn).toBe('2026-03-09');
  expect((await alder.ok('GET', `/${incident.id}/papers`)).wording.endedOn).toBe('2026-03-06');
  const seen = [
    incident,
    assessment,
    await consultant.ok('GET', PATH),
    await consultant.ok('GET', `/api/audit?practice=${alder.clientGroup}`),
  ];
  expect(JSON.stringify(seen)).not.toMatch(
    new RegExp(`${birch.clientGroup}|Birch|No\\. 1|${(await birch.list())[0].id}`),
  );
  expect((await logAt(consultant, breach, birch)).status).toBe(403);
  expect((await logAt(admin, breach, await newIncidents(stack))).status).toBe(404);
  expect((await admin.call('POST', `${PATH}/${breach.id}/withdraw`)).body.code).toBe('already_logged');
});

test('each practice that a breach reaches costs three reads at most', async () => {
  const practices = await twoPractices();
  const admin = await stack.as('admin');
  async function readsFor(reached) {
    const breach = (await record(await shareVendor(stack, reached))).body;
    const start = stack.calls.length;
    await admin.ok('PUT', `${PATH}/${breach.id}`, breach);
    return stack.calls.slice(start).filter((call) => /GetItem|Query/.test(call)).length;
  }
  const one = await readsFor(practices.slice(0, 1));
  // Its incident, its entry for the vendor and, since that is newer than the breach, its list.
  expect((await readsFor(practices)) - one).toBe(3);
});

test('impossible days are refused, and a mistake is corrected or withdrawn', async () => {
  const admin = await stack.as('admin');
  const practice = await newIncidents(stack);
  const vendor = await shareVendor(stack, [practice]);
  for (const wrong of [{ endedOn: '2026-03-01' }, { learnedOn: '2099-01-01' }, { description: ' ' }])
    expect((await record(vendor, wrong)).status).toBe(400);
  const breach = (await record(vendor)).body;
  const correct = (description) => admin.call('PUT', `${PATH}/${breach.id}`, { ...breach, description });
  expect([(await correct('First.')).status, (await correct('Second.')).status]).toEqual([200, 409]);
  await admin.ok('POST', `${PATH}/${breach.id}/withdraw`);
  expect([(await logAt(admin, breach, practice)).status, (await record(vendor)).status]).toEqual([404, 201]);
});

test('a record cannot be withdrawn once a colleague has logged it, even at the same moment', async () => {
  const [alder, birch] = await twoPractices();
  const { listingId } = await shareVendor(stack, [alder, birch]);
  const [author, colleague] = await Promise.all([alder, birch].map((each) => stack.newConsultant([each.clientGroup])));
  const recordOn = (day) => author.ok('POST', PATH, { ...VENDOR_FACTS, listingId, startedOn: day, endedOn: day });
  const withdraw = ({ id }) => author.call('POST', `${PATH}/${id}/withdraw`);
  const breach = await recordOn('2026-03-02');
  await logAt(colleague, breach, birch);
  expect((await withdraw(breach)).body.code).toBe('already_logged');
  expect((await author.ok('GET', PATH)).breaches).toMatchObject([{ isLogged: true }]);
  const second = await recordOn('2026-03-04');
  const answers = await Promise.all([withdraw(second), logAt(colleague, second, birch)]);
  expect(answers.filter(({ status }) => status < 300)).toHaveLength(1);
});

test('a consultant records it, goes back, and finishes from the list', async () => {
  const practices = await twoPractices();
  const { name } = await shareVendor(stack, practices);
  const consultant = await stack.newConsultant(practices.map(({ clientGroup }) => clientGroup));
  const page = newPage(stack);
  const dialog = page.getByRole('dialog');
  await openAs(page, consultant.username, '/vendors');
  await page.getByRole('button', { name: new RegExp(name) }).click();
  await button(page, 'Record a breach at this vendor').click();
  await dialog.getByLabel('What happened').fill(VENDOR_FACTS.description);
  await dialog.getByLabel('First day', { exact: true }).fill('2026-03-02');
  await dialog.getByLabel('The vendor found out on').fill('2026-03-09');
  await dialog.getByLabel('First known to us on').fill('2026-03-16');
  await button(dialog, 'Save and choose practices').click();
  await expect(dialog).toContainText('Log it at 2 practices');
  await button(dialog, 'Cancel').click();
  await expect(region(page, 'Breaches at vendors')).toContainText('Not logged at 2 practices');
  await button(page, 'Log it at practices').click();
  await button(dialog, 'Log it at 2 practices').click();
  await expect(region(page, 'Breaches at vendors')).toContainText('Logged at 2 practices');

  const [{ clientGroup }] = practices;
  const [incident] = await incidentsClient(consultant, clientGroup).list();
  await page.goto(`/incidents/${incident.id}?client=${clientGroup}`);
  await expect(region(page, 'Is it a breach?')).toContainText('Start the questions');
});

test('who used the vendor on those days goes by each list’s history', async () => {
  const name = unique('Billing ');
  const ids = {};
  for (const key of ['kept', 'leftSince', 'leftBefore', 'addedLater', 'newHere'])
    ids[key] = (await stack.newPractice()).clientGroup;
  async function on(day) {
    travel(Date.parse(`${day}T17:00:00Z`) - Date.now());
    const admin = await stack.as('admin');
    const join = async () => admin.ok('POST', '/api/vendors/confirm', { listingIds: await listingIds(admin, name) });
    return { admin, join, at: (key) => agreementsAt(stack, ids[key], admin) };
  }
  const january = await on('2026-01-10');
  const entries = {};
  for (const key of ['kept', 'leftSince', 'leftBefore']) entries[key] = await january.at(key).add(name);
  await january.at('addedLater').add();
  await january.join();
  await (await on('2026-03-01')).at('leftBefore').remove(entries.leftBefore);
  await (await on('2026-03-02')).at('leftSince').remove(entries.leftSince);
  const april = await on('2026-04-01');
  for (const key of ['addedLater', 'newHere']) await april.at(key).add(name);
  await april.join();

  const breach = (await record({ listingId: (await listingIds(april.admin, name))[0] })).body;
  expect(Object.fromEntries(breach.practices.map(({ clientGroup, status }) => [clientGroup, status]))).toEqual({
    [ids.kept]: 'listed',
    [ids.leftSince]: 'listed',
    [ids.leftBefore]: 'earlier',
    [ids.addedLater]: 'later',
    [ids.newHere]: 'unknown',
  });
  await logAt(april.admin, breach, { clientGroup: ids.leftSince });
  expect(await incidentsClient(april.admin, ids.leftSince).list()).toMatchObject([
    { vendorIds: [entries.leftSince.id] },
  ]);
});

test('a consultant’s pages skip the breaches that they cannot see', async () => {
  const [alder, birch] = await twoPractices();
  const [own, other] = [await shareVendor(stack, [alder]), await shareVendor(stack, [birch])];
  const first = (await record(own)).body;
  const second = (await record(own, { startedOn: '2026-03-08', endedOn: '2026-03-08' })).body;
  await record(other);
  const consultant = await stack.newConsultant([alder.clientGroup]);
  const pageOf = (page) => consultant.ok('GET', `${PATH}?pageSize=1&page=${page}`);
  expect(await pageOf(1)).toMatchObject({ breaches: [{ id: second.id }], hasOlder: true });
  expect(await pageOf(2)).toMatchObject({ breaches: [{ id: first.id }], hasOlder: false });
});
