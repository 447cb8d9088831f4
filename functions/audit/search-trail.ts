import type { Practices } from '../../shared/access/permissions';
import { HOUR_MS, MEGABYTE, MINUTE_MS } from '../../shared/api/limits';
import type { TrailQuery } from '../../shared/audit/routes';
import { addDays, officeDay } from '../../shared/site/calendar';
import { type AuditItem, auditKey, practicesOf } from '../lib/audit/records';
import type { Platform } from '../lib/platform';
import { type DaysToSearch, findDaysToSearch, keptSince } from './trail-days';

// A request stops at the first of these limits that it reaches, and returns a cursor.
/** Enough to cross six years of empty months. */
const MAX_QUERIES = 80;
const MAX_BYTES_READ = 4 * MEGABYTE;
const MAX_BYTES_FOUND = MEGABYTE;

/** A range of sort keys. `before` is exclusive. */
interface Range {
  oldest: string;
  before: string;
}

/** The time at which a day begins at the firm's office, whatever its UTC offset is on that day. */
function startOfOfficeDay(day: string): string {
  let time = Date.parse(day) - 14 * HOUR_MS;
  while (officeDay(new Date(time)) < day) time += 15 * MINUTE_MS;
  return new Date(time).toISOString();
}

/** A cursor that sorts before every key of that day. */
function startOfUtcDay(day: string): string {
  return `${day}T00:00:00.000Z#0`;
}

function rangeOf(platform: Platform, { from, to, cursor }: TrailQuery): Range {
  // Another function's clock may be ahead of ours.
  const latest = new Date(Date.now() + HOUR_MS).toISOString();
  const ends = [latest, to && startOfOfficeDay(addDays(to, 1)), cursor].filter((end) => end !== undefined);
  return {
    oldest: from ? startOfOfficeDay(from) : keptSince(platform),
    before: ends.reduce((earliest, end) => (end < earliest ? end : earliest)),
  };
}

/** The parts of a range that can hold a match, newest first: what has not been noted yet, and then each run of days. */
function narrow(range: Range, noted: DaysToSearch | undefined): Range[] {
  if (!noted) return [range];
  const parts = [{ oldest: noted.notedBefore, before: range.before }];
  for (const day of noted.days.filter((each) => each < noted.notedBefore)) {
    const [oldest, before] = [startOfUtcDay(day), startOfUtcDay(addDays(day, 1))];
    const later = parts.at(-1);
    if (later && later.oldest <= before) later.oldest = oldest;
    else parts.push({ oldest, before });
  }
  return parts
    .map(({ oldest, before }) => ({
      oldest: oldest > range.oldest ? oldest : range.oldest,
      before: before < range.before ? before : range.before,
    }))
    .filter(({ oldest, before }) => oldest < before);
}

/** The month to read next, going back from a position. A position of only yyyy-MM is the start of that month. */
function monthBefore(position: string): string {
  return (position.length > 7 ? position : addDays(`${position}-01`, -1)).slice(0, 7);
}

function matches(item: AuditItem, practices: Practices, { actor, action, outcome }: TrailQuery): boolean {
  return (
    (practices === 'all' || practicesOf(item).some((practiceId) => practices.includes(practiceId))) &&
    (item.expiresAt ?? Infinity) * 1000 > Date.now() &&
    (!actor || item.actor === actor) &&
    (!action || item.action === action || item.action.startsWith(`${action}.`)) &&
    (!outcome || item.outcome === outcome)
  );
}

export async function findRecord(
  { table }: Platform,
  practices: Practices,
  record: Pick<AuditItem, 'id' | 'at'>,
): Promise<AuditItem | undefined> {
  const item = await table.get<AuditItem>(auditKey(record));
  return item && matches(item, practices, {}) ? item : undefined;
}

/** Up to `pageSize` matching records, newest first: one practice's from the index, and otherwise month by month. */
export async function searchTrail(
  platform: Platform,
  practices: Practices,
  query: TrailQuery,
  pageSize: number,
): Promise<{ items: AuditItem[]; next?: string }> {
  const { table } = platform;
  if (practices.length === 0) return { items: [] };
  const practice = practices !== 'all' && practices.length === 1 ? practices[0] : undefined;
  const isFiltered = Boolean(query.actor ?? query.action ?? query.outcome) || (practices !== 'all' && !practice);
  const ranges = narrow(rangeOf(platform, query), await findDaysToSearch(table, practice, query));
  // Room for the record at the cursor, for its copy in the index, and for one to show that there is more.
  const limit = isFiltered ? undefined : pageSize + 3;
  const items: AuditItem[] = [];
  const bytes = { read: 0, found: 0 };
  let queries = 0;

  for (const range of ranges) {
    let position = range.before;
    while (position > range.oldest) {
      if (queries++ === MAX_QUERIES || bytes.read >= MAX_BYTES_READ) return { items, next: position };
      const month = monthBefore(position);
      const partition = practice ? { gsi1pk: `AUDIT#${practice}` } : { pk: `AUDIT#${month}` };
      const page = await table.listPageBackwards<AuditItem>(partition, { from: range.oldest, to: position, limit });
      for (const item of page.items) {
        if (item.sk >= position) continue;
        const size = Buffer.byteLength(JSON.stringify(item));
        bytes.read += size;
        if (matches(item, practices, query)) {
          if (items.length === pageSize || bytes.found >= MAX_BYTES_FOUND) return { items, next: position };
          items.push(item);
          bytes.found += size;
        }
        position = item.sk;
      }
      if (page.next) continue;
      if (practice) break;
      position = month;
    }
  }
  return { items };
}
