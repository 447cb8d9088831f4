import pMap from 'p-map';
import { auditDays, DAY_MS } from '../../shared/api/limits';
import type { TrailQuery } from '../../shared/audit/routes';
import { auditExpiry, practicesOf, type StoredAuditRecord } from '../lib/audit/records';
import type { Platform } from '../lib/platform';
import type { Item, Table } from '../lib/store/table';

// For each person, and each outcome but success, the trail notes the days that have such records. A search then skips
// the other days. A day too many costs only a query, so days are only ever added, by any number of writers.

/** The partition for the whole trail. A practice's is `AUDIT#days#<practice>`. */
export const TRAIL_DAYS = 'AUDIT#days';
export const PROGRESS_KEY = { pk: TRAIL_DAYS, sk: 'progress' };

export interface Progress extends Item {
  /** Every record whose sort key is below this has been noted. */
  notedBefore: string;
}

/** One year of one person or outcome. */
interface DaysItem extends Item {
  practice: string | undefined;
  /** In UTC, as in the records' keys. */
  days: string[];
}

/** The days on which a search can find anything among the records before `notedBefore`. */
export interface DaysToSearch {
  notedBefore: string;
  days: string[];
}

function partitionOf(practice: string | undefined): string {
  return practice ? `${TRAIL_DAYS}#${practice}` : TRAIL_DAYS;
}

/** The key prefixes under which days are noted. Success has none, since nearly every day has one. */
function prefixesOf({ actor, outcome }: Pick<TrailQuery, 'actor' | 'outcome'>): string[] {
  return [
    ...(actor ? [`actor#${actor}#`] : []),
    ...(outcome && outcome !== 'succeeded' ? [`outcome#${outcome}#`] : []),
  ];
}

/** An attempt is noted as a failure too, since an operator's command can fail hours after it was noted. */
function prefixesToNote(record: StoredAuditRecord): string[] {
  return [...prefixesOf(record), ...(record.outcome === 'attempted' ? prefixesOf({ outcome: 'failed' }) : [])];
}

/** Notes the days of these records. Whoever stores a record long after its time must call this first. */
export async function noteDays(platform: Platform, records: StoredAuditRecord[]): Promise<void> {
  const notes = new Map<string, DaysItem>();
  for (const record of records) {
    const [year, day] = [record.at.slice(0, 4), record.at.slice(0, 10)];
    const expiresAt = auditExpiry(platform, `${year}-12-31T23:59:59.999Z`);
    for (const practice of [undefined, ...practicesOf(record)])
      for (const prefix of prefixesToNote(record)) {
        const [pk, sk] = [partitionOf(practice), prefix + year];
        const note = notes.get(`${pk} ${sk}`) ?? { pk, sk, practice, expiresAt, days: [] };
        if (!note.days.includes(day)) note.days.push(day);
        notes.set(`${pk} ${sk}`, note);
      }
  }
  const merge = (note: DaysItem): Promise<DaysItem> =>
    platform.table.modify<DaysItem>(note, (stored) => {
      const days = [...new Set([...(stored?.days ?? []), ...note.days])];
      if (stored?.days.length === days.length) return stored;
      return { ...note, days, expiresAt: Math.max(note.expiresAt ?? 0, stored?.expiresAt ?? 0) };
    });
  await pMap(notes.values(), merge, { concurrency: 16 });
}

/** Undefined if the query names no person or outcome, or nothing has been noted yet. The days are newest first. */
export async function findDaysToSearch(
  table: Table,
  practice: string | undefined,
  query: TrailQuery,
): Promise<DaysToSearch | undefined> {
  const prefixes = prefixesOf(query);
  // The progress is read first, so that it vouches for the days that are read after it.
  const progress = prefixes.length > 0 ? await table.get<Progress>(PROGRESS_KEY) : undefined;
  if (!progress) return undefined;
  const years = await Promise.all(prefixes.map((prefix) => table.list<DaysItem>(partitionOf(practice), prefix)));
  const [first = [], ...others] = years.map((items) => new Set(items.flatMap(({ days }) => days)));
  const days = [...first].filter((day) => others.every((other) => other.has(day)));
  return { notedBefore: progress.notedBefore, days: days.sort().reverse() };
}

/** The time of the oldest record that is still kept. */
export function keptSince({ settings }: Platform): string {
  return new Date(Date.now() - auditDays(settings.AUDIT_YEARS) * DAY_MS).toISOString();
}
