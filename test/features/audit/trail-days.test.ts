import fc from 'fast-check';
import pMap from 'p-map';
import { expect, test, vi } from 'vitest';
import { searchTrail } from '../../../functions/audit/search-trail';
import { PROGRESS_KEY } from '../../../functions/audit/trail-days';
import { auditItems, practicesOf } from '../../../functions/lib/audit/records';
import { closeAuditGap } from '../../../infra/ops/restore/audit-gap';
import { DAY_MS, MINUTE_MS } from '../../../shared/api/limits';
import { auditRoutes } from '../../../shared/audit/routes';
import { testStack } from '../../support/stack';

const stack = await testStack();
const { platform } = stack;
const midnight = Math.floor(Date.now() / DAY_MS) * DAY_MS;

const actor = fc.constantFrom('ann', 'bob', 'cy');
const outcome = fc.constantFrom('succeeded', 'refused', 'failed', 'attempted');
const practice = fc.constantFrom('north', 'south', undefined);
const time = fc.oneof(
  fc.integer({ min: 0, max: 120 }).map((minutes) => Date.now() - minutes * MINUTE_MS),
  fc
    .tuple(fc.integer({ min: 0, max: 800 }), fc.constantFrom(0, 1, 5000))
    .map(([days, ms]) => midnight - days * DAY_MS - ms),
);
const records = fc
  .sample(fc.record({ actor, outcome, practice, time, isShared: fc.boolean() }), { seed: 1, numRuns: 250 })
  .map(({ time: at, isShared, ...rest }, index) => ({
    ...rest,
    id: String(index).padStart(32, '0'),
    at: new Date(at).toISOString(),
    action: 'documents.download',
    otherPractices: isShared && rest.practice === 'north' ? ['south'] : [],
  }))
  .sort((a, b) => (a.at + a.id < b.at + b.id ? 1 : -1));
const items = records.flatMap((record) => auditItems(platform, record));
await pMap(items, (item) => platform.table.put(item), { concurrency: 16 });

async function search(practices, filter, pageSize = 20) {
  const found = [];
  let cursor;
  do {
    const page = await searchTrail(
      platform,
      practices,
      auditRoutes['GET /api/audit'].query.parse({ ...filter, cursor }),
      pageSize,
    );
    found.push(...page.items.map(({ id }) => id));
    cursor = page.next;
  } while (cursor);
  return found;
}

async function expectEveryMatch() {
  for (const practices of ['all', ['south'], ['north', 'south']])
    for (const filter of [
      { actor: 'ann' },
      { actor: 'bob', outcome: 'attempted' },
      { actor: 'cy', outcome: 'succeeded' },
    ]) {
      const expected = records.filter(
        (record) =>
          Object.entries(filter).every(([name, value]) => record[name] === value) &&
          (practices === 'all' || practicesOf(record).some((id) => practices.includes(id))),
      );
      expect(await search(practices, filter)).toEqual(expected.map(({ id }) => id));
    }
}

test('a search finds every match before the job has run, after it broke off, and after it has finished', async () => {
  stack.fail(/PutItem/, { after: 10 });
  await expect(stack.services.audit.scheduled()).rejects.toThrow(/./);
  stack.heal();
  await expectEveryMatch();
  await stack.services.audit.scheduled();
  expect(await platform.table.get(PROGRESS_KEY)).toBeDefined();
  await expectEveryMatch();
});

test('a search that finds nothing reads only what is newer than the job’s last run', async () => {
  const read = vi.spyOn(platform.table, 'listPageBackwards');
  for (const practices of ['all', ['north']]) expect(await search(practices, { actor: 'nobody' })).toEqual([]);
  expect(await search(['sunrise'], { outcome: 'failed' })).toEqual([]);
  const { notedBefore } = await platform.table.get(PROGRESS_KEY);
  expect(new Set(read.mock.calls.map(([, { from }]) => from))).toEqual(new Set([notedBefore]));
  read.mockRestore();
});

test('a record that a restore brings back is found, although the job has passed its day', async () => {
  const late = { ...records.at(-1), id: 'f'.repeat(32), actor: 'dee' };
  await closeAuditGap(platform, [late]);
  expect(await search('all', { actor: 'dee' })).toEqual([late.id]);
});

test('a command that fails hours after its attempt was noted is found among the failures', async () => {
  const attempt = { ...records.at(-1), id: 'e'.repeat(32), practice: 'east', otherPractices: [], outcome: 'attempted' };
  await closeAuditGap(platform, [attempt]);
  for (const item of auditItems(platform, { ...attempt, outcome: 'failed' })) await platform.table.put(item);
  expect(await search(['east'], { outcome: 'failed' })).toEqual([attempt.id]);
});
