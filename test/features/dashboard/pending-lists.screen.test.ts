import { expect, test } from 'vitest';
import { WORK_MS } from '../../../functions/lib/store/in-time';
import { range } from '../../firm/seeded';
import { newTemplate } from '../../support/assessments';
import { region } from '../../support/page-helpers';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack, travel } from '../../support/stack';
import { onWrite } from '../../support/writes';
import { VENDOR_FACTS } from '../incidents/vendor-breach-client';

const stack = await testStack();
const { table } = stack.platform;
const admin = await stack.as('admin');
const harbor = await table.get({ pk: 'GROUPS', sk: 'client_harbor' });
const { id: templateId } = await newTemplate(admin, 1);
// More than any list works out at once.
const ids = range(18).map((index) => `slow${index + 10}`);
for (const id of ids) {
  await table.put({ ...harbor, sk: `client_${id}`, groupName: `client_${id}`, description: `Clinic ${id}` });
  await admin.ok('POST', '/api/assessments', { clientGroup: id, templateId });
}
await admin.ok('POST', '/api/scope/slow27/vendors', { name: 'Late Lab' });
const { vendors } = await admin.ok('GET', '/api/vendors?search=Late+Lab');
await admin.ok('POST', '/api/vendor-breaches', { ...VENDOR_FACTS, listingId: vendors[0].id });

async function outdate(pk) {
  for (const cache of await table.list(pk)) await table.patch(cache, { version: 'of old' });
}

/** Makes working out any of these caches use up the time of a screen's request, and wait for `gate`. */
function slowDown(pk, gate = (_item) => Promise.resolve()) {
  onWrite(stack, async (item, write) => {
    if (item.pk === pk) {
      await gate(item);
      travel(WORK_MS.screen + 1);
    }
    return write();
  });
}

/** A call whose time is up once it has worked out the first of these caches. */
async function callSlowly(path, pk) {
  const end = onWrite(stack, (item, write) => {
    if (item.pk === pk) {
      end();
      travel(WORK_MS.completeList + 1);
    }
    return write();
  });
  return admin.call('GET', path).finally(end);
}

test.each([
  ['/api/assessments/page?view=current', 'SUMMARIES#overview'],
  ['/api/assessments/page?view=all', 'SUMMARIES#assessments'],
  ['/api/vendors?page=1', 'SUMMARIES#vendors'],
  ['/api/vendor-breaches?page=1', 'SUMMARIES#vendors'],
])('%s is complete, is refused, or says what it lacks to a caller that allows that', async (path, pk) => {
  const complete = await admin.ok('GET', path);
  await outdate(pk);
  expect(await callSlowly(path, pk)).toMatchObject({ status: 503, body: { code: 'figures_pending' } });

  await outdate(pk);
  const ask = async () => (await callSlowly(`${path}&allowPending=true`, pk)).body;
  let answer = await ask();
  expect(answer.pendingCount).toBeGreaterThan(0);
  expect(complete.assessments ?? []).toEqual(expect.arrayContaining(answer.assessments ?? []));
  expect(answer.vendors ?? answer.breaches ?? []).toEqual([]);
  while (answer.pendingCount) {
    const before = answer.pendingCount;
    answer = await ask();
    expect(answer.pendingCount ?? 0).toBeLessThan(before);
  }
  expect(answer).toEqual(complete);
});

test('the list of all assessments is complete or is refused', async () => {
  const complete = await admin.ok('GET', '/api/assessments');
  await outdate('SUMMARIES#assessments');
  expect((await callSlowly('/api/assessments', 'SUMMARIES#assessments')).body.code).toBe('figures_pending');
  expect(await admin.ok('GET', '/api/assessments')).toEqual(complete);
});

test('a consultant is told nothing of other practices’ pending figures', async () => {
  const consultant = await stack.newConsultant(ids.slice(0, -1));
  const { totalCount } = await consultant.ok('GET', '/api/assessments/page');
  await table.patch({ pk: 'SUMMARIES#overview', sk: 'slow27' }, { version: 'of old' });
  await table.patch({ pk: 'SUMMARIES#overview', sk: 'slow10' }, { version: 'of old' });
  slowDown('SUMMARIES#overview');
  const answer = await consultant.ok('GET', '/api/assessments/page?allowPending=true');
  expect([answer.totalCount, answer.pendingCount]).toEqual([totalCount, undefined]);
  expect((await table.get({ pk: 'SUMMARIES#overview', sk: 'slow27' })).version).toBe('of old');
});

test('Client Assessments says that figures are pending, claims no total meanwhile, and fills in by itself', async () => {
  const { promise, resolve } = Promise.withResolvers();
  await outdate('SUMMARIES#overview');
  slowDown('SUMMARIES#overview', ({ sk }) => (sk === 'slow18' ? promise : undefined));
  const page = newPage(stack);
  await openAs(page, 'admin', '/client-assessment-management');
  const main = page.getByRole('main');
  await expect(main).toContainText(/Working out the figures of \d+ practices/);
  await expect(main).toContainText('Clinic slow10');
  await expect(main).not.toContainText(/No assessments here|\d assessments/);
  resolve();
  await expect(main).toContainText('Clinic slow27');
  await expect(main).not.toContainText('Working out');
});

test('Vendors waits for every practice’s figures', async () => {
  await outdate('SUMMARIES#vendors');
  slowDown('SUMMARIES#vendors');
  const page = newPage(stack);
  await openAs(page, 'admin', '/vendors');
  await expect(region(page, 'All vendors')).toContainText('Late Lab');
  await expect(region(page, 'Breaches at vendors')).toContainText('Late Lab');
});
