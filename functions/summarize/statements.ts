import { normalizeForSearch } from '../../shared/text/search';
import { stems } from '../lib/ai/words';
import { type Cue, cues } from './cues';
import { type Span, splitSentences, wordsAt } from './sentences';
import { readParagraphs } from './speakers';

/** A sentence, with who said it and what it seems to be for. */
export interface Statement extends Span {
  index: number;
  text: string;
  speaker?: string;
  /** The same for the sentences of one paragraph, or of one turn in a conversation. */
  paragraph: number;
  terms: Set<string>;
  cues: Set<Cue>;
  isQuestion: boolean;
}

const LIST_MARKER = /^(?:[-*•>]|\d{1,2}[.)]) /;
const CUES = Object.entries(cues) as [Cue, RegExp][];

function describe(text: string): Pick<Statement, 'text' | 'terms' | 'cues' | 'isQuestion'> {
  const plain = normalizeForSearch(text).replace(LIST_MARKER, '');
  return {
    text,
    terms: new Set(stems(text)),
    cues: new Set(CUES.flatMap(([cue, pattern]) => (pattern.test(plain) ? cue : []))),
    isQuestion: /\?["”')]?$/.test(text),
  };
}

/** Leaves out what a reply only quotes from another message of the text: it would seem to be said again, and by the wrong person. */
export function readStatements(text: string): Statement[] {
  const sentences = readParagraphs(text).flatMap(({ speaker, ...line }, paragraph) =>
    splitSentences(text, line).map((span) => ({
      ...span,
      speaker,
      paragraph,
      words: wordsAt(text, span),
      isQuoted: text[line.start] === '>',
    })),
  );
  const said = new Set(sentences.flatMap(({ words, isQuoted }) => (isQuoted ? [] : words)));
  return sentences
    .filter(({ words, isQuoted }) => !isQuoted || !said.has(words.replace(/^[> ]+/, '')))
    .map(({ start, end, speaker, paragraph, words }, index) => ({
      start,
      end,
      speaker,
      paragraph,
      index,
      ...describe(words),
    }));
}

export function hasAny(statement: Statement, ...wanted: Cue[]): boolean {
  return wanted.some((cue) => statement.cues.has(cue));
}

/** Statements as text, in order: a line for each run of them, which begins with its speaker. */
export function quote(statements: Statement[]): string {
  const parts = statements.map(({ text, speaker, paragraph, index }, place) => {
    const previous = statements[place - 1];
    if (previous?.paragraph === paragraph && previous.index === index - 1) return ` ${text}`;
    return speaker ? `\n${speaker}: ${text}` : `\n${text}`;
  });
  return parts.join('').trim();
}
