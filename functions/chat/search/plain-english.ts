import officeWords from '../../../content/chat/office-words.json' with { type: 'json' };
import { normalizeForSearch } from '../../../shared/text/search';
import { numbersInDigits, UNITS } from '../../lib/ai/numbers';

/** The plain words for shorthand, brand names, and slips that the speller cannot see. */
const PLAIN_WORDS = new Map(
  Object.entries(officeWords).flatMap(([plain, others]) => others.map((other) => [other, plain] as const)),
);
const OFFICE_WORD = new RegExp(
  `(?<![\\w-])(?:${[...PLAIN_WORDS.keys()].sort((a, b) => b.length - a.length).join('|')})\\b`,
  'g',
);

const LARGE_BREACH = 500;
const ADULT_AGE = 18;
const COUNTED =
  'patients?|people|persons|individuals|records|charts|residents|floridians|clients|names|letters|affected';
const FEWER = 'under|below|fewer than|less than';
const COUNT = new RegExp(
  `\\b(?:(${FEWER}|over|above|more than|at least) )?(\\d+)(?: or more)?(?= (?:of (?:our|the|my) )?(?:\\w+ )?(?:${COUNTED})\\b)`,
  'g',
);
const HUNDREDS = new RegExp(`\\b(?:${UNITS.join('|')}) (?:hundred|thousand)\\b`, 'g');
const AGE = /\b(\d{1,2})[- ]?(?:(?:years?|yrs?)[- ]old|y\/?o)s?\b/g;
const STATED_AGE =
  /\b((?:he|she|son|daughter|child|kid|patient|who)(?: is|'s)|turns?|turned|aged?|\bat(?= 1[3-9]\W*$)) (\d{1,2})\b(?! ?(?:days|weeks|months|minutes))/g;
const NOT_ENCRYPTED =
  /\b(?:not|no|never|without|non)[- ](?:(?:been|be|have|had|has|any|even|actually|use|using|it|was) )*encrypt\w*/g;

function sizeInWords(bound: string | undefined, count: number): string {
  const isUpperBound = FEWER.split('|').includes(bound ?? '');
  // "Under 600" can be on either side.
  if (isUpperBound && count > LARGE_BREACH) return 'some';
  const isSmall = count < LARGE_BREACH || isUpperBound;
  return isSmall ? 'fewer than 500' : '500 or more';
}

function ageInWords(age: number): string {
  if (age >= ADULT_AGE) return age < 27 ? 'adult child over 18' : 'adult';
  return age >= 13 ? 'minor teenager' : 'minor child';
}

/** A text's words, without capitals, accents or punctuation. */
export function plainWords(text: string): string[] {
  return (
    normalizeForSearch(text)
      .replaceAll("'", '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/**
 * Puts the guide's wordings and the questions into the same terms. To a search, 200 is as near to 600 as to 300, and
 * "not encrypted" is near to "encrypted", so counts and ages become the side of the legal line that they fall on.
 */
export function toPlainEnglish(text: string): string {
  return normalizeForSearch(
    text.replace(/\bIT\b(?=.*[a-z])|\bit(?= (guy|company|vendor|person|support|firm)\b)/g, 'tech support'),
  )
    .replace(/\s+/g, ' ')
    .replace(OFFICE_WORD, (word) => PLAIN_WORDS.get(word) ?? word)
    .replace(/\bwon'?t\b/g, 'will not')
    .replace(/\bcan'?t\b|\bcannot\b/g, 'can not')
    .replace(/\b(is|are|was|were|do|does|did|has|have|had|could|should|would)n'?t\b/g, '$1 not')
    .replace(NOT_ENCRYPTED, 'unencrypted')
    .replace(HUNDREDS, numbersInDigits)
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/\b500 (\w+ )?or (?:fewer|less)/g, 'fewer than 500 $1')
    .replace(COUNT, (_match, bound: string | undefined, count: string) => sizeInWords(bound, Number(count)))
    .replace(AGE, (_match, age: string) => ageInWords(Number(age)))
    .replace(STATED_AGE, (_match, lead: string, age: string) => `${lead} ${ageInWords(Number(age))}`);
}
