import { HOUR_MS, MINUTE_MS } from '../../shared/api/limits';
import { addMonths } from '../../shared/site/calendar';
import type { AuditItem } from '../lib/audit/records';
import type { Platform } from '../lib/platform';
import type { Table } from '../lib/store/table';
import { keptSince, noteDays, type Progress, PROGRESS_KEY } from './trail-days';

/** Far longer than any function runs, so every record older than this has been stored. */
const SETTLED_MS = HOUR_MS;
const RECORDS_PER_BATCH = 20_000;
/** No batch starts after this. The next run goes on from there. */
const RUN_MS = MINUTE_MS;

/** The records from the sort key `from` on, oldest first, and the key before which none is left out. */
async function readBatch(table: Table, from: string, until: string): Promise<{ records: AuditItem[]; end: string }> {
  const records: AuditItem[] = [];
  let position = from;
  while (position < until && records.length < RECORDS_PER_BATCH) {
    const month = position.slice(0, 7);
    const page = await table.listPage<AuditItem>(`AUDIT#${month}`, { after: position });
    records.push(...page.items.filter(({ sk }) => sk < until));
    position = page.next ?? addMonths(`${month}-01`, 1);
  }
  return { records, end: position < until ? position : until };
}

/** The scheduled job: notes the days of the records that have come since its last run, or at first of all. */
export async function noteNewRecords(platform: Platform): Promise<void> {
  const { table } = platform;
  const startedAt = Date.now();
  const until = new Date(startedAt - SETTLED_MS).toISOString();
  let progress = await table.get<Progress>(PROGRESS_KEY);
  do {
    const from = progress?.notedBefore ?? keptSince(platform);
    if (from >= until) return;
    const { records, end } = await readBatch(table, from, until);
    await noteDays(platform, records);
    // On a conflict another run is ahead, and this one ends.
    progress = await table.replace<Progress>(progress, { ...PROGRESS_KEY, notedBefore: end });
  } while (progress && Date.now() - startedAt < RUN_MS);
}
