import { normalizeText } from '../../lib/spreadsheets/cells';

const GENERATION = /^(jr|sr|ii|iii|iv)\.?$/i;
const CREDENTIALS = new Set(
  `APRN ARNP AUD BSN CDA CMA CNA CNM CNP CPA CPC CPHT CRNA DC DDS DMD DNP DO DPM DPT EFDA ESQ FNP FNP-BC FNP-C LCSW LMFT LMHC
   LMT LPC LPN LVN MA MBA MD MPH MS MSN MSW NP NP-C OD OT OTR PA PA-C PHARMD PHD PSYD PT PTA RD RDA RDH RMA RN RPH RT SLP`.split(
    /\s+/,
  ),
);

export interface NameParts {
  /** The name's words, in reading order. */
  words: string[];
  /** Jr., RN and the like. */
  endings: string[];
}

const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Do, Ma and Pa are names, so a credential needs a second capital. */
function isCredential(word: string): boolean {
  return CREDENTIALS.has(word.replaceAll('.', '').toUpperCase()) && /^.+\p{Lu}|^Esq/u.test(word);
}

const isEnding = (word: string): boolean => GENERATION.test(word) || isCredential(word);

/** In a name that is all capitals, a last word such as DO or MA could be either, and is taken for a name. */
function splitEndings(text: string): NameParts {
  const words = wordsIn(text);
  const ends = /\p{Ll}/u.test(text) ? isEnding : (word: string): boolean => GENERATION.test(word);
  const length = Math.max(1, words.findLastIndex((word) => !ends(word)) + 1);
  return { words: words.slice(0, length), endings: words.slice(length) };
}

/** Reads `Jane Doe`, `Doe, Jane`, `Smith, John, Jr.`, `Smith Jr., John` and `Jane Doe, RN`. */
export function parseName(text: string): NameParts {
  const [first = '', ...rest] = text.split(',').flatMap((part) => part.trim() || []);
  const family = splitEndings(first);
  const isOnlyEndings = (part: string): boolean => wordsIn(part).every(isEnding);
  // Beside a family name alone, the next part is the given name whatever it looks like: LI, MA.
  const givenAt = rest.findIndex(
    (part) => !isOnlyEndings(part) || (family.words.length === 1 && !GENERATION.test(part)),
  );
  const given = splitEndings(rest[givenAt] ?? '');
  const others = rest.filter((_part, index) => index !== givenAt);
  return { words: [...given.words, ...family.words], endings: [...family.endings, ...given.endings, ...others] };
}

export function writeName({ words, endings }: NameParts): string {
  const ordered = endings.toSorted((a, b) => Number(GENERATION.test(b)) - Number(GENERATION.test(a)));
  return [words.join(' '), ...new Set(ordered)].filter(Boolean).join(', ');
}

/** A name from its columns. An ending typed after the first or the last name moves to the end. */
export function joinName(names: string[], suffix: string): string {
  const parts = names.map((name) => {
    const [main = '', ...endings] = name.split(',').map((part) => part.trim());
    const split = splitEndings(main);
    return { words: split.words, endings: [...split.endings, ...endings] };
  });
  const endings = [...parts.flatMap((part) => part.endings), suffix].filter(Boolean);
  return writeName({ words: parts.flatMap(({ words }) => words), endings });
}

const plain = (word: string): string =>
  normalizeText(word)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** What two spellings of one name have in common, and the middle initial, which one of them may lack. */
export function nameKey(name: string): { key: string; initial: string; words: string[] } {
  const { words: typed, endings } = parseName(name);
  const words = typed.map(plain).filter((word) => word && word !== 'dr');
  const generation = endings.filter((word) => GENERATION.test(word)).map(plain);
  const initial = words.length > 2 ? (words[1]?.[0] ?? '') : '';
  return { key: [words[0], words.at(-1), ...generation].join(' '), initial, words };
}

/** Whether free text, such as a device's custodian, has someone's first and last name. */
export function namesPerson(text: string, name: string): boolean {
  if (!text) return false;
  const [{ words }, found] = [nameKey(name), text.split(/[\s,;/()]+/).map(plain)];
  return [words[0], words.at(-1)].every((word) => word !== undefined && found.includes(word));
}

/** Some exports write the employee number 101 as 101.0. */
export function employeeNumber(text: string): string {
  return text.replace(/^(\d+)\.0$/, '$1');
}
