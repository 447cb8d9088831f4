import { normalizeForSearch } from '../../../shared/text/search';

const LEGAL_FORMS = new Set(
  'inc incorporated llc pllc llp lp ltd limited co company corp corporation pa pc plc gmbh and'.split(' '),
);
/** Shorter names that are one letter apart, such as ADP and ADT, are usually different companies. */
const SHORTEST_MISSPELLING = 6;
const SHORTEST_STEM = 4;

/** A name's words, without case, accents, punctuation, a first "the" or a last "Inc.". */
export function nameWords(name: string): string[] {
  const words = normalizeForSearch(name)
    .replace(/\.com\b|['.]/g, '')
    .replaceAll('&', ' and ')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
  if (words.length > 1 && words[0] === 'the') words.shift();
  while (words.length > 1 && LEGAL_FORMS.has(words.at(-1) ?? '')) words.pop();
  return words.length > 0 ? words : [name];
}

/** The name, and the name with each letter left out. Names that differ by one typo share one of these. */
function slipsOf(whole: string): string[] {
  if (whole.length < SHORTEST_MISSPELLING) return [whole];
  const letters = [...whole.matchAll(/\p{L}/gu)];
  return [whole, ...letters.map(({ index, 0: letter }) => whole.slice(0, index) + whole.slice(index + letter.length))];
}

/**
 * Lets alike names be found through an index, without comparing every pair. Two names are alike if what one `seeks` is
 * among what the other `offers`: they differ by one slip, or one is the other's first words.
 */
export function matchKeys(name: string): { offers: string[]; seeks: string[] } {
  const words = nameWords(name);
  const whole = words.join('');
  const slips = slipsOf(whole).map((slip) => `slip:${slip}`);
  const stems = words
    .slice(1)
    .map((_word, index) => words.slice(0, index + 1).join(''))
    .filter((stem) => stem.length >= SHORTEST_STEM);
  return {
    offers: [...slips, `whole:${whole}`, ...stems.map((stem) => `stem:${stem}`)],
    seeks: [...slips, `stem:${whole}`, ...stems.map((stem) => `whole:${stem}`)],
  };
}
