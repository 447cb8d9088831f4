import { toCachedJson } from './cached-json';
import { readSummary, type SummaryCache } from './summaries';
import type { Table } from './table';

interface Derived<Value> {
  /** The cache's partition, such as `SUMMARIES#editions`. */
  pk: string;
  /** Must differ when one of the items is added, or `compute` changes. Take it from the record that names them. */
  version: string;
  /** Its value must survive JSON. */
  compute: () => Promise<Value>;
}

/** A value that follows from items that never change, so no write has to be tracked. */
export async function readDerived<Value>(
  table: Table,
  practice: string,
  { pk, version, compute }: Derived<Value>,
): Promise<Value> {
  const empty: SummaryCache<string> = { pk, sk: practice, practice };
  const cache = (await table.get<SummaryCache<string>>(empty)) ?? empty;
  const json = await readSummary(table, cache, version, async () => toCachedJson(await compute()));
  return json ? (JSON.parse(json) as Value) : compute();
}
