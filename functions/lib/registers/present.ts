import { derivedId } from '../ids';
import { logFailure } from '../log';
import { toCachedJson } from '../store/cached-json';
import { peekSummary, readSummary, type SummaryCache, trackWrites } from '../store/summaries';
import { partitionOf } from './items';
import { readRecords } from './record-set';
import type { ListEditor, PresentPart, StoreRef } from './store';

// A record's key never changes, so its partition also holds the trash and all that is over. What other screens need of
// a store is therefore cached in one item. Writers fill that, so a reader needs no right to write.

function cacheKey(ref: StoreRef): SummaryCache<string> {
  return { pk: `${partitionOf(ref)}#present`, sk: 'summary', practice: ref.practiceId };
}

/** A new field is a new version, since older records must read it as empty. */
function versionOf({ store }: StoreRef): string {
  return derivedId(store.present?.version, ...store.registers.map(({ fields }) => Object.keys(fields)));
}

/** The store's `present` part: one item, or else from all its records. */
export async function readPresent<Part>(ref: StoreRef & { store: { present: PresentPart<Part> } }): Promise<Part> {
  const { table } = ref;
  const present: PresentPart<Part> = ref.store.present;
  const json = await peekSummary(table, await table.get<SummaryCache<string>>(cacheKey(ref)), versionOf(ref));
  return json ? (JSON.parse(json) as Part) : present.of(await readRecords(ref));
}

async function fillCache(ref: StoreRef, present: PresentPart): Promise<void> {
  const cache = (await ref.table.get<SummaryCache<string>>(cacheKey(ref))) ?? cacheKey(ref);
  await readSummary(ref.table, cache, versionOf(ref), async () => toCachedJson(present.of(await readRecords(ref))));
}

/** Runs a change with an editor whose writes invalidate every cache of the store. All changes go through this. */
export async function withTrackedWrites<Result>(
  editor: ListEditor,
  change: (tracked: ListEditor) => Promise<Result>,
): Promise<Result> {
  const { store, practiceId } = editor;
  const table = store.trackWrites?.(editor.table, practiceId) ?? editor.table;
  if (!store.present) return change({ ...editor, table });
  const result = await change({ ...editor, table: trackWrites(table, cacheKey(editor), { dependsOn: () => true }) });
  await fillCache(editor, store.present).catch((error: unknown) => logFailure('A summary was not cached', error));
  return result;
}
