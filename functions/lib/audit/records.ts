import { PutObjectCommand } from '@aws-sdk/client-s3';
import { auditDays, DAY_MS } from '../../../shared/api/limits';
import type { Outcome } from '../../../shared/audit/public';
import { ignoreErrors } from '../errors';
import type { Platform } from '../platform';
import { bucketParams } from '../store/buckets';
import type { Item, Key } from '../store/table';

export interface AuditSubject {
  practice?: string;
  /** Other practices that the action concerns. The record appears in each one's trail. */
  otherPractices?: string[];
  /** Ids of what was touched. Never a file name or other content. */
  targets?: string[];
}

export interface AuditOrigin {
  /** A user's `sub`, or `system`. */
  actor: string;
  action: string;
  sourceAddress?: string;
}

/** An audit record, as stored in the table and in the audit bucket. */
export interface StoredAuditRecord extends AuditOrigin, AuditSubject {
  id: string;
  at: string;
  outcome: Outcome;
  code?: string;
}

/** An audit record in the table. Its `sk` is the same in every partition, and serves as the paging cursor. */
export type AuditItem = StoredAuditRecord & Item;

export function practicesOf({ practice, otherPractices = [] }: AuditSubject): string[] {
  return [...new Set(practice ? [practice, ...otherPractices] : otherPractices)];
}

export function auditExpiry({ settings }: Platform, at: string): number {
  return Math.ceil((Date.parse(at) + auditDays(settings.AUDIT_YEARS) * DAY_MS) / 1000);
}

export function auditKey({ id, at }: Pick<StoredAuditRecord, 'id' | 'at'>): Key {
  return { pk: `AUDIT#${at.slice(0, 7)}`, sk: `${at}#${id}` };
}

/** The table items for a record. The month's item is last, because a restore takes it to mean that all exist. */
export function auditItems(platform: Platform, record: StoredAuditRecord): AuditItem[] {
  const { pk: month, sk } = auditKey(record);
  const expiresAt = auditExpiry(platform, record.at);
  const partitions = [
    ...(record.otherPractices ?? []).map((practice) => ({ pk: `AUDIT#also#${practice}`, practice })),
    { pk: month, practice: record.practice },
  ];
  return partitions.map(({ pk, practice }) => ({
    ...record,
    pk,
    sk,
    expiresAt,
    ...(practice && { gsi1pk: `AUDIT#${practice}`, gsi1sk: sk }),
  }));
}

/** Writes the copy of a record that nobody can change or delete. */
export async function writeToAuditBucket(platform: Platform, record: StoredAuditRecord): Promise<void> {
  const put = new PutObjectCommand({
    ...bucketParams(platform, platform.settings.AUDIT_BUCKET),
    Key: `${record.at.slice(0, 10).replaceAll('-', '/')}/${record.id}-${record.outcome}.json`,
    Body: JSON.stringify({ format: 1, ...record }),
    ContentType: 'application/json',
    IfNoneMatch: '*',
    // Object Lock refuses a PUT without a checksum.
    ChecksumAlgorithm: 'SHA256',
  });
  // The key is unique, so it can exist only if the SDK retried a write that had succeeded.
  await ignoreErrors(['PreconditionFailed'], platform.s3.send(put));
}
