import type { RecordItem } from './items';
import { readRecords } from './record-set';
import type { ListEditor } from './store';
import { moveToTrash } from './versions';

/** Deletes what a write added past the limit, and returns it. Two writers can both have seen free space. */
export async function removeExcess(editor: ListEditor, added: RecordItem[]): Promise<RecordItem[]> {
  if (added.length === 0) return [];
  const records = await readRecords(editor);
  const excess = records.size - editor.store.limit;
  const removed = [];
  for (const item of excess > 0 ? added.slice(-excess) : []) {
    const isRestored = item.previous !== undefined;
    if (await (isRestored ? moveToTrash(editor, records, item) : editor.table.deleteUnchanged(item)))
      removed.push(item);
  }
  return removed;
}
