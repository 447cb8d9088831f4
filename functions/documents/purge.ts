import pMap from 'p-map';
import { DAY_MS, HOUR_MS, limits } from '../../shared/api/limits';
import { withAudit } from '../lib/audit/audit';
import { inTurns } from '../lib/lists';
import type { Platform } from '../lib/platform';
import { RUN_MS, runEach } from '../lib/run-each';
import { deleteObjects } from './objects';
import { uploadPointer, versionsIndex } from './pointers';
import { resolveUploads } from './resolve-uploads';
import {
  DUE,
  fileIdOf,
  isDelivery,
  isPinned,
  isVersion,
  namePrefixOfKey,
  type Row,
  type TrashRow,
  type VersionRow,
} from './rows';
import { settingsAmong } from './settings';
import { UPLOAD_TIMEOUT_MS } from './uploads';

/** The purge waits this long past a deadline, so that it cannot race with a restore that began in time. */
const GRACE_MS = HOUR_MS;

/** Whether a record needs the version. Release 0.1.0 did not set `citedBy` on acknowledged versions. */
function isRetained({ citedBy, acknowledged }: VersionRow): boolean {
  return Boolean(citedBy?.length) || acknowledged !== undefined;
}

/** A pointer holds the hash of a name, so none may outlast its version. A request that broke off can have left others. */
async function removePointers({ table }: Platform, { pk, versionId }: VersionRow): Promise<void> {
  for (const pointer of await table.listIndexed(versionsIndex(pk), versionId, versionId)) await table.delete(pointer);
}

/** Permanently deletes a version unless a record needs it. Returns whether it did. */
async function destroy(platform: Platform, row: VersionRow): Promise<boolean> {
  if (isRetained(row)) return false;
  if (!(await platform.table.replace(row, { ...row, purging: true }))) return false;
  await deleteObjects(platform, row);
  await removePointers(platform, row);
  await platform.table.delete(row);
  return true;
}

/** A label can name a patient, so it goes with its file's last version. A restriction stays: an upload may be relying on it. */
async function forgetLabels({ table }: Platform, { pk, sk }: TrashRow): Promise<void> {
  const rows = await table.list<Row>(pk, namePrefixOfKey(sk));
  const inUse = new Set(rows.filter(isVersion).map(fileIdOf));
  for (const row of settingsAmong(rows).values()) {
    if (inUse.has(row.fileId)) continue;
    await (row.isRestricted ? table.replace(row, { ...row, label: undefined }) : table.deleteUnchanged(row));
  }
}

async function emptyTrash(platform: Platform, trashRow: TrashRow): Promise<void> {
  const rows = await platform.table.list<VersionRow>(trashRow.pk, `${namePrefixOfKey(trashRow.sk)}version#`);
  const versions = rows.filter((row) => trashRow.versionIds.includes(row.versionId));
  const targets = versions.filter((row) => !isRetained(row)).map((row) => row.versionId);
  async function destroyAll(): Promise<boolean> {
    const results = await pMap(versions, (row) => destroy(platform, row), { concurrency: 1 });
    return results.every(Boolean);
  }
  const allGone =
    targets.length > 0
      ? await withAudit(platform, 'documents.purge', { practice: trashRow.practice, targets }, destroyAll)
      : versions.length === 0;
  if (allGone) {
    await forgetLabels(platform, trashRow);
    return platform.table.delete(trashRow);
  }
  // The trash row keeps a cited version hidden, so it stays and is checked again later.
  const nextCheck = new Date(Date.now() + limits.trashDays * DAY_MS).toISOString();
  await platform.table.replace(trashRow, { ...trashRow, gsi1sk: nextCheck });
}

/** Empties expired trash, and completes or removes unconfirmed uploads. A delivery is completed early, for its mail. */
export async function purgeDocuments(platform: Platform): Promise<void> {
  const { table } = platform;
  const deadline = Date.now() + RUN_MS;
  const isExpired = ({ gsi1sk = '' }: Row): boolean => Date.parse(gsi1sk) <= Date.now() - GRACE_MS;
  async function purgeRow(listed: Row): Promise<void> {
    const row = await table.get<Row>(listed);
    if (row?.gsi1pk !== DUE || row.kind === 'settings') return;
    if (row.kind === 'trash') return isExpired(row) ? emptyTrash(platform, row) : undefined;
    const [found] = await resolveUploads(platform, [row]);
    if (!isExpired(row) || found?.kind !== 'version' || isPinned(found)) return;
    // Deletes only this row's own pointer, since a late retry may be writing the row again.
    if (await table.deleteUnchanged(row)) await table.delete(uploadPointer(row));
  }
  const listed = await table.listIndexed<Row>(DUE, '0', new Date(Date.now() + UPLOAD_TIMEOUT_MS).toISOString());
  const isMailed = (row: Row): boolean => row.kind === 'version' && isDelivery(row);
  // A practice's thousands of deleted files take several runs, and must hold up no mail and no other practice.
  const due = inTurns(
    [...listed.filter(isMailed), ...listed.filter((row) => isExpired(row) && !isMailed(row))],
    ({ practice }) => practice,
  );
  const errors = await runEach(due, purgeRow, { failure: 'A purge step failed', deadline });
  if (errors.length > 0) throw new Error(`${errors.length} purge steps failed; the next run repeats them.`);
}
