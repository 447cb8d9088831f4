import { logFailure } from '../log';
import { toCachedJson } from './cached-json';
import { peekSummary, readSummary, type SummaryCache, trackWrites } from './summaries';
import type { Table } from './table';

// A record's key never changes, so closed records share a partition with open ones. The part that a screen opens with
// is therefore cached in one item. Writers fill it, so a reader needs no right to write.

export interface PresentCache<Part> {
  partition: string;
  practice: string;
  /** Must differ when `compute` changes. */
  version: string;
  /** Works the part out from all the records. It must survive JSON. */
  compute: () => Promise<Part>;
}

function keyOf({ partition, practice }: PresentCache<unknown>): SummaryCache<string> {
  return { pk: `${partition}#present`, sk: 'summary', practice };
}

/** Reads one item, or else all the records. */
export async function readPresentCache<Part>(table: Table, cache: PresentCache<Part>): Promise<Part> {
  const json = await peekSummary(table, await table.get<SummaryCache<string>>(keyOf(cache)), cache.version);
  return json ? (JSON.parse(json) as Part) : cache.compute();
}

/** Returns the table to write the records through. Call `fillPresentCache` after the last write. */
export function trackPresentCache(table: Table, cache: PresentCache<unknown>): Table {
  return trackWrites(table, keyOf(cache), { dependsOn: () => true });
}

/** Never throws: until the cache is filled, readers go by the records. */
export async function fillPresentCache(table: Table, cache: PresentCache<unknown>): Promise<void> {
  try {
    const stored = (await table.get<SummaryCache<string>>(keyOf(cache))) ?? keyOf(cache);
    await readSummary(table, stored, cache.version, async () => toCachedJson(await cache.compute()));
  } catch (error) {
    logFailure('A summary was not cached', error);
  }
}
