// The first use of Intl loads locale data, which is a good part of a cold start. These need none.

/** For times, days and ids, which sort by their characters. */
export function compareCodes(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A whole number as 20,000. */
export function withCommas(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 risk", "1,200 risks". */
export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${withCommas(amount)} ${amount === 1 ? one : many}`;
}
