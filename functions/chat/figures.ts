import { normalizeForSearch } from '../../shared/text/search';
import { numbersInDigits, UNITS } from '../lib/ai/numbers';

// "Once" is left out, as it is an English word too.
const SPANISH_UNITS = 'cero uno dos tres cuatro cinco seis siete ocho nueve diez - doce trece catorce quince'.split(
  ' ',
);
const SPANISH_WORDS = new Map([
  ...SPANISH_UNITS.map((word, value) => [word, UNITS[value] ?? ''] as const),
  ...Object.entries({
    dieciseis: 'sixteen',
    diecisiete: 'seventeen',
    dieciocho: 'eighteen',
    diecinueve: 'nineteen',
    veinte: 'twenty',
    treinta: 'thirty',
    cuarenta: 'forty',
    cincuenta: 'fifty',
    sesenta: 'sixty',
    setenta: 'seventy',
    ochenta: 'eighty',
    noventa: 'ninety',
    cien: 'hundred',
    ciento: 'hundred',
    quinientos: 'five hundred',
    quinientas: 'five hundred',
    mil: 'thousand',
    millon: 'million',
    millones: 'million',
    minutos: 'minutes',
    hora: 'hour',
    horas: 'hours',
    dia: 'day',
    dias: 'days',
    semana: 'week',
    semanas: 'weeks',
    mes: 'month',
    meses: 'months',
    ano: 'year',
    anos: 'years',
  }),
]);
const SPAN = /(\d+)[- ](?:(?:more|calendar|additional) )*((?:business |working )?(?:minute|hour|day|week|month|year))/g;

/** Puts Spanish numbers and units of time into English, so that a Spanish answer is checked like any other. */
function withEnglishFigures(text: string): string {
  return text
    .replace(/dias? (habil|laborable)\w*/g, 'business day')
    .replace(/\buna?(?= (hora|dia|semana|mes|ano))/g, 'one')
    .replace(/\bveinti/g, 'veinte ')
    .replace(/(?<=enta|inta) y /g, ' ')
    .replace(/(?<=[a-z])cient[oa]s\b/g, ' cien')
    .replace(/[a-z]+/g, (word) => SPANISH_WORDS.get(word) ?? word);
}

/** Each number of a text, and each span of time with its unit, whether in words or digits, in English or Spanish. */
export function figuresIn(text: string): string[] {
  const prose = numbersInDigits(withEnglishFigures(normalizeForSearch(text.replace(/^\d+[.)] /gm, ''))));
  const plain = prose.replace(/(?<=\d),(?=\d)/g, '');
  return [...[...plain.matchAll(SPAN)].map(([, amount, unit]) => `${amount} ${unit}`), ...(plain.match(/\d+/g) ?? [])];
}
