import { type Span, splitLines } from './sentences';

/** A paragraph, or a turn in a conversation, without the name that stands before it. */
export interface Paragraph extends Span {
  speaker?: string;
}

const CLOCK = String.raw`[[(]?(?:[\w/-]{2,10},? ){0,3}\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?[\])]?`;
const NAME = String.raw`\p{L}[\p{L}.'’-]{0,24}(?: [\p{Lu}\d][\p{L}.'’-]{0,24}){0,2}`;
/** "Sam:", "[9:02] Sam:" or "Dr. Lin (owner):" before what was said. */
const SPEAKER = new RegExp(
  String.raw`^(?:${CLOCK}[ -]{1,3})?(${NAME})(?: ?[[(][^\])]{1,40}[\])]|,? ${CLOCK})?:\s+`,
  'u',
);
/** These look like a speaker, but are part of what is said. */
const LABEL =
  /^(?:actions?|addendum|agenda|attendees|clarification|corrections?|date|deadline|decisions?|due|edit|important|items?|next|notes?|owner|present|p\.?s\.?|re|reminder|result|status|summary|to-?do|update|warning)(?!\p{L})/iu;
/** A line of its own that names who wrote the following ones. */
const WRITER = [
  new RegExp(String.raw`^[> ]*From: +"?(${NAME})`, 'u'),
  new RegExp(String.raw`^[> ]*On .{5,60}?[\dMm,] (?![AP]M)(?=\p{Lu})(${NAME})(?: <[^>]{1,80}>)? wrote:$`, 'u'),
  new RegExp(String.raw`^(?=\p{Lu})(${NAME}),? {1,3}(?=[[(]?\d)${CLOCK}:?$`, 'u'),
];
const MAIL_HEADER = /^[> ]*(?:(?:To|Cc|Bcc|Date|Sent|Subject):|-{2,20} ?Original message)/i;
/** A longer line holds the message too. */
const LONGEST_HEADER = 120;
/** How a mail program begins the earlier message that it puts below a reply. */
const QUOTED_MAIL = /\n(?:-{2,20} ?Original message|On .{5,120} wrote:\s{1,4}>)/i;

/** The paragraphs of prose, a transcript, a chat or a thread of mail, in the order in which they were written. */
export function readParagraphs(text: string): Paragraph[] {
  const messages: { writer?: string; paragraphs: Paragraph[] }[] = [{ paragraphs: [] }];
  for (const { start, end } of splitLines(text)) {
    const line = text.slice(start, end);
    if (line.length < LONGEST_HEADER) {
      const writer = WRITER.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
      if (writer) messages.push({ writer, paragraphs: [] });
      if (writer ?? MAIL_HEADER.test(line)) continue;
    }
    const message = messages.at(-1);
    const [prefix = '', speaker = message?.writer] = (LABEL.test(line) ? undefined : SPEAKER.exec(line)) ?? [];
    message?.paragraphs.push({ start: start + prefix.length, end, speaker });
  }
  return (isNewestFirst(text) ? messages.reverse() : messages).flatMap(({ paragraphs }) => paragraphs);
}

function isNewestFirst(text: string): boolean {
  const areReplies = [...text.matchAll(/^Subject: *(re:)?/gim)].map(([, reply]) => reply !== undefined);
  return QUOTED_MAIL.test(text) || (areReplies[0] === true && areReplies.at(-1) === false);
}
