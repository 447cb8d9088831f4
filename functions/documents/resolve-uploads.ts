import type { ObjectVersion } from '@aws-sdk/client-s3';
import pMap from 'p-map';
import { ignoreErrors } from '../lib/errors';
import type { Platform } from '../lib/platform';
import { listVersions } from '../lib/store/buckets';
import type { Table } from '../lib/store/table';
import { announceDelivery } from './notices';
import { withIndexEntry } from './pointers';
import {
  isDelivery,
  isPinned,
  type Row,
  STORE_CONCURRENCY,
  type StoredRow,
  UNVERSIONED,
  type VersionRow,
} from './rows';

/** An upload that was stored already keeps its time, and so its place among the versions. */
function withObject(row: VersionRow, { s3VersionId, size, ...times }: StoredRow['stored']): StoredRow {
  const stored = { ...(row.stored ?? times), s3VersionId, size };
  return withIndexEntry({ ...row, stored });
}

export async function markStored(table: Table, row: VersionRow, stored: StoredRow['stored']): Promise<VersionRow> {
  const updated = withObject(row, stored);
  const written = await table.replace(
    row,
    !row.stored && isDelivery(row) ? await announceDelivery(table, updated) : updated,
  );
  if (written) return written;
  const latest = await table.get<VersionRow>(row);
  if (!latest) return row;
  return isPinned(latest) ? latest : markStored(table, latest, stored);
}

/** The first object written to a row's key. Later ones are ignored, so reusing an upload URL changes nothing. */
export function firstObject(
  row: VersionRow,
  objects: ObjectVersion[],
  noticedAt: number,
): StoredRow['stored'] | undefined {
  const { VersionId, Size = 0, LastModified } = objects.findLast(({ Key }) => Key === row.versionId) ?? {};
  return (
    LastModified && { s3VersionId: VersionId || UNVERSIONED, size: Size, at: LastModified.toISOString(), noticedAt }
  );
}

/**
 * Checks S3 for each pending upload and marks those that exist as stored: with `readOnly`, only in the result.
 * S3 can answer NoSuchBucket for a new bucket for some minutes. Its rows then stay pending.
 */
export function resolveUploads(
  platform: Platform,
  rows: Row[],
  { readOnly, onNoBucket }: { readOnly?: true; onNoBucket?: () => void } = {},
): Promise<Row[]> {
  const noticedAt = Date.now();
  async function resolve(row: Row): Promise<Row> {
    if (row.kind !== 'version' || isPinned(row)) return row;
    const objects = await ignoreErrors(['NoSuchBucket'], listVersions(platform, row.bucket, row.versionId));
    if (!objects) onNoBucket?.();
    const stored = objects && firstObject(row, objects, noticedAt);
    if (!stored) return row;
    return readOnly ? withObject(row, stored) : markStored(platform.table, row, stored);
  }
  return pMap(rows, resolve, { concurrency: STORE_CONCURRENCY });
}
