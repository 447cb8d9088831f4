import { DAY_MS } from '../../shared/api/limits';
import { derivedId } from '../lib/ids';
import { type Pointer, writePointer } from '../lib/store/pointers';
import type { Item, Table } from '../lib/store/table';
import { isDelivery, isPinned, namePrefixOfKey, type Receipts, type TrashRow, type VersionRow } from './rows';

// A panel's rows are sorted by the hash of their names. Pointers find the names that a request needs: the newest, those
// in the trash, a version id's, and the waiting deliveries. Readers check each against the rows.

/** The name of the migration that adds pointers to the rows of 0.1.0. */
export const FILE_POINTERS = 'file-pointers';

/** The names of one deletion. */
export interface TrashPointer extends Item {
  practice: string;
  namePrefixes: string[];
}

export const uploadsPartition = (partition: string): string => `${partition}#uploads`;
export const trashPartition = (partition: string): string => `${partition}#trash`;
export const waitingIndex = (partition: string): string => `${partition}#waiting`;
export const versionsIndex = (partition: string): string => `${partition}#versions`;

/** An upload's place among those of its panel, by time. */
export function placeOf({ requestedAt, versionId }: VersionRow): string {
  return `${new Date(requestedAt).toISOString()}_${versionId}`;
}

export function uploadPointer(row: VersionRow): Omit<Pointer, 'to'> {
  const { pk, practice, versionId } = row;
  return { pk: uploadsPartition(pk), sk: placeOf(row), practice, gsi1pk: versionsIndex(pk), gsi1sk: versionId };
}

/** Await this before the row counts as stored. */
export function pointToUpload(table: Table, row: VersionRow): Promise<void> {
  return writePointer(table, uploadPointer, row);
}

/** Await this before writing the rows of a deletion. 5,000 names take 165 KB. */
export async function pointToTrash(table: Table, rows: TrashRow[]): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const namePrefixes = [...new Set(rows.map(({ sk }) => namePrefixOfKey(sk)))];
  await table.put<TrashPointer>({
    pk: trashPartition(first.pk),
    sk: `${first.restorableUntil}#${derivedId(namePrefixes)}`,
    practice: first.practice,
    namePrefixes,
    expiresAt: Math.ceil((Date.parse(first.restorableUntil) + DAY_MS) / 1000),
  });
}

/** Sets the index entry of a row that has arrived: a delivery has one until it is opened, and acknowledged if need be. */
export function withIndexEntry<Version extends VersionRow>(row: Version): Version {
  if (!isPinned(row)) return row;
  const isIndexed = isDelivery(row) && isWaiting(row);
  return {
    ...row,
    gsi1pk: isIndexed ? waitingIndex(row.pk) : undefined,
    gsi1sk: isIndexed ? row.versionId : undefined,
  };
}

/** Whether a delivery has yet to be opened, or acknowledged if that was asked. */
export function isWaiting(delivery: Receipts & Pick<VersionRow, 'isCopy'>): boolean {
  const { downloaded, acknowledgementAsked, acknowledged, isCopy } = delivery;
  return !acknowledged && (!(downloaded || isCopy) || acknowledgementAsked !== undefined);
}

/** Takes out of the index versions that were replaced while they waited. One that has changed meanwhile stays. */
export async function unindexReplaced(table: Table, replaced: VersionRow[]): Promise<void> {
  for (const row of replaced.filter(({ pk, gsi1pk }) => gsi1pk === waitingIndex(pk)))
    await table.replace(row, { ...row, gsi1pk: undefined, gsi1sk: undefined });
}
