import { limits } from '../../shared/api/limits';
import type { FileEntry, NamedFile, NamedVersion, TrashEntry } from '../../shared/documents/schemas';
import { compareText } from '../../shared/text/format';
import { ApiError } from '../lib/errors';
import { requireListFits } from '../lib/http/list-parts';
import { chunk } from '../lib/lists';
import { writeAll } from '../lib/store/write-rows';
import { toEntries } from './entries';
import type { FilePanel } from './file-panel';
import { fileNotFound, LiveFiles } from './live-files';
import { cancelMail } from './notices';
import { pointToTrash, trashPartition, type TrashPointer } from './pointers';
import { readPointed } from './read-rows';
import { isStored, isTrash, newTrashRow, type Row, type TrashRow } from './rows';
import { settingsAmong } from './settings';

/** An item holds 400 KB. A file with more versions than this goes to the trash as several entries. */
const VERSIONS_PER_TRASH_ROW = 10_000;

/** A contributor cannot restore a deletion that also took somebody else's version. */
function restorable({ isOwnOnly }: FilePanel, rows: Row[]): TrashRow[] {
  const now = new Date().toISOString();
  const seen = new Set(rows.filter(isStored).map(({ versionId }) => versionId));
  return rows
    .filter(isTrash)
    .filter((row) => row.restorableUntil > now && (!isOwnOnly || row.versionIds.every((id) => seen.has(id))));
}

function trashEntries(panel: FilePanel, rows: Row[]): TrashEntry[] {
  const settings = settingsAmong(rows);
  const stored = new Map(rows.filter(isStored).map((row) => [row.versionId, row]));
  return restorable(panel, rows).flatMap(({ versionIds, deletedAt, deletedBy, restorableUntil }) =>
    toEntries(
      versionIds.flatMap((id) => stored.get(id) ?? []),
      settings,
    )
      .slice(-1)
      .map((newest) => ({ ...newest, deletedAt, deletedBy: deletedBy.name, restorableUntil })),
  );
}

export async function listTrash(panel: FilePanel, part?: string): Promise<TrashEntry[]> {
  const { platform, partition } = panel;
  const rows = await readPointed(platform, { partition, part }, async () => {
    const pointers = await platform.table.listRange<TrashPointer>(
      trashPartition(partition),
      new Date().toISOString(),
      '~',
    );
    return pointers.flatMap(({ namePrefixes }) => namePrefixes);
  });
  const entries = trashEntries(panel, panel.visible(rows));
  entries.sort((a, b) => compareText(b.deletedAt, a.deletedAt));
  return requireListFits(entries, part);
}

/** Refuses the whole list if a file is unknown. One already in the trash is fine, so a retry succeeds. */
export async function moveToTrash(panel: FilePanel, wanted: (string | NamedFile)[]): Promise<{ deleted: string[] }> {
  const queries = wanted.map((each): NamedFile => (typeof each === 'string' ? { FileName: each } : each));
  const names = [...new Set(queries.map(({ FileName }) => FileName))];
  const rows = await panel.rows(names);
  const live = new LiveFiles(rows);
  const trashed = new Set(trashEntries(panel, rows).map((entry) => entry.fileName));
  const unknown = queries.find((query) => !live.toChange(query) && !trashed.has(query.FileName));
  if (unknown) throw fileNotFound(unknown.FileName);
  const files = [...new Set(queries.flatMap((query) => live.toChange(query) ?? []))];

  const now = Date.now();
  const deletion = { deletedAt: new Date(now).toISOString(), deletedBy: panel.person };
  const trashRows = files.flatMap(({ current: { fileName }, versions }) => {
    const file = { pk: panel.partition, practice: panel.context.practice.id, fileName };
    const ids = versions.map((row) => row.versionId);
    return chunk(ids, VERSIONS_PER_TRASH_ROW).map((versionIds) => newTrashRow(file, { ...deletion, versionIds }, now));
  });
  await panel.context.audit.begin({ targets: trashRows.flatMap((trashRow) => trashRow.versionIds.slice(-1)) });
  const { table } = panel.platform;
  await pointToTrash(table, trashRows);
  await writeAll(trashRows, (trashRow) => table.put(trashRow));
  await cancelMail(
    table,
    files.flatMap(({ versions }) => versions),
  );
  return { deleted: names };
}

/** Brings versions back. If the name was used again meanwhile, they join its history. */
export async function restore(
  panel: FilePanel,
  { FileName, VersionId }: NamedVersion,
): Promise<{ current: FileEntry }> {
  const rows = await panel.rows([FileName]);
  // Two simultaneous deletions can leave two trash rows for one version.
  const trashRows = restorable(panel, rows).filter((trashRow) => trashRow.versionIds.includes(VersionId));
  const restored = new LiveFiles(rows.filter((row) => !isTrash(row) || !trashRows.includes(row)));
  const [file] = restored.matching({ FileName, VersionId });
  if (!file) {
    const message = `'${FileName}' is not in the trash. Files stay there for ${limits.trashDays} days.`;
    throw new ApiError(404, 'file_not_found', message);
  }
  await panel.context.audit.begin({ targets: [VersionId] });
  await Promise.all(trashRows.map((trashRow) => panel.platform.table.delete(trashRow)));
  return { current: file.current };
}
