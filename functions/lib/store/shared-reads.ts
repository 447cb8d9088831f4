import type { Key, Table } from './table';

/**
 * Returns a table that makes each distinct read once, for work that asks several features the same things. It never
 * sees a later write, so a cache that is filled from it must have been read before it was made.
 */
export function sharingReads(table: Table): Table {
  const reads = new Map<string, Promise<unknown>>();
  function once<Result>(question: unknown[], read: () => Promise<Result>): Promise<Result> {
    const name = JSON.stringify(question);
    if (!reads.has(name)) reads.set(name, read());
    return reads.get(name) as Promise<Result>;
  }
  return Object.assign(Object.create(table) as Table, {
    get: ({ pk, sk }: Key) => once(['get', pk, sk], () => table.get({ pk, sk })),
    // Revisions are shared too, or a write could count as landed although the shared reads missed it.
    getRevision: ({ pk, sk }: Key) => once(['revision', pk, sk], () => table.getRevision({ pk, sk })),
    // Each caller gets its own array, since some sort it.
    list: async (...query: Parameters<Table['list']>) => [
      ...(await once(['list', ...query], () => table.list(...query))),
    ],
    getMany: async (...query: Parameters<Table['getMany']>) => [
      ...(await once(['many', ...query], () => table.getMany(...query))),
    ],
    listPageBackwards: (...query: Parameters<Table['listPageBackwards']>) =>
      once(['page', ...query], () => table.listPageBackwards(...query)),
  });
}
