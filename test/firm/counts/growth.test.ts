import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import * as z from 'zod';
import { addBulk } from '../bulk';
import { inMemory } from '../../support/storage';
import { calendarOf, openFirm } from '../open-firm';
import { SMALL } from '../sizes';
import { JOINED, playYear } from '../story';
import { countReads, grownPartitions } from './count-reads';
import { EXCUSED, MAY_GROW } from './exceptions';
import { listReads, readRoutes, readsOf } from './reads';
import { STILL_GROWING } from './still-growing';

/** The first year fills a page of this size, so a list that is paged does not grow. */
const PAGE_SIZE = 2;
/** One item can grow too, as a list of editions does. */
const MOST_BYTES = 1.1;

const dataDir = mkdtempSync(join(tmpdir(), 'gcf-test-'));
const calendar = calendarOf(2);
const firm = await calendar[0].on(JOINED, () => openFirm(dataDir, { storage: inMemory() }));
afterAll(async () => {
  await firm.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

async function measure() {
  const tasks = await (await firm.signIn('harbor-doctor')).call('GET', '/api/todo/harbor');
  const reads = (await listReads(firm, PAGE_SIZE)).filter(({ mayGrow }) => process.env.FULL_SIZE || !mayGrow);
  return { openWork: tasks.map(({ kind }) => kind).sort(), reads, counts: await countReads(firm, reads) };
}

const years = [];
for (const year of calendar) {
  await playYear(firm, year, { size: SMALL, seed: 1 });
  await addBulk(firm, year, { size: SMALL, seed: 1 });
  years.push(await year.on(0, measure));
}
const [first, second] = years;

test('both years end with the same open work', () => {
  expect(first.openWork.length).toBeGreaterThan(8);
  expect(second.openWork).toEqual(first.openWork);
});

function grows({ name, mayGrow }) {
  const [before, after] = [first.counts.get(name), second.counts.get(name)];
  return !mayGrow && (after.items > before.items || after.bytesRead > MOST_BYTES * before.bytesRead);
}
const growing = second.reads.filter(grows).map(({ name }) => name);

test('no screen’s request reads more after another year of closed history', () => {
  const withCause = (name) => [name, ...grownPartitions(first.counts.get(name), second.counts.get(name))].join(' ');
  expect(growing.filter((name) => !STILL_GROWING.includes(name)).map(withCause)).toEqual([]);
});

test('each read that is listed as growing still does', () => {
  expect(STILL_GROWING.filter((name) => !growing.includes(name))).toEqual([]);
});

test('a read route that has no sample and no excuse is refused', () => {
  expect(() => readsOf(['GET /api/new/{id}', {}], {})).toThrow('is not measured');
  expect(() => readsOf(['POST /api/new', { body: z.object({}) }], {})).toThrow('is not measured');
});

test('each exception is for a route that exists', () => {
  const unused = [...EXCUSED, ...MAY_GROW].filter(([pattern]) => !readRoutes.some(([key]) => pattern.test(key)));
  expect(unused).toEqual([]);
});
