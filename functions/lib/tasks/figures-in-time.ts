import pMap from 'p-map';
import { dayIn } from '../../../shared/site/calendar';
import type { GroupRecord } from '../access/directory';
import type { Table } from '../store/table';
import type { FiguresOf, PracticeFigures } from './figures';

/** Those that are under way when the time is up are finished, so more would lengthen the wait. */
const AT_ONCE = 4;

class OutOfTimeError extends Error {}

/** A cache that holds needs only `getRevision`. Working one out begins with one of these reads. */
function withoutRecords(table: Table): Table {
  const refuse = (): Promise<never> => Promise.reject(new OutOfTimeError());
  const reads = { get: refuse, getMany: refuse, list: refuse, listPageBackwards: refuse };
  return Object.assign(Object.create(table) as Table, reads);
}

/**
 * Each practice's figures, without those that there was no time to work out: every cache can be out of date at once, as
 * after an upgrade. What is worked out is cached, so the next call gets further. Archived practices come last.
 */
export async function figuresInTime(
  table: Table,
  figuresOf: FiguresOf,
  groups: [practiceId: string, group: GroupRecord][],
  milliseconds: number,
): Promise<Map<string, PracticeFigures>> {
  const deadline = Date.now() + milliseconds;
  const found = new Map<string, PracticeFigures>();
  async function read([practiceId, { timeZone }]: (typeof groups)[number]): Promise<void> {
    try {
      const reader = Date.now() > deadline ? withoutRecords(table) : table;
      found.set(practiceId, await figuresOf(practiceId, dayIn(timeZone), reader));
    } catch (error) {
      if (!(error instanceof OutOfTimeError)) throw error;
    }
  }
  const activeFirst = groups.toSorted(([, a], [, b]) => Number(Boolean(a.archivedAt)) - Number(Boolean(b.archivedAt)));
  await pMap(activeFirst, read, { concurrency: AT_ONCE });
  return found;
}
