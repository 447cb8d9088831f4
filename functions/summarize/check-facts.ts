import { normalizeForSearch } from '../../shared/text/search';
import { numbersInDigits, UNITS } from '../lib/ai/numbers';
import { stems } from '../lib/ai/words';
import { MONTHS, WEEKDAYS } from './cues';

const ODD_ORDINALS: Record<string, string> = {
  first: 'one',
  second: 'two',
  third: 'three',
  fifth: 'five',
  eighth: 'eight',
  ninth: 'nine',
  twelfth: 'twelve',
  twentieth: 'twenty',
  thirtieth: 'thirty',
};

const ORDINAL = new RegExp(`\\b(?:${Object.keys(ODD_ORDINALS).join('|')}|(${UNITS.join('|')})th)\\b`, 'g');
const MONTH = `(${MONTHS.map((month) => `${month.slice(0, 3)}(?:${month.slice(3)})?`).join('|')}|sept)\\b`;
const DATE = new RegExp(
  `\\b${MONTH}\\.? (?:the )?(\\d{1,2})\\b|\\b(\\d{1,2}) (?:of )?${MONTH}(?!\\.? \\d{1,2}\\b)|\\b(?:\\d{4}-)?(\\d{1,2})(?:/|(?<=\\d{4}-\\d\\d)-)(\\d{1,2})\\b`,
  'g',
);
/** At the start of a sentence any word has a capital. There, a name shows by what follows it. */
const ACTS =
  /^(?:['’]s\b|:| [-–—(]| (?:and|will|must|should|shall|can|to|is|was|has|had|said|says|told|sent|needs|owns|\p{Ll}+ed)\b)/u;
/** What a summary may begin a sentence with, or head a part with, though the text does not. */
const PLAIN_WORDS = new Set(
  stems(
    `correction decision task action item count number figure date deadline summary note next step status update issue problem
    staff team everyone someone nobody nothing none management practice office vendor speaker caller meeting work earlier later`,
  ),
);

function inDigits(text: string): string {
  const plain = normalizeForSearch(text)
    .replace(/^\d{1,2}[.)] /gm, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\d)(?:,(?=\d{3})|(?:st|nd|rd|th|[.:]00)\b)/g, '')
    .replace(ORDINAL, (word, unit?: string) => unit ?? ODD_ORDINALS[word] ?? word);
  return numbersInDigits(plain);
}

/** Each date as month and day together, each weekday, and each other number. */
function figuresIn(text: string): string[] {
  const plain = inDigits(text);
  const dates = [...plain.matchAll(DATE)].map(([, month, day, dayFirst, monthLast, monthNumber, dayNumber]) => {
    const name = month ?? monthLast;
    const number = name ? MONTHS.findIndex((each) => each.startsWith(name)) + 1 : Number(monthNumber);
    return `${number}/${Number(day ?? dayFirst ?? dayNumber)}`;
  });
  const numbers = (plain.replace(DATE, ' ').match(/\d+(?:\.\d+)?/g) ?? []).map((each) => String(Number(each)));
  return [...dates, ...numbers, ...WEEKDAYS.filter((day) => plain.includes(day))];
}

function namesIn(summary: string): string[] {
  // A date's month is checked with its day, however the two are written.
  const text = summary.replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '').replace(new RegExp(DATE, 'gi'), '0');
  return [...text.matchAll(/(?<![\p{L}\d])\p{Lu}\p{L}+/gu)].flatMap(({ 0: word, index }) => {
    const before = text.slice(Math.max(0, index - 8), index);
    const beginsSentence = /(?:^|[\n.!?:•*-])\s*$/.test(before) && !/\b(?:Dr|Mrs?|Ms)\. $/.test(before);
    const end = index + word.length;
    return beginsSentence && !ACTS.test(text.slice(end, end + 30)) ? [] : word;
  });
}

/** The dates, numbers and names of a summary that its source does not have. */
export function findUnsupported(summary: string, source: string): string[] {
  // "One" is more often a pronoun than a count, and "both" is two.
  const figures = new Set([...figuresIn(source), '1', ...(/\b(?:both|couple|pair)\b/i.test(source) ? ['2'] : [])]);
  const words = new Set([...stems(source), ...PLAIN_WORDS]);
  return [
    ...figuresIn(summary).filter((figure) => !figures.has(figure)),
    ...namesIn(summary).filter((name) => !/\d/.test(inDigits(name)) && stems(name).some((stem) => !words.has(stem))),
  ];
}
