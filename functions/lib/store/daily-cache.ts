import { addDays, dayIn } from '../../../shared/site/calendar';
import { logFailure } from '../log';
import { toCachedJson } from './cached-json';
import { factCacheKey } from './fact-writes';
import { sharingReads } from './shared-reads';
import { type SummaryCache, writeState } from './summaries';
import type { Item, Table } from './table';

/** `changeDays` need look no further ahead than this. */
const MOST_DAYS = 60;

export interface DailyItem extends Item {
  practice: string;
  /** The version and the state of the facts, as they were before the value was computed. */
  version: string;
  timeZone: string;
  /** The practice's day on which the value was computed, and the first on which it may no longer hold. */
  day: string;
  expiresOn: string;
  cachedSummary: string;
}

export interface Computed<Value> {
  /** The value must survive JSON. */
  value: Value;
  /** The zone whose day it goes by. */
  timeZone: string;
  /** The days on which it can change though nothing is written. Some may be past. Left out, any day can be one. */
  changeDays?: string[];
}

interface Daily<Value> {
  /** The cache's partition, such as `SUMMARIES#home`. */
  pk: string;
  /** Must differ when `compute` changes, or anything that it uses besides the facts and the day. */
  version: string;
  /** Computes the value, through a table that shares reads. */
  compute: (table: Table) => Promise<Computed<Value>>;
}

function expiryOf(day: string, changeDays = [addDays(day, 1)]): string {
  return changeDays.filter((each) => each > day).reduce((a, b) => (a < b ? a : b), addDays(day, MOST_DAYS));
}

function holdsToday({ day, expiresOn, timeZone }: DailyItem): boolean {
  const today = dayIn(timeZone);
  return day <= today && today < expiresOn;
}

/** `readDaily`, for a caller that has read the practice's two cache items already. */
export async function resolveDaily<Value>(
  table: Table,
  { facts, cached }: { facts: SummaryCache; cached: DailyItem | undefined },
  { pk, version, compute }: Daily<Value>,
): Promise<Value> {
  const state = `${version}/${await writeState(table, facts)}`;
  if (cached?.version === state && holdsToday(cached)) return JSON.parse(cached.cachedSummary) as Value;

  const startedAt = new Date();
  const { value, timeZone, changeDays } = await compute(sharingReads(table));
  const { practice } = facts;
  const day = dayIn(timeZone, startedAt);
  const cachedSummary = toCachedJson(value);
  const item = { pk, sk: practice, practice, version: state, timeZone, day, expiresOn: expiryOf(day, changeDays) };
  if (cachedSummary)
    await table
      .replace<DailyItem>(cached, { ...item, cachedSummary })
      .catch((error: unknown) => logFailure('A summary was not cached', error));
  return value;
}

/** A value that follows from a practice's facts and the day. It is cached until a `trackFactWrites` write, or a day on which it can change. */
export async function readDaily<Value>(table: Table, practice: string, daily: Daily<Value>): Promise<Value> {
  const factKey = factCacheKey(practice);
  const [facts = factKey, cached] = await Promise.all([
    table.get<SummaryCache>(factKey),
    table.get<DailyItem>({ pk: daily.pk, sk: practice }),
  ]);
  return resolveDaily(table, { facts, cached }, daily);
}
