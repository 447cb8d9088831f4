import pMap from 'p-map';
import { noteDays } from '../../../functions/audit/trail-days';
import { type AuditItem, auditItems, type StoredAuditRecord } from '../../../functions/lib/audit/records';
import type { Platform } from '../../../functions/lib/platform';
import { listVersions } from '../../../functions/lib/store/buckets';
import { auditDays, DAY_MS } from '../../../shared/api/limits';
import { IN_PARALLEL, readJson } from '../stores';

const OBJECT_KEY = /^\d{4}\/\d\d\/\d\d\/(?<id>\w+)-(?<outcome>[a-z]+)\.json$/;

export function oldestFirst(records: StoredAuditRecord[]): StoredAuditRecord[] {
  return records.toSorted((a, b) => a.at.localeCompare(b.at));
}

/** Each month from `time` until now, as yyyy-mm. */
function monthsSince(time: number): string[] {
  const months: string[] = [];
  for (const month = new Date(new Date(time).toISOString().slice(0, 7)); month.getTime() <= Date.now();) {
    months.push(month.toISOString().slice(0, 7));
    month.setUTCMonth(month.getUTCMonth() + 1);
  }
  return months;
}

export async function trailSince({ table }: Platform, at: string): Promise<StoredAuditRecord[]> {
  const months = await pMap(
    monthsSince(Date.parse(at)),
    (month) => table.list<AuditItem>(`AUDIT#${month}`),
    IN_PARALLEL,
  );
  return months.flat().filter((record) => record.at >= at);
}

/** An object's key has its record's id and outcome, so only the objects that the table lacks are read. */
async function findMissingRecords(platform: Platform, month: string): Promise<StoredAuditRecord[]> {
  const bucket = platform.settings.AUDIT_BUCKET;
  const objects = await listVersions(platform, bucket, `${month.replace('-', '/')}/`);
  if (objects.length === 0) return [];
  const stored = await platform.table.list<AuditItem>(`AUDIT#${month}`);
  const outcomes = new Map<string, string>(stored.map(({ id, outcome }) => [id, outcome]));
  const wanted = new Map<string, string>();
  for (const { Key = '' } of objects) {
    const { id, outcome } = OBJECT_KEY.exec(Key)?.groups ?? {};
    if (!id || !outcome) continue;
    const known = outcomes.get(id);
    if (known && (known !== 'attempted' || outcome === known)) continue;
    outcomes.set(id, outcome);
    wanted.set(id, Key);
  }
  return pMap(wanted.values(), (key) => readJson<StoredAuditRecord>(platform, bucket, key), IN_PARALLEL);
}

/** The audit gap: records in the audit bucket that the table lacks, or has without their outcome. */
export async function findAuditGap(platform: Platform): Promise<StoredAuditRecord[]> {
  const keptSince = Date.now() - auditDays(platform.settings.AUDIT_YEARS) * DAY_MS;
  const gap: StoredAuditRecord[][] = [];
  for (const month of monthsSince(keptSince)) gap.push(await findMissingRecords(platform, month));
  return oldestFirst(gap.flat().filter(({ at }) => Date.parse(at) > keptSince));
}

export async function closeAuditGap(platform: Platform, gap: StoredAuditRecord[]): Promise<void> {
  const restoreRecord = async (record: StoredAuditRecord): Promise<void> => {
    for (const item of auditItems(platform, record)) {
      // An action that is still running may have written its outcome meanwhile.
      await platform.table.modify<AuditItem>(item, (stored) =>
        stored && stored.outcome !== 'attempted' ? stored : item,
      );
    }
  };
  await noteDays(platform, gap);
  await pMap(gap, restoreRecord, IN_PARALLEL);
}
