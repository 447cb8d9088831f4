import type { Section } from '../blocks';
import { bold, cell, muted, paragraph, plainTable } from '../builders';
import { page, TEXT_WIDTH } from '../theme';
import { paintParagraph, paintRule, type Pdf } from './paint';
import { FULL_WIDTH, paragraphRow, type Row, rowsOf } from './rows';

type PageOf = (chapter: Section) => number;

export function destinationOf(index: number): string {
  return `section-${index + 1}`;
}

/** The contents of a few chapters, on one page. */
export function paintContents(pdf: Pdf, chapters: Section[], pageOf: PageOf): void {
  paintParagraph(pdf, paragraph('chapter', 'Contents'), { ...FULL_WIDTH, y: page.top });
  const height = 52;
  for (const [index, chapter] of chapters.entries()) {
    const top = page.top + 46 + index * height;
    const text = { x: page.side + 34, width: TEXT_WIDTH - 80 };
    const number = bold(`${chapter.number ?? ''}`, 'brand');
    paintRule(pdf, top, index === 0 ? 'brand' : 'line');
    paintParagraph(pdf, paragraph('heading', number), { ...FULL_WIDTH, y: top + 10 });
    paintParagraph(pdf, paragraph('heading', chapter.title), { ...text, y: top + 10 });
    paintParagraph(pdf, paragraph('lead', `${pageOf(chapter)}`), { ...FULL_WIDTH, y: top + 11, align: 'right' });
    paintParagraph(pdf, paragraph('cell', muted(chapter.about)), { ...text, y: top + 29 });
    pdf.goTo(page.side, top, TEXT_WIDTH, height, destinationOf(index));
  }
}

/** The contents of a document in parts: a line for each chapter, over as many pages as that takes. */
export function groupedContents(chapters: Section[], pageOf: PageOf): Row[] {
  const entries = chapters.flatMap((chapter, index): Row[] => {
    const { number = '', title, about, opensPart } = chapter;
    const cells = [
      cell(bold(`${number}`, 'brand')),
      cell(paragraph('cell', title, about && { text: `   ${about}`, italic: true, color: 'warn' })),
      { ...cell(`${pageOf(chapter)}`), align: 'right' as const },
    ];
    const rows = rowsOf([plainTable([28, 428, 44], [cells], 'compact')]).map((row) => ({
      ...row,
      padY: 0.9,
      after: 0,
      linksTo: destinationOf(index),
    }));
    if (!opensPart) return rows;
    return [
      { ...paragraphRow(paragraph('heading', opensPart)), padY: 2, before: 10, after: 1, rule: 'brand' },
      ...rows,
    ];
  });
  return [paragraphRow(paragraph('chapter', 'Contents')), ...entries];
}
