/** A cache is written again after each change, and a partition takes about 1,000 KB a second. */
const MOST_BYTES = 150_000;

/** A value as the JSON of a `cachedSummary`. Empty if it does not fit, and it is then worked out at every reading. */
export function toCachedJson(value: unknown): string {
  const json = JSON.stringify(value);
  return Buffer.byteLength(json) <= MOST_BYTES ? json : '';
}
