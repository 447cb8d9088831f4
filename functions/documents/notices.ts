import { announce, type Notice } from '../lib/store/notices';
import type { Table } from '../lib/store/table';
import { writeAll } from '../lib/store/write-rows';
import { pendingAcknowledgement, toEntries } from './entries';
import { fileIdOf, liveFiles, namePrefix, type Row, type VersionRow } from './rows';
import { isRestricted, settingsAmong } from './settings';

/** A restricted file has notices of its own, which do not go to managers. */
export function noticeOf(kind: 'delivery' | 'acknowledgement-asked', practice: string, isForOwners = false): Notice {
  return { kind: isForOwners ? `restricted-${kind}` : kind, practice };
}

/** Announces a delivery, and repeats the request for acknowledgement if the previous version's is unanswered. */
export async function announceDelivery(table: Table, row: VersionRow): Promise<VersionRow> {
  const { pk, practice, fileName, versionId: eventId } = row;
  const rows = await table.list<Row>(pk, namePrefix(fileName));
  const settings = settingsAmong(rows);
  const isForOwners = isRestricted(row, settings);
  const delivered = await announce(table, row, noticeOf('delivery', practice, isForOwners), { eventId });
  const earlier = liveFiles(rows).get(fileIdOf(row)) ?? [];
  if (!pendingAcknowledgement(toEntries(earlier, settings).at(-1))) return delivered;
  return announce(table, delivered, noticeOf('acknowledgement-asked', practice, isForOwners), { eventId });
}

export async function cancelMail(table: Table, versions: VersionRow[]): Promise<void> {
  const announced = versions.filter((row) => row.announced);
  await writeAll(announced, (row) => table.patch(row, { announced: undefined }));
}
