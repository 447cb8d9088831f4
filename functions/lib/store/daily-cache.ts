import { dayIn } from '../../../shared/site/calendar';
import { logFailure } from '../log';
import { toCachedJson } from './cached-json';
import { factCacheKey } from './fact-writes';
import { sharingReads } from './shared-reads';
import { type SummaryCache, writeState } from './summaries';
import type { Item, Table } from './table';

interface DailyItem extends Item {
  practice: string;
  /** The version and the state of the facts, as they were before the value was computed. */
  version: string;
  timeZone: string;
  day: string;
  cachedSummary: string;
}

interface Daily<Value> {
  /** The cache's partition, such as `SUMMARIES#home`. */
  pk: string;
  /** Must differ when `compute` changes, or anything that it uses besides the facts and the day. */
  version: string;
  /** It gets a table that shares reads. The value must survive JSON, and the zone is the one whose day it goes by. */
  compute: (table: Table) => Promise<{ value: Value; timeZone: string }>;
}

/** A value that follows from a practice's facts and the day. It is cached until a `trackFactWrites` write, or midnight. */
export async function readDaily<Value>(
  table: Table,
  practice: string,
  { pk, version, compute }: Daily<Value>,
): Promise<Value> {
  const factKey = factCacheKey(practice);
  const [facts, cached] = await Promise.all([
    table.get<SummaryCache>(factKey),
    table.get<DailyItem>({ pk, sk: practice }),
  ]);
  const state = `${version}/${await writeState(table, facts ?? factKey)}`;
  if (cached?.version === state && cached.day === dayIn(cached.timeZone))
    return JSON.parse(cached.cachedSummary) as Value;

  const startedAt = new Date();
  const { value, timeZone } = await compute(sharingReads(table));
  const cachedSummary = toCachedJson(value);
  const item = { pk, sk: practice, practice, version: state, timeZone, day: dayIn(timeZone, startedAt), cachedSummary };
  if (cachedSummary)
    await table
      .replace<DailyItem>(cached, item)
      .catch((error: unknown) => logFailure('A summary was not cached', error));
  return value;
}
