import { derivedId } from '../ids';
import { fillPresentCache, type PresentCache, readPresentCache, trackPresentCache } from '../store/present-cache';
import { partitionOf } from './items';
import { readRecords } from './record-set';
import type { ListEditor, PresentPart, StoreRef } from './store';

function cacheOf<Part>(ref: StoreRef, present: PresentPart<Part>): PresentCache<Part> {
  return {
    partition: partitionOf(ref),
    practice: ref.practiceId,
    // Adding a field changes the cache's version, since older records must read it as empty.
    version: derivedId(present.version, ...ref.store.registers.map(({ fields }) => Object.keys(fields))),
    compute: async () => present.of(await readRecords(ref)),
  };
}

/** The store's `present` part: one item, or else from all its records. */
export function readPresent<Part>(ref: StoreRef & { store: { present: PresentPart<Part> } }): Promise<Part> {
  return readPresentCache(ref.table, cacheOf<Part>(ref, ref.store.present));
}

/** Runs a change with an editor whose writes invalidate every cache of the store. All changes go through this. */
export async function withTrackedWrites<Result>(
  editor: ListEditor,
  change: (tracked: ListEditor) => Promise<Result>,
): Promise<Result> {
  const { store, practiceId } = editor;
  const table = store.trackWrites?.(editor.table, practiceId) ?? editor.table;
  if (!store.present) return change({ ...editor, table });
  const cache = cacheOf(editor, store.present);
  const result = await change({ ...editor, table: trackPresentCache(table, cache) });
  await fillPresentCache(editor.table, cache);
  return result;
}
