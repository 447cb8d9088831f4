import pMap from 'p-map';
import { can } from '../../shared/access/permissions';
import { DAY_MS } from '../../shared/api/limits';
import type { KeyedUpload, UploadLink } from '../../shared/documents/schemas';
import { forbidden } from '../lib/access/authorization';
import { derivedId } from '../lib/ids';
import { groupBy } from '../lib/lists';
import { queueNotice } from '../lib/store/notices';
import { chooseFile, type ChosenFile } from './choose-file';
import type { FilePanel } from './file-panel';
import { cancelMail } from './notices';
import { uploadLink } from './objects';
import { pointToUpload, uploadPointer } from './pointers';
import { readNames } from './read-rows';
import { DUE, namePrefix, namePrefixOfKey, rowKey, STORE_CONCURRENCY, type VersionRow } from './rows';
import { firstAndLastIds, saveSettings } from './settings';
import { writeWithUnusedName } from './unused-name';

/** A PUT must start within five minutes, but 5 GB on a slow line then takes many hours. */
export const UPLOAD_TIMEOUT_MS = 2 * DAY_MS;

type NewUpload = Omit<KeyedUpload, 'Key' | 'Size'> & { Size?: number; versionId: string; Restricted?: boolean };

/** Reads the rows of the uploads' names once, and returns what chooses each one's file. */
async function fileChooser(panel: FilePanel, uploads: NewUpload[]): Promise<(upload: NewUpload) => ChosenFile> {
  const names = uploads.map(({ FileName }) => FileName);
  const rows = groupBy(await readNames(panel.platform.table, panel.partition, names), ({ sk }) => namePrefixOfKey(sk));
  return ({ FileName: fileName, versionId, Label, Restricted = false }) => {
    const wanted = { fileName, versionId, label: Label || undefined, isRestricted: Restricted };
    return chooseFile(panel, rows.get(namePrefix(fileName)) ?? [], wanted);
  };
}

export async function writeRow(
  { platform: { table }, context, partition, person }: FilePanel,
  { FileName: fileName, versionId, ModifiedAt, Restricted }: NewUpload,
  { fileId, folder, versions }: ChosenFile,
): Promise<VersionRow> {
  const now = Date.now();
  const row: VersionRow = {
    ...rowKey(partition, fileName, 'version', versionId),
    gsi1pk: DUE,
    gsi1sk: new Date(now + UPLOAD_TIMEOUT_MS).toISOString(),
    kind: 'version',
    practice: context.practice.id,
    bucket: context.practice.bucket,
    versionId,
    fileName,
    fileId,
    folder,
    sourceModifiedAt: ModifiedAt,
    uploadedBy: person,
    requestedAt: now,
  };
  // The restriction is written first, so the version never exists without it.
  if (Restricted) {
    await saveSettings(table, row, { isRestricted: true });
    await cancelMail(
      table,
      versions.filter(({ announced }) => announced?.delivery ?? announced?.['acknowledgement-asked']),
    );
  }
  // The pointer need not come first: nothing can arrive until both are written and the address is given out.
  const [added] = await Promise.all([table.replace(undefined, row), pointToUpload(table, row)]);
  if (added) return added;
  // On a retry, the timeout starts again. The upload keeps its place, since the first address may be in use.
  const retried = await table.modify<VersionRow>(row, (earlier) =>
    earlier?.stored ? earlier : { ...row, requestedAt: earlier?.requestedAt ?? row.requestedAt },
  );
  await pointToUpload(table, retried);
  if (retried.requestedAt !== now) await table.delete(uploadPointer(row));
  return retried;
}

async function registerUpload(panel: FilePanel, upload: NewUpload, file: ChosenFile): Promise<UploadLink> {
  const { Size, KeepBoth, Restricted, versionId } = upload;
  async function writeAs(FileName: string): Promise<VersionRow> {
    const renamed = { ...upload, FileName };
    return writeRow(panel, renamed, (await fileChooser(panel, [renamed]))(renamed));
  }
  const row = await (KeepBoth ? writeWithUnusedName(panel, upload, writeAs) : writeRow(panel, upload, file));
  if (panel.panel === 'gcf' && !Restricted)
    await queueNotice(panel.platform.table, versionId, { kind: 'delivery-begun', practice: row.practice });
  return { url: await uploadLink(panel.platform, row, Size), versionId, fileName: row.fileName };
}

async function registerUploads(panel: FilePanel, uploads: NewUpload[]): Promise<UploadLink[]> {
  const { audit, caller, practice } = panel.context;
  const restricted = uploads.filter(({ Restricted }) => Restricted);
  if (restricted.length > 0) {
    audit.recordAs('documents.upload-restricted');
    if (!can(caller, 'documents.restrict', practice.id))
      throw forbidden('Only an owner or the firm can restrict a file.');
  }
  const fileOf = await fileChooser(panel, uploads);
  // A restricted upload also restricts the file that it continues, so the record names that too.
  const continued = restricted.flatMap((upload) => (upload.KeepBoth ? [] : firstAndLastIds(fileOf(upload).versions)));
  await audit.begin({ targets: [...new Set([...uploads.map(({ versionId }) => versionId), ...continued])] });
  // Files that need an unused variant of the same name are handled one at a time.
  const keepBothNames = uploads.filter(({ KeepBoth }) => KeepBoth).map(({ FileName }) => FileName);
  const concurrency = new Set(keepBothNames).size < keepBothNames.length ? 1 : STORE_CONCURRENCY;
  return pMap(uploads, (upload) => registerUpload(panel, upload, fileOf(upload)), { concurrency });
}

export async function startUpload(panel: FilePanel, upload: NewUpload): Promise<UploadLink> {
  const [link] = await registerUploads(panel, [upload]);
  return link as UploadLink;
}

export function startUploads(
  panel: FilePanel,
  { files, Restricted }: { files: KeyedUpload[]; Restricted?: boolean },
): Promise<UploadLink[]> {
  // The version id comes from the file's own key, so a retry gets the same id even in a different batch.
  const idOf = (file: KeyedUpload): string => derivedId(panel.person.sub, panel.partition, file);
  return registerUploads(
    panel,
    files.map((file) => ({ ...file, Restricted, versionId: idOf(file) })),
  );
}
