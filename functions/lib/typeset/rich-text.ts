import { plainText, type RichBlock, type RichSpan } from '../../../shared/text/rich-text/blocks';
import type { Block, Cell, Paragraph, Span, Table } from './blocks';
import { callout, paragraph } from './builders';
import type { StyleName } from './theme';

export interface RichTextOptions {
  /** `lead` is larger, for what a patient reads. */
  style?: 'body' | 'lead';
  /** How a link to a page or an anchor of the portal looks. Paper cannot follow one, so by default it is plain text. */
  portalLink?: (href: string) => Omit<Span, 'text'>;
}

type RichTable = Extract<RichBlock, { kind: 'table' }>;

/** A wider table is printed as several. */
const MAX_COLUMNS = 8;
/** The height of a form's blank, in points: for a name or a date, and for a few sentences. */
const BLANK_HEIGHTS = { line: 28, passage: 56 };
const ASKS_FOR_PASSAGE = /^(what|why)\b/i;
const MAX_UNBROKEN_CHOICE = 45;

/** Sets "☐ Yes ☐ No" apart, and keeps each short choice on one line with its box. */
function withSpacedChoices(text: string): string {
  return text.replace(/☐ [^☐]*?( (?=☐)|$)/g, (choice, gap: string) => {
    const words = choice.slice(0, choice.length - gap.length);
    return words.replace(words.length > MAX_UNBROKEN_CHOICE ? / / : / /g, '\u00A0') + gap.repeat(4);
  });
}

function toSpans({ text, bold, italic, href }: RichSpan, { portalLink }: RichTextOptions): Span[] {
  const span = { text: withSpacedChoices(text), bold, italic };
  if (!href) return [span];
  if (!/^https:/i.test(href)) return [{ ...span, ...portalLink?.(href) }];
  return text === href ? [span] : [span, { text: ` (${href})`, color: 'muted' }];
}

function toParagraph(style: StyleName, spans: RichSpan[], options: RichTextOptions): Paragraph {
  return paragraph(style, ...spans.flatMap((span) => toSpans(span, options)));
}

/** Column widths, by the square root of the longest text, so that a short column is not squeezed. */
function widthsOf({ header, rows }: RichTable): number[] {
  return header.map((title, column) => {
    const lengths = rows.map((row) => plainText(row[column] ?? []).length || 70);
    return Math.sqrt(Math.min(Math.max(10, plainText(title).length, ...lengths), 120));
  });
}

/** A table with an empty cell is a form. */
function toTable(table: RichTable, options: RichTextOptions): Table {
  const isForm = table.rows.some((row) => row.some((spans) => spans.length === 0));
  const toCells = (row: RichSpan[][]): Cell[] => {
    const minHeight = BLANK_HEIGHTS[ASKS_FOR_PASSAGE.test(plainText(row[0] ?? [])) ? 'passage' : 'line'];
    return row.map((spans) => ({
      paragraphs: [toParagraph('cell', spans, options)],
      middle: isForm,
      ...(spans.length === 0 && { minHeight }),
    }));
  };
  return {
    kind: 'table',
    variant: isForm ? 'form' : 'ruled',
    // The same for every form of questions and blanks, so that those on a page line up.
    widths: isForm && table.header.length === 2 ? [2, 3] : widthsOf(table),
    header: table.header.map((spans) => ({ paragraphs: [toParagraph('label', spans, options)] })),
    rows: table.rows.map(toCells),
  };
}

function toTables({ header, rows }: RichTable, options: RichTextOptions): Table[] {
  return Array.from({ length: Math.ceil(header.length / MAX_COLUMNS) }, (_, index) => {
    const part = (row: RichSpan[][]): RichSpan[][] => row.slice(index * MAX_COLUMNS, (index + 1) * MAX_COLUMNS);
    return toTable({ kind: 'table', header: part(header), rows: rows.map(part) }, options);
  });
}

/** A sentence in bold capitals, as the law prescribes for the top of a privacy notice. */
function isProminent(spans: RichSpan[]): boolean {
  const text = plainText(spans);
  return spans.every(({ bold }) => bold) && text.length > 80 && /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function typesetRichText(blocks: RichBlock[], options: RichTextOptions = {}): Block[] {
  const { style = 'body' } = options;
  return blocks.flatMap((block, index): Block | Block[] => {
    switch (block.kind) {
      case 'heading':
        return toParagraph(block.level === 2 ? 'heading' : 'subheading', block.spans, options);
      case 'table':
        return toTables(block, options);
      case 'list':
        return block.items.map((item, at) => ({
          ...toParagraph(style, item, options),
          marker: block.isOrdered ? at + 1 : 'bullet',
        }));
      case 'paragraph':
        if (isProminent(block.spans)) return callout(toParagraph('lead', block.spans, options), 'brandWash');
        return { ...toParagraph(style, block.spans, options), keepWithNext: blocks[index + 1]?.kind === 'list' };
    }
  });
}
