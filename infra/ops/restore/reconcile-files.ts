import { HeadObjectCommand, type ObjectVersion } from '@aws-sdk/client-s3';
import { audited, type TrailRecord } from '../../../functions/lib/audit';
import { listObjects } from '../../../functions/documents/objects';
import {
  isStored,
  isTrash,
  liveFiles,
  panelPartition,
  type Row,
  rowKey,
  type VersionRow,
} from '../../../functions/documents/rows';
import { inBucket, listVersions } from '../../../functions/lib/buckets';
import { userKey, type UserRecord } from '../../../functions/lib/directory';
import { unless } from '../../../functions/lib/errors';
import { contentTypeOf } from '../../../shared/file-names';
import { s3Of } from '../../../functions/lib/s3';
import type { Operator } from '../operator';
import { type Practice, settledRows } from '../practices/practice';
import { isAction } from './access-history';
import type { Report } from './report';

const VERSION_ID = /^[0-9a-f]{32}$/;
const EXTENSIONS = ['pdf', 'docx', 'xlsx', 'pptx', 'doc', 'xls', 'ppt', 'rtf', 'txt', 'html', 'jpg', 'png'];

/** The worker would purge a file that has left the trash since, because the restored table still has its mark. */
async function keepOutOfTrash(operator: Operator, rows: Row[], history: TrailRecord[], report: Report): Promise<void> {
  const rescues = history.filter(
    ({ action, outcome }) => isAction(action, 'documents.restore') && outcome !== 'refused',
  );
  for (const mark of rows.filter(isTrash)) {
    const rescue = rescues.find(
      ({ at, targets: [id = ''] = [] }) => at >= mark.deletedAt && mark.versionIds.includes(id),
    );
    if (!rescue) continue;
    const { practice, targets = [] } = rescue;
    await audited(operator, 'documents.restore', { practice, targets }, () => operator.table.delete(mark));
    report.done(`${practice}: the file ${targets[0]} is out of the trash again.`);
  }
}

async function uploaderOf({ table }: Operator, upload: TrailRecord | undefined): Promise<VersionRow['uploadedBy']> {
  const user = upload && (await table.get<UserRecord>(userKey(upload.actor)));
  const username = user?.username ?? 'unknown';
  return { sub: upload?.actor ?? '', username, name: user?.name || username };
}

/** Gives the recovered name. Nothing says which panel the file was in, so it joins the practice's uploads. */
async function listAgain(
  operator: Operator,
  { name: practice, bucket }: Practice,
  { Key: versionId = '', VersionId = '', Size = 0, LastModified = new Date() }: ObjectVersion,
  history: TrailRecord[],
): Promise<string | undefined> {
  const read = new HeadObjectCommand({ ...inBucket(operator, bucket), Key: versionId, VersionId });
  const head = await unless(['NotFound'], s3Of(operator).send(read));
  // Purged since the listing.
  if (!head) return undefined;
  const extension = EXTENSIONS.find((each) => contentTypeOf(`.${each}`) === head.ContentType?.split(';')[0]);
  const at = LastModified.toISOString();
  const fileName = `Recovered ${at.slice(0, 10)} ${versionId}${extension ? `.${extension}` : ''}`;
  const upload = history.find(
    ({ action, targets }) => isAction(action, 'documents.upload') && targets?.includes(versionId),
  );
  const row: VersionRow = {
    ...rowKey(panelPartition(practice, 'client'), fileName, 'version', versionId),
    kind: 'version',
    practice,
    bucket,
    versionId,
    fileName,
    uploadedBy: await uploaderOf(operator, upload),
    // What nobody uploaded may be a report. Its assessment can list the same object again, so no purge may take it.
    citedBy: upload ? undefined : ['reconcile'],
    requestedAt: LastModified.getTime(),
    stored: { s3VersionId: VersionId, size: Size, at, noticedAt: Date.now() },
  };
  await audited(operator, 'operator.recover-file', { practice, targets: [versionId] }, () =>
    operator.table.replace(undefined, row),
  );
  return fileName;
}

async function reportGone(operator: Operator, rows: Row[], objects: ObjectVersion[], report: Report): Promise<void> {
  const present = new Set(objects.map(({ Key, VersionId }) => `${Key} ${VersionId}`));
  const live = new Set([...liveFiles(rows).values()].flat());
  for (const row of rows.filter(isStored)) {
    const { s3VersionId, at } = row.stored;
    if (present.has(`${row.versionId} ${s3VersionId}`)) continue;
    // It may have arrived since the listing.
    if ((await listObjects(operator, row)).some(({ VersionId }) => VersionId === s3VersionId)) continue;
    const text = `${row.practice}: the content of ${JSON.stringify(row.fileName)} (${at}, ${row.versionId}) is gone.`;
    if (live.has(row)) report.problem(text);
    else report.note(`${text} It is in the trash.`);
  }
}

/** Lists again what the bucket has and the table lacks, and reports the reverse. Deletes no file and no version's row. */
export async function reconcileFiles(
  operator: Operator,
  practice: Practice,
  gap: TrailRecord[],
  report: Report,
): Promise<void> {
  const { name, bucket } = practice;
  // Before the rows: an upload that is under way has its row before its object.
  const objects = await unless(['NoSuchBucket'], listVersions(operator, bucket));
  if (!objects) {
    report.problem(`${name}: its bucket ${bucket} is gone. Run check-buckets --repair, and then this again.`);
    return;
  }
  const history = gap.filter((record) => record.practice === name);
  await keepOutOfTrash(operator, await settledRows(operator, name), history, report);
  const rows = await settledRows(operator, name);

  const known = new Set(rows.flatMap((row) => (row.kind === 'version' ? [row.versionId] : [])));
  // The last entry of a key is the first object written to it, which is the one that an upload pins.
  for (const [key = '', object] of new Map(objects.map((each) => [each.Key, each]))) {
    if (known.has(key)) continue;
    if (!VERSION_ID.test(key)) {
      report.note(`${name}: the object ${JSON.stringify(key)} is not an upload, and was left alone.`);
      continue;
    }
    const fileName = await listAgain(operator, practice, object, history);
    if (fileName) report.done(`${name}: listed again as "${fileName}".`);
  }
  await reportGone(operator, rows, objects, report);
}
