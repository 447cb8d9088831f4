import { randomId } from '../ids';
import { logFailure } from '../log';
import type { Item, Key, Table } from './table';

// A summary holds figures that are computed from other items and cached, so that a list need not read those items.
//
// Before one of those items is written, the cached summary is removed and the write is listed as pending, with the
// item's key and the revision that the write expects. While the item has that revision, the write has not happened.
// Once it has another, the write has either succeeded or can no longer succeed. So readers compare revisions, and no
// timeout is involved.

/** The item that caches a summary. It is separate from the records, because every tracked write changes it. */
export interface SummaryCache<Summary = unknown> extends Item {
  practice: string;
  cachedSummary?: Summary;
  /** Names the rules that computed it. A summary of another version is computed again. */
  version?: string;
  /** Each is a `PendingWrite` as JSON. Empty, unless a write is under way or its Lambda died. */
  pendingWrites?: Set<string>;
  /** New whenever a write is listed or unlisted. */
  setRevision?: string;
}

interface PendingWrite extends Key {
  /** Absent when the write creates the item. */
  revision?: string;
}

/** A write that is listed as pending. */
interface ListedWrite<Cache extends SummaryCache> {
  /** The cache before the write was listed. */
  before: Cache | undefined;
  /** The summary before the write, unless another write was under way. */
  summary: Cache['cachedSummary'];
  /**
   * Call this once the write has succeeded or failed its condition. A write that knows what it made of `summary` passes
   * the result, which is cached unless anyone else has touched the cache meanwhile.
   */
  unlist: (updated?: Cache['cachedSummary']) => Promise<void>;
}

/** Drops the summary, and lists a write that is about to be made. */
export async function listWrite<Cache extends SummaryCache>(
  table: Table,
  key: SummaryCache,
  { seen, item }: { seen: Item | undefined; item: Item },
): Promise<ListedWrite<Cache>> {
  const pending: PendingWrite = { pk: item.pk, sk: item.sk, revision: seen?.revision };
  const setChange = { set: 'pendingWrites', member: JSON.stringify(pending), drop: 'cachedSummary' };
  const { before, revision } = await table.updateSet<Cache>(key, { ...setChange, action: 'ADD' });
  async function unlist(cachedSummary: unknown): Promise<void> {
    const updated = before && cachedSummary ? { ...before, cachedSummary, setRevision: randomId() } : undefined;
    if (updated && (await table.replace({ ...key, revision }, updated))) return;
    await table.updateSet(key, { ...setChange, action: 'DELETE' });
  }
  return {
    before,
    summary: before?.pendingWrites ? undefined : before?.cachedSummary,
    unlist: (updated) =>
      unlist(updated).catch((error: unknown) => logFailure('A finished write stays listed until the next read', error)),
  };
}

/** Returns a table whose conditional writes invalidate the summary. Write all that the summary depends on through it. */
export function trackWrites(
  table: Table,
  key: SummaryCache,
  { dependsOn }: { dependsOn: (item: Item) => boolean },
): Table {
  return table.withWriteHook(async ({ seen, item }, write) => {
    if (!dependsOn(item) && !(seen && dependsOn(seen))) return write();
    const { unlist } = await listWrite(table, key, { seen, item });
    // A write that throws stays listed, since it may still land.
    const result = await write();
    await unlist();
    return result;
  });
}

/** The pending writes that can still succeed. */
async function findUnfinishedWrites(
  table: Table,
  { pendingWrites = new Set() }: SummaryCache,
): Promise<{ member: string; key: Key; revision: string | undefined }[]> {
  const writes = await Promise.all(
    [...pendingWrites].map(async (member) => {
      const { revision, ...key } = JSON.parse(member) as PendingWrite;
      return (await table.getRevision(key)) === revision ? { member, key, revision } : [];
    }),
  );
  return writes.flat();
}

/** Differs after any tracked write, however it ends, and not when the summary is cached. Other caches can go by it. */
export async function writeState(table: Table, cache: SummaryCache): Promise<string> {
  return `${cache.setRevision}/${(await findUnfinishedWrites(table, cache)).length}`;
}

/** Makes each listed write fail its condition, by giving its item a new revision. */
export async function cancelPendingWrites(table: Table, cache: SummaryCache): Promise<void> {
  for (const { key, revision } of await findUnfinishedWrites(table, cache)) {
    const item = await table.get(key);
    if (item?.revision === revision) await table.replace(item, item ?? { ...key, practice: cache.practice });
  }
}

/** Returns the cached summary if it is valid, for a reader that may not write the cache. */
export async function peekSummary<Summary>(
  table: Table,
  cache: SummaryCache<Summary> | undefined,
  version: string,
): Promise<Summary | undefined> {
  if (!cache?.cachedSummary || cache.version !== version) return undefined;
  const hasNoneEnded = (await findUnfinishedWrites(table, cache)).length === (cache.pendingWrites?.size ?? 0);
  return hasNoneEnded ? cache.cachedSummary : undefined;
}

/** Returns the cached summary if it is valid. Otherwise computes it, and caches it unless a write began meanwhile. */
export async function readSummary<Summary>(
  table: Table,
  cache: SummaryCache<Summary>,
  version: string,
  compute: () => Promise<Summary>,
): Promise<Summary> {
  const unfinished = (await findUnfinishedWrites(table, cache)).map(({ member }) => member);
  const isValid = cache.version === version && unfinished.length === (cache.pendingWrites?.size ?? 0);
  if (cache.cachedSummary && isValid) return cache.cachedSummary;
  const cachedSummary = await compute();
  await table
    .replace(cache.revision ? cache : undefined, {
      ...cache,
      cachedSummary,
      version,
      pendingWrites: unfinished.length > 0 ? new Set(unfinished) : undefined,
    })
    .catch((error: unknown) => logFailure('A summary was not cached', error));
  return cachedSummary;
}
