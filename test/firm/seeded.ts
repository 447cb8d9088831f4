import { derivedId } from '../../functions/lib/ids';

export const range = (length) => Array.from({ length }, (_, index) => index);

/** A whole number below `limit`. The same parts give the same number, in whatever order the work is done. */
export function numberBelow(limit, ...parts) {
  return Number.parseInt(derivedId(...parts).slice(0, 8), 16) % limit;
}

export const pick = (choices, ...parts) => choices[numberBelow(choices.length, ...parts)];
