import { HeadObjectCommand, type ObjectVersion } from '@aws-sdk/client-s3';
import { pointToUpload, withIndexEntry } from '../../../functions/documents/pointers';
import { panelPartition, type Row, rowKey, UNVERSIONED, type VersionRow } from '../../../functions/documents/rows';
import { saveSettings } from '../../../functions/documents/settings';
import { userKey, type UserRecord } from '../../../functions/lib/access/directory';
import { withAudit } from '../../../functions/lib/audit/audit';
import type { StoredAuditRecord } from '../../../functions/lib/audit/records';
import { ignoreErrors } from '../../../functions/lib/errors';
import type { Platform } from '../../../functions/lib/platform';
import { bucketParams, listVersions } from '../../../functions/lib/store/buckets';
import { contentTypeOf } from '../../../shared/text/file-names';
import { describeError } from '../describe-error';
import type { Operator } from '../operator';
import { fileRows, type Practice } from '../practices/practice';
import { isAction } from './access-history';
import { restrictedVersions } from './replay-restrictions';
import type { Report } from './report';

const EXTENSIONS = ['pdf', 'docx', 'xlsx', 'pptx', 'doc', 'xls', 'ppt', 'rtf', 'txt', 'html', 'jpg', 'png'];

export async function actorOf(
  { table }: Operator,
  record: StoredAuditRecord | undefined,
): Promise<VersionRow['uploadedBy']> {
  const user = record && (await table.get<UserRecord>(userKey(record.actor)));
  const username = user?.username ?? 'unknown';
  return { sub: record?.actor ?? '', username, name: user?.name || username };
}

/** The replaced table is damaged somewhere, so its row is trusted only if it agrees with its own key. */
function isIntact(row: Row, { id, bucket }: Practice): row is VersionRow {
  if (row.kind !== 'version' || row.practice !== id || row.bucket !== bucket || !row.uploadedBy) return false;
  return row.sk === rowKey(row.pk, row.fileName, 'version', row.versionId).sk;
}

export interface KnownVersion {
  row: VersionRow;
  isRestricted: boolean;
}

/** What the stage's other tables know of a practice's files, by version id. */
export async function rowsInOtherTables(
  tables: Platform[],
  practice: Practice,
  report: Report,
): Promise<Map<string, KnownVersion>> {
  const found = new Map<string, KnownVersion>();
  for (const other of tables) {
    try {
      const rows = await fileRows(other, practice.id);
      const restricted = new Set(restrictedVersions(rows));
      for (const row of rows.filter((each) => isIntact(each, practice))) {
        const isRestricted = restricted.has(row) || found.get(row.versionId)?.isRestricted === true;
        found.set(row.versionId, { row, isRestricted });
      }
    } catch (error) {
      report.note(`${practice.id}: ${other.environment.TABLE_NAME} gave no file names. ${describeError(error)}`);
    }
  }
  return found;
}

/** Makes a row for an object that no table names. It may have been a delivery, but is listed as an upload. */
async function newRowForObject(
  operator: Operator,
  { id, bucket }: Practice,
  { Key: versionId = '', LastModified = new Date() }: ObjectVersion,
  contentType: string | undefined,
  history: StoredAuditRecord[],
): Promise<VersionRow> {
  const extension = EXTENSIONS.find((each) => contentTypeOf(`.${each}`) === contentType?.split(';')[0]);
  const day = LastModified.toISOString().slice(0, 10);
  const fileName = `Recovered ${day} ${versionId}${extension ? `.${extension}` : ''}`;
  const upload = history.find(
    ({ action, targets }) =>
      isAction(action, 'documents.upload', 'documents.upload-restricted') && targets?.includes(versionId),
  );
  return {
    ...rowKey(panelPartition(id, 'client'), fileName, 'version', versionId),
    kind: 'version',
    practice: id,
    bucket,
    versionId,
    fileName,
    uploadedBy: await actorOf(operator, upload),
    // An object that nobody uploaded may be a report. Its assessment may list it again, so it must not be purged.
    citedBy: upload ? undefined : ['reconcile'],
    requestedAt: LastModified.getTime(),
  };
}

/** Gives an object a row again (`known`, if another table has one). Returns its name, or undefined if it is gone. */
export async function recoverFile(
  operator: Operator,
  practice: Practice,
  object: ObjectVersion,
  { known, history, isRestricted }: { known?: VersionRow; history: StoredAuditRecord[]; isRestricted: boolean },
): Promise<string | undefined> {
  const { Key, VersionId = UNVERSIONED, Size = 0, LastModified = new Date() } = object;
  const read = new HeadObjectCommand({ ...bucketParams(operator, practice.bucket), Key, VersionId });
  const metadata = await ignoreErrors(['NotFound'], operator.s3.send(read));
  // A new bucket can answer 404 for an object that it lists.
  if (!metadata && (await listVersions(operator, practice.bucket, Key)).length === 0) return undefined;
  const noticedAt = known?.stored?.noticedAt ?? Date.now();
  const row: VersionRow = {
    ...(known ?? (await newRowForObject(operator, practice, object, metadata?.ContentType, history))),
    purging: undefined,
    stored: { s3VersionId: VersionId, size: Size, at: LastModified.toISOString(), noticedAt },
  };
  await withAudit(operator, 'operator.recover-file', { practice: practice.id, targets: [row.versionId] }, async () => {
    if (isRestricted) await saveSettings(operator.table, row, { isRestricted });
    await pointToUpload(operator.table, row);
    await operator.table.replace(undefined, withIndexEntry(row));
  });
  return row.fileName;
}
