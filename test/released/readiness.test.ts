import { expect, test } from 'vitest';
import { DAY_MS } from '../../shared/api/limits';
import { addDays, formatCalendarDay, officeDay } from '../../shared/site/calendar';
import { testStackIn, travel } from '../support/stack';
import { keptReleases, unpack } from './releases';

const { files, writtenAt } = keptReleases().find(({ name }) => name.startsWith('0.1.0'));
const stack = await testStackIn(unpack(files));
const writtenOn = officeDay(new Date(writtenAt));

/** The practice's manager, some days after 0.1.0 wrote its data. */
async function after(days) {
  travel(writtenAt + days * DAY_MS - Date.now());
  const manager = await stack.as('kept-manager');
  async function asOf(day) {
    const items = await manager.ok('GET', `/api/readiness/kept?asOf=${addDays(writtenOn, day)}`);
    return Object.fromEntries(items.map((item) => [item.id, item]));
  }
  return { ...manager, asOf };
}

const exhibitsOf = (items) => Object.values(items).flatMap(({ exhibits }) => exhibits);

test('a day before the practice came says so on every item', async () => {
  const items = Object.values(await (await after(10)).asOf(-1));
  const gaps = [
    `The practice’s records here begin on ${formatCalendarDay(writtenOn)}, so nothing is known of this day.`,
  ];
  expect(items).toEqual(Array(16).fill(expect.objectContaining({ status: 'missing', shown: [], gaps, exhibits: [] })));
});

test('a past day has what 0.1.0 dated, and says that the inventory’s history began later', async () => {
  const { asOf } = await after(10);
  const [past, today] = [await asOf(5), await asOf(10)];
  for (const id of ['agreements', 'risk-analysis', 'access', 'safeguards'])
    expect(past[id].gaps.join()).toContain('began after this day, so what it held then is not known');
  expect(JSON.stringify(past)).not.toContain('One of the');
  expect(exhibitsOf(past).map(({ title, enteredOn }) => [title, enteredOn])).toEqual([
    [`Risk analysis of ${formatCalendarDay(writtenOn)}`, writtenOn],
    ['Risk management plan', writtenOn],
  ]);
  // Today the inventory counts, without a day of entry that nobody recorded.
  expect(exhibitsOf(today)).toContainEqual(expect.objectContaining({ id: 'systems', enteredOn: null }));
  expect(Object.values(today).map(({ status }) => status)).not.toContain('ready');
});

test('working on that data changes no past day, and starts the inventory’s history', async () => {
  const { ok, asOf } = await after(10);
  const before = [await asOf(-1), await asOf(0), await asOf(9)];
  const { systems, vendors } = await ok('GET', '/api/scope/kept');
  await ok('PUT', `/api/scope/kept/systems/${systems[0].id}`, { ...systems[0], encrypted: 'yes', backedUp: 'yes' });
  await ok('DELETE', `/api/scope/kept/vendors/${vendors[0].id}`);
  await ok('PUT', '/api/practices/kept/profile', { privacyOfficer: 'Priya Raman' });
  // The signed analysis's plan goes on in next year's assessment.
  const { id } = (await ok('GET', '/api/assessments')).find(({ status }) => status === 'in_progress');
  const { findingRecords } = await ok('GET', `/api/assessments/${id}/contents`);
  await ok('PUT', `/api/assessments/${id}/plan/${findingRecords[0].id}`, { owner: 'Someone new' });

  const later = await after(12);
  expect([await later.asOf(-1), await later.asOf(0), await later.asOf(9)]).toEqual(before);
  expect((await later.asOf(10))['risk-analysis'].shown).toContain('The inventory lists 1 system in use.');
});
