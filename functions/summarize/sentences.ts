import { once } from '../../shared/api/once';

const LONGEST_SENTENCE = { words: 60, characters: 1000 };
const PASSAGE_WORDS = { min: 14, max: 32 };

/** A period after these ends no sentence, even before a capital. */
const ABBREVIATION =
  /(?:^|[\s(])(?:Dr|Drs|Mr|Mrs|Ms|Prof|St|Mt|Ft|Sr|Jr|Fla|Stat|Fed|Reg|Sec|Dept|Pt|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|vs|approx|Inc|Ave|Ste|Gen|(?:[A-Za-z]\.)+[A-Za-z]|[A-Z])\.$/;
/** Where speech tends to begin a new thought. */
const TOPIC_CHANGE = /^(so|but|then|okay|ok|also|next|now|well|because|we|i|first|second|third|finally)$/i;
/** A line that was only wrapped goes on in lower case, and names no speaker. */
const WRAP = /(?<=[^\s.!?:])[ \t]*\r?\n[ \t]*(?=\p{Ll})(?!\p{L}+:)/gu;
/** The segmenter slows badly on a very long string, so it gets one in pieces that end at a period. */
const PIECE = /.{1,2000}(?:$|[.!?]\s+(?=\p{Lu}))|.{1,2000}\S{0,200}\s*/gsu;

const segmenter = once(() => new Intl.Segmenter('en', { granularity: 'sentence' }));

export interface Span {
  start: number;
  end: number;
}

/** The lines of a text that are not blank. A wrapped line counts as one. */
export function splitLines(text: string): Span[] {
  const unwrapped = text.replace(WRAP, (wrap) => ' '.repeat(wrap.length));
  return [...unwrapped.matchAll(/\S(?:[^\n]*\S)?/g)].map(({ 0: line, index }) => ({
    start: index,
    end: index + line.length,
  }));
}

export function wordsAt(text: string, { start, end }: Span): string {
  return text.slice(start, end).replace(/\s+/g, ' ');
}

/** Cuts unpunctuated speech into passages of about a sentence's length, and leaves a real sentence whole. */
function passages(text: string, sentence: Span): Span[] {
  const words = [...text.slice(sentence.start, sentence.end).matchAll(/\S{1,200}/gu)];
  if (words.length <= LONGEST_SENTENCE.words && sentence.end - sentence.start <= LONGEST_SENTENCE.characters)
    return [sentence];
  const cut: (Span & { count: number })[] = [];
  for (const { 0: word, index } of words) {
    const [last, start] = [cut.at(-1), sentence.start + index];
    const end = start + word.length;
    if (!last || last.count >= PASSAGE_WORDS.max || (last.count >= PASSAGE_WORDS.min && TOPIC_CHANGE.test(word)))
      cut.push({ start, end, count: 1 });
    else Object.assign(last, { end, count: last.count + 1 });
  }
  return cut.map(({ start, end }) => ({ start, end }));
}

export function splitSentences(text: string, line: Span): Span[] {
  const sentences: Span[] = [];
  let continues = false;
  for (const piece of text.slice(line.start, line.end).replace(/\s/g, ' ').matchAll(PIECE)) {
    // The segmenter is slow to start, so a piece without a stop inside it goes around it.
    const segments = /\p{Sentence_Terminal}./u.test(piece[0])
      ? segmenter().segment(piece[0])
      : [{ segment: piece[0], index: 0 }];
    for (const { segment, index } of segments) {
      const words = segment.trim();
      if (!words) continue;
      const first = line.start + piece.index + index + segment.indexOf(words);
      const start: number = (continues ? sentences.pop()?.start : undefined) ?? first;
      const end = first + words.length;
      sentences.push({ start, end });
      const isListNumber = first === line.start && /^\d{1,2}\.$/.test(words);
      continues = (isListNumber || ABBREVIATION.test(words.slice(-12))) && end - start < LONGEST_SENTENCE.characters;
    }
  }
  return sentences.flatMap((sentence) => passages(text, sentence));
}
