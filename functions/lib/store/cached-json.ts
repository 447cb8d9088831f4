/** DynamoDB holds 400 KB in one item. */
const MOST_BYTES = 350_000;

/** A value as the JSON of a `cachedSummary`. Empty if it does not fit, and it is then worked out at every reading. */
export function toCachedJson(value: unknown): string {
  const json = JSON.stringify(value);
  return Buffer.byteLength(json) <= MOST_BYTES ? json : '';
}
