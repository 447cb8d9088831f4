import { withoutOverrides } from '../../../shared/text/direction';
import type { Drawing, Label } from '../../../shared/text/drawing';
import type { Cell, Chapter, Paragraph, Span, Table } from './blocks';
import type { Color, StyleName, TableVariant, Tone } from './theme';

/** Past this, line breaks are shown as ¶, so that one text cannot fill two hundred pages. */
const MAX_LINES = 300;

export function codePointLabel(character: string): string {
  return `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}]`;
}

/** Removes or spells out the characters that XML forbids or that would disturb a page. */
export function sanitize(typed: string): string {
  const text = withoutOverrides(typed)
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\p{Noncharacter_Code_Point}]/gu, codePointLabel)
    .replace(/\n{3,}/g, '\n\n');
  return text.split('\n', MAX_LINES + 1).length > MAX_LINES ? text.replaceAll('\n', ' ¶ ') : text;
}

/** Lets callers write `condition && part`. Falsy parts are left out. */
export type Optional<Part> = Part | '' | false | undefined;

export function omitEmpty<Part>(parts: Optional<Part>[]): Part[] {
  return parts.filter((part): part is Part => Boolean(part));
}

export function paragraph(style: StyleName, ...parts: Optional<string | Span>[]): Paragraph {
  const spans = omitEmpty(parts).map((part) => (typeof part === 'string' ? { text: part } : part));
  return { kind: 'paragraph', style, spans: spans.map((span) => ({ ...span, text: sanitize(span.text) })) };
}

export function bold(text: string, color?: Color): Span {
  return { text, bold: true, color };
}

export function muted(text: string): Span {
  return { text, color: 'muted' };
}

export function chip(text: string, tone: Tone): Span {
  return { text, bold: true, chip: tone };
}

/** "Note: …" inside a cell. */
export function labeled(label: string, text: string): Paragraph {
  return paragraph('cell', bold(`${label}: `, 'muted'), text);
}

export function cell(...parts: Optional<string | Span | Paragraph>[]): Cell {
  return {
    paragraphs: omitEmpty(parts).map((part) =>
      typeof part !== 'string' && 'kind' in part ? part : paragraph('cell', part),
    ),
  };
}

export function table(columns: Record<string, number>, rows: Cell[][], variant: TableVariant = 'ruled'): Table {
  const header = Object.keys(columns).map((name) => cell(paragraph('label', name)));
  return { kind: 'table', variant, widths: Object.values(columns), header, rows };
}

export function plainTable(widths: number[], rows: Cell[][], variant: TableVariant): Table {
  return { kind: 'table', variant, widths, rows };
}

export function figure(drawing: Drawing): Table {
  return plainTable([1], [[{ paragraphs: [], drawing }]], 'figure');
}

export function labelParagraph({ size, spans }: Label): Paragraph {
  return { ...paragraph(size === 'small' ? 'small' : 'cell', ...spans), maxLines: 1 };
}

export function coverTitles(kicker: string, practice: string, title: string): Paragraph[] {
  return [
    paragraph('kicker', kicker),
    { ...paragraph(practice.length > 60 ? 'longTitle' : 'title', practice), maxLines: 5 },
    { ...paragraph('subtitle', title), maxLines: 4 },
  ];
}

export function callout(text: Paragraph, fill: Color): Table {
  return plainTable([1], [[{ paragraphs: [text], fill }]], 'tiles');
}

export function chapterHeading({ number, title }: Chapter): Paragraph {
  return paragraph('chapter', number !== undefined && bold(`${number}  `, 'brand'), title);
}
