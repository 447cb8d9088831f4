import { once } from '../api/once';

const pluralRules = once(() => new Intl.PluralRules('en-US'));

/** Orders ISO times, days and ids. For names, use `compareNames`. */
export function compareText(a: string, b: string): number {
  return a.localeCompare(b, 'en-US');
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** The plural of a noun, or of a phrase that ends in one. */
export function plural(noun: string): string {
  if (noun.endsWith('person')) return noun.replace(/person$/, 'people');
  if (noun.endsWith('sis')) return noun.replace(/is$/, 'es');
  if (/[^aeiou]y$/.test(noun)) return noun.replace(/y$/, 'ies');
  return /(s|x|z|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** The wording that goes with an amount: "risk" or "risks", "is" or "are". */
export function pluralize(amount: number, one: string, many = plural(one)): string {
  return pluralRules().select(amount) === 'one' ? one : many;
}

/** "1 risk", "1,200 policies". */
export function formatCount(amount: number, one: string, many?: string): string {
  return `${formatNumber(amount)} ${pluralize(amount, one, many)}`;
}
