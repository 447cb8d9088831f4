import { expect, test } from 'vitest';
import { breachCountKey } from '../../../functions/incidents/breach/count-cache';
import { MINUTE_MS } from '../../../shared/api/limits';
import { officeDay } from '../../../shared/site/calendar';
import { range } from '../../firm/seeded';
import { region } from '../../support/page-helpers';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack, travel } from '../../support/stack';
import { undoMigration } from '../../support/unmigrated';
import { onWrite } from '../../support/writes';

const stack = await testStack();
const { table } = stack.platform;
const admin = await stack.as('admin');
const harbor = await table.get({ pk: 'GROUPS', sk: 'client_harbor' });
const ids = range(10).map((index) => `slow${index}`);
for (const id of ids)
  await table.put({ ...harbor, sk: `client_${id}`, groupName: `client_${id}`, description: `Clinic ${id}` });
await admin.ok('POST', '/api/requests/slow9', { documents: [{ name: 'Lease' }], dueDate: '2020-01-01' });
const complete = await admin.ok('GET', '/api/clients');

/** Outdates the figures of the ten, as an upgrade does. Working any out then uses up a request's time, and waits for `gate`. */
async function outdate(gate = (_item) => Promise.resolve()) {
  for (const id of ids) await table.patch({ pk: 'SUMMARIES', sk: id, practice: id }, { version: 'of old' });
  onWrite(stack, async (item, write) => {
    if (item.pk === 'SUMMARIES') {
      await gate(item);
      travel(MINUTE_MS / 3);
    }
    return write();
  });
}

test('a request that runs out of time names every practice, gives no figures that it lacks, and the next get further', async () => {
  await outdate();
  const first = await admin.ok('GET', '/api/dashboard/practices');
  expect(first.pending.at(-1)).toEqual({
    clientGroup: 'slow9',
    name: 'Clinic slow9',
    archived: false,
    consultants: [],
  });
  const pendingIds = first.pending.map(({ clientGroup }) => clientGroup);
  // Sunrise comes after them, and its caches hold.
  expect(pendingIds).not.toContain('sunrise');
  expect(first.rows).toEqual(complete.filter(({ clientGroup }) => !pendingIds.includes(clientGroup)));

  // The documented list is complete, or is refused.
  expect(await admin.call('GET', '/api/clients')).toMatchObject({ status: 503, body: { code: 'figures_pending' } });
  expect(await admin.ok('GET', '/api/dashboard/practices')).toEqual({ rows: complete, pending: [] });
});

test.each([
  ['/admindashboard?need=overdue', 'Practices', 'Its figures are being worked out', '1 request overdue'],
  ['/adminrequests', 'Outstanding', 'Their requests are not listed yet', '1 overdue'],
])('%s says which figures are pending, and fills in by itself', async (path, card, pendingText, figure) => {
  const { promise, resolve } = Promise.withResolvers();
  await outdate(({ sk }) => (sk === 'slow9' ? promise : undefined));
  const page = newPage(stack);
  await openAs(page, 'admin', path);
  await expect(region(page, card)).toContainText(/Working out the figures of \d practices/);
  await expect(region(page, card)).toContainText(pendingText);
  await expect(region(page, card)).not.toContainText(/No practices match|Nothing is outstanding/);
  resolve();
  await expect(region(page, card)).toContainText(figure);
  await expect(region(page, card)).not.toContainText(/working out|worked out/i);
});

test('breach counts that missed a write of release 0.2.0 are worked out anew', async () => {
  const attention = async () => (await admin.ok('GET', '/api/clients/slow0')).attention.join();
  await admin.ok('PUT', '/api/practices/slow0/profile', { mailingAddress: '1 Main St' });
  await attention();
  const before = await table.get(breachCountKey('slow0'));
  await admin.ok('POST', '/api/incidents/slow0', { title: 'Lost laptop', discoveredOn: officeDay() });
  await table.put(before);
  expect(await attention()).not.toContain('incident');
  const migrate = await undoMigration(stack, 'fresh-breach-counts', []);
  await migrate();
  expect(await attention()).toContain('1 incident to decide');
});
