import { pointToTrash } from '../../../functions/documents/pointers';
import { fileIdOf, isTrash, liveFiles, newTrashRow, type Row, type TrashRow } from '../../../functions/documents/rows';
import { withAudit } from '../../../functions/lib/audit/audit';
import type { StoredAuditRecord } from '../../../functions/lib/audit/records';
import type { Operator } from '../operator';
import { isAction } from './access-history';
import { actorOf } from './recover-file';
import type { Report } from './report';

/** Rebuilds the trash row that a deletion wrote. It hid the version that the record names, and all older ones. */
async function rebuildTrashRow(
  operator: Operator,
  rows: Row[],
  deletion: StoredAuditRecord,
  newestId: string,
): Promise<TrashRow[]> {
  const newest = rows.find((row) => row.kind === 'version' && row.versionId === newestId);
  if (newest?.kind !== 'version') return [];
  const live = liveFiles(rows.filter(({ pk }) => pk === newest.pk)).get(fileIdOf(newest)) ?? [];
  const ids = live.map(({ versionId }) => versionId);
  if (!ids.includes(newestId)) return [];
  const versionIds = ids.slice(0, ids.indexOf(newestId) + 1);
  const deletedBy = await actorOf(operator, deletion);
  // The file gets the full time in the trash again, so that reconciling never causes a purge.
  return [newTrashRow(newest, { versionIds, deletedAt: deletion.at, deletedBy }, Date.now())];
}

/** The rows after applying each deletion and restore in `history`, which is oldest first. */
async function replay(operator: Operator, stored: Row[], history: StoredAuditRecord[]): Promise<Row[]> {
  let rows = stored;
  for (const record of history) {
    const { action, outcome, at, targets = [] } = record;
    if (isAction(action, 'documents.delete') && outcome === 'succeeded')
      for (const id of targets) rows = [...rows, ...(await rebuildTrashRow(operator, rows, record, id))];
    // A restore with no known outcome counts, because wrongly keeping a file is the smaller harm.
    if (isAction(action, 'documents.restore') && outcome !== 'refused')
      rows = rows.filter((row) => !(isTrash(row) && at >= row.deletedAt && row.versionIds.includes(targets[0] ?? '')));
  }
  return rows;
}

/**
 * Brings a practice's trash up to date. Otherwise the worker would purge a file that has left it since the restore
 * point, and a file that was withdrawn since, such as one delivered to the wrong practice, would be on show again.
 */
export async function replayTrash(
  operator: Operator,
  rows: Row[],
  history: StoredAuditRecord[],
  report: Report,
): Promise<void> {
  const [before, after] = [rows.filter(isTrash), (await replay(operator, rows, history)).filter(isTrash)];
  for (const trashRow of before.filter((each) => !after.includes(each))) {
    const subject = { practice: trashRow.practice, targets: trashRow.versionIds.slice(-1) };
    await withAudit(operator, 'documents.restore', subject, () => operator.table.delete(trashRow));
    report.done(`${trashRow.practice}: the file ${subject.targets[0]} is out of the trash again.`);
  }
  for (const trashRow of after.filter((each) => !before.includes(each))) {
    const subject = { practice: trashRow.practice, targets: trashRow.versionIds.slice(-1) };
    await pointToTrash(operator.table, [trashRow]);
    await withAudit(operator, 'documents.delete', subject, () => operator.table.put(trashRow));
    report.done(`${trashRow.practice}: the file ${subject.targets[0]} is in the trash again.`);
  }
}
