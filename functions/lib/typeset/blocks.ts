import type { Drawing } from '../../../shared/text/drawing';
import type { Color, StyleName, TableVariant, Tone } from './theme';

export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  color?: Color;
  /** The color behind the text. Unlike a chip, it can run over several lines. */
  highlight?: Color;
  /** Shows a word or two as a colored badge. */
  chip?: Tone;
  /** In a DOCX, makes the span a mail-merge field of this name. `text` shows until the merge. */
  mergeField?: string;
}

export interface Paragraph {
  kind: 'paragraph';
  style: StyleName;
  spans: Span[];
  /** Longer text is cut with an ellipsis. Only the PDF can do this. */
  maxLines?: number;
  /** Makes the paragraph a list item. The number 1 begins a new list. */
  marker?: 'bullet' | number;
  keepWithNext?: boolean;
  /** Begins a new page. Only the PDF can do this. */
  startsPage?: boolean;
  /** The space above it, in place of its style's. */
  before?: number;
}

export interface Cell {
  paragraphs: Paragraph[];
  fill?: Color;
  align?: 'center' | 'right';
  /** Centers the cell's text vertically. */
  middle?: boolean;
  /** Room to write in by hand, in points. */
  minHeight?: number;
  /** A progress bar, for a cell without text. */
  bar?: { percent: number; color: Color };
  /** A diagram, for a cell without text. It is never split between pages. */
  drawing?: Drawing;
}

export interface Table {
  kind: 'table';
  /** In a PDF, its last row stays on the page of what follows. */
  keepWithNext?: boolean;
  variant: TableVariant;
  /** Relative column widths. */
  widths: number[];
  /** Repeated on every page. */
  header?: Cell[];
  rows: Cell[][];
}

export type Block = Paragraph | Table;

export interface Chapter {
  number?: number;
  title: string;
  /** One line for the table of contents. In a document with parts, only a few words fit. */
  about: string;
  startsPage: boolean;
  /** Neighbors with the same part are grouped under it, in the contents too. A part starts a page. */
  part?: string;
  /** Overrides the document's `isDraft`. A draft never shares a page with a chapter that is no draft. */
  isDraft?: boolean;
  blocks: Block[];
}

/** The input of both `writePdf` and `writeDocx`. */
export interface TypesetDocument {
  practice: string;
  title: string;
  createdAt: Date;
  isDraft: boolean;
  /** The cover's dark upper part. */
  titles: Paragraph[];
  /** The cover's lower part. */
  cover: Block[];
  footer: string;
  chapters: Chapter[];
}

/** A paper in the practice's own name, with no cover, contents or mark of the firm. */
export interface Handout extends Pick<TypesetDocument, 'practice' | 'title' | 'createdAt' | 'isDraft' | 'footer'> {
  language: keyof typeof handoutWords;
  blocks: Block[];
  /** Follows on a page of its own, in the PDF. */
  appendix?: Block[];
}

export const handoutWords = {
  en: { locale: 'en-US', page: 'Page', of: 'of' },
  es: { locale: 'es-US', page: 'Página', of: 'de' },
};

export interface Section extends Chapter {
  isDraft: boolean;
  /** The part that this chapter is the first of. */
  opensPart?: string;
}

/** The chapters, with what follows from their neighbors. */
export function sectionsOf(document: TypesetDocument): Section[] {
  return document.chapters.map((chapter, index) => {
    const previous = document.chapters[index - 1] ?? { ...chapter, part: undefined };
    const isDraft = chapter.isDraft ?? document.isDraft;
    const opensPart = chapter.part === previous.part ? undefined : chapter.part;
    const isChange = opensPart !== undefined || isDraft !== (previous.isDraft ?? document.isDraft);
    return { ...chapter, isDraft, opensPart, startsPage: chapter.startsPage || isChange };
  });
}

export function hasParts({ chapters }: TypesetDocument): boolean {
  return chapters.some(({ part }) => part !== undefined);
}

/** Whether the list that a block is an item of goes on after it. */
export function isMidList(block: Paragraph, next: Block | undefined): boolean {
  return block.marker !== undefined && next?.kind === 'paragraph' && next.marker !== undefined && next.marker !== 1;
}

/** A short form, such as a signature block, stays on one page. */
export function isKeptWhole({ variant, rows }: Table): boolean {
  return variant === 'tiles' || (variant === 'form' && rows.length <= 6);
}

export function textOf({ spans }: Paragraph): string {
  return spans.map(({ text }) => text).join('');
}

/** The widths of a table's columns scaled to add up to `whole`. */
export function columnWidths({ widths }: Table, whole: number): number[] {
  const sum = widths.reduce((total, width) => total + width, 0);
  return widths.map((width) => (width * whole) / sum);
}
