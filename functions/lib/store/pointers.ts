import { logFailure } from '../log';
import type { Item, Key, Table } from './table';

// Pointers list some of a partition's items, such as the open ones, in a partition of their own. Unlike the index, they
// do not lag. A pointer is written before its item and removed after it has changed, so a write that breaks off can
// leave one too many and never one too few. Readers therefore check each against its item.

export interface Pointer extends Item {
  practice?: string;
  /** The item's sort key. */
  to: string;
}

/** Where an item is listed in its present state, if anywhere. No two items may have the same place. */
export type PointerOf<Stored> = (item: Stored) => (Key & { practice?: string }) | undefined;

function isSameKey(a: Key | undefined, b: Key | undefined): boolean {
  return a?.pk === b?.pk && a?.sk === b?.sk;
}

export async function writePointer<Stored extends Item>(
  table: Table,
  pointerOf: PointerOf<Stored>,
  item: Stored,
): Promise<void> {
  const key = pointerOf(item);
  if (key) await table.put<Pointer>({ ...key, to: item.sk });
}

/** Returns a table whose `replace` and `modify` move an item's pointer. Write only items of that kind through it. */
export function trackPointers<Stored extends Item>(table: Table, pointerOf: PointerOf<Stored>): Table {
  return table.withWriteHook(async ({ seen, item }, write) => {
    const left = seen && pointerOf(seen as Stored);
    if (isSameKey(left, pointerOf(item as Stored))) return write();
    // The old pointer is read before the write, so it is not deleted if someone rewrites it meanwhile.
    const [old] = await Promise.all([left && table.get(left), writePointer(table, pointerOf, item as Stored)]);
    const result = await write();
    if (result && old)
      await table.deleteUnchanged(old).catch((error: unknown) => logFailure('A pointer was not removed', error));
    return result;
  });
}

/** The items of the partition `pk` that are still where these pointers list them, in the pointers' order. */
export async function followPointers<Stored extends Item>(
  table: Table,
  pk: string,
  pointers: Pointer[],
  pointerOf: PointerOf<Stored>,
): Promise<Stored[]> {
  const sortKeys = pointers.map(({ to }) => to);
  const items = new Map((await table.getMany<Stored>(pk, sortKeys)).map((item) => [item.sk, item]));
  return pointers.flatMap((pointer) => {
    const item = items.get(pointer.to);
    return item && isSameKey(pointerOf(item), pointer) ? [item] : [];
  });
}
