export const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1000, million: 1_000_000 };

const BELOW_100 = `(?:(?:${TENS.join('|')})(?:[- ](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.join('|')})\\b`;
const SCALE = `(?:${Object.keys(SCALES).join('|')})\\b`;
const NUMBER_IN_WORDS = new RegExp(`\\b(?:${BELOW_100}|${SCALE})(?: ${SCALE}(?: (?:and )?${BELOW_100})?){0,3}`, 'g');

function valueOf(words: string): number {
  let [total, part] = [0, 0];
  for (const word of words.split(/[- ]/)) {
    const scale = SCALES[word];
    if (!scale) part += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, UNITS.indexOf(word));
    else if (scale < 1000) part = (part || 1) * scale;
    else [total, part] = [total + (part || 1) * scale, 0];
  }
  return total + part;
}

/** Writes the English numbers of a text in lower case as digits: "twenty-four" becomes 24. */
export function numbersInDigits(text: string): string {
  return text.replace(NUMBER_IN_WORDS, (words) => String(valueOf(words)));
}
