import pMap from 'p-map';
import { formatCount } from '../../../shared/text/format';
import { ApiError } from '../errors';
import type { Table } from './table';

// Every practice's caches can be out of date at once, as after an upgrade, and one request cannot work them all out.
// What it does work out is cached, so the next gets further.

/** How long a request goes on working out figures. A person waits for the screen's, and a request may take 29 seconds. */
export const WORK_MS = { screen: 2000, completeList: 15_000 };

/** Entries that are under way at the deadline are finished, so more at once would lengthen the wait. */
const AT_ONCE = 4;

/** Gives one entry's cached value, and reads through `table` to work it out if the cache does not hold. */
type Resolve<Entry, Result> = (entry: Entry, table: Table) => Promise<Result>;

class OutOfTimeError extends Error {}

/** A table that refuses to read records, so no cache can be filled. A valid cache needs only `getRevision`. */
function withoutRecords(table: Table): Table {
  const refuse = (): Promise<never> => Promise.reject(new OutOfTimeError());
  const reads = { get: refuse, getMany: refuse, list: refuse, listPageBackwards: refuse };
  return Object.assign(Object.create(table) as Table, reads);
}

/** Resolves the entries, in their order. After `milliseconds`, those whose caches do not hold are left pending. */
export async function resolveInTime<Entry, Result>(
  table: Table,
  entries: Entry[],
  resolve: Resolve<Entry, Result>,
  { milliseconds, concurrency = AT_ONCE }: { milliseconds: number; concurrency?: number },
): Promise<{ results: Result[]; pending: Entry[] }> {
  const deadline = Date.now() + milliseconds;
  const pending: Entry[] = [];
  async function attempt(entry: Entry): Promise<Result[]> {
    try {
      return [await resolve(entry, Date.now() > deadline ? withoutRecords(table) : table)];
    } catch (error) {
      if (!(error instanceof OutOfTimeError)) throw error;
      pending.push(entry);
      return [];
    }
  }
  return { results: (await pMap(entries, attempt, { concurrency })).flat(), pending };
}

export function figuresPending(practiceCount: number): ApiError {
  const message = `The figures of ${formatCount(practiceCount, 'practice')} are still being worked out. Ask again: each call gets further.`;
  return new ApiError(503, 'figures_pending', message);
}

/** `resolveInTime` for a request's list, which is complete or is refused unless the caller sent `allowPending`. */
export async function listInTime<Entry extends { practice: string }, Result>(
  table: Table,
  entries: Entry[],
  resolve: Resolve<Entry, Result>,
  { allowPending, concurrency }: { allowPending?: boolean; concurrency?: number },
): Promise<{ results: Result[]; pendingCount?: number }> {
  const milliseconds = allowPending ? WORK_MS.screen : WORK_MS.completeList;
  const { results, pending } = await resolveInTime(table, entries, resolve, { milliseconds, concurrency });
  const pendingCount = new Set(pending.map(({ practice }) => practice)).size;
  if (pendingCount === 0) return { results };
  if (!allowPending) throw figuresPending(pendingCount);
  return { results, pendingCount };
}
