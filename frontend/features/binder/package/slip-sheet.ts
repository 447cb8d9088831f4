import { PageSizes, PDFDocument, type PDFFont, StandardFonts } from 'pdf-lib';
import { withoutOverrides } from '../../../../shared/text/direction';
import { formatCount } from '../../../../shared/text/format';
import { truncate } from '../../../../shared/text/typed-text';
import type { Entry } from './entries';
import { INK, MUTED, printable, type Stamp, type StampedPdf, stampPages, STRIP_HEIGHT } from './stamp';

const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.Letter;
const SIDE = 72;
/** The slip sheet cuts longer texts. The index has them whole. */
const MAX_CHARACTERS = 500;

/** Breaks at spaces, and inside a word that is longer than a line. */
function wrap(text: string, font: PDFFont, size: number): string[] {
  const lines = [''];
  for (const piece of text.match(/\s*\S{1,64}/g)?.flatMap((word) => (word.length > 24 ? word.split('') : word)) ?? []) {
    const joined = lines.at(-1) + piece;
    if (font.widthOfTextAtSize(joined, size) <= PAGE_WIDTH - 2 * SIDE) lines[lines.length - 1] = joined;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/** The stamped page that stands in for a file that cannot be stamped, and says where that is. */
export async function slipSheet(
  { number, title, part, original, unstampable }: Entry,
  stamp: Stamp,
): Promise<StampedPdf> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const page = pdf.addPage([PAGE_WIDTH, PAGE_HEIGHT - STRIP_HEIGHT]);
  const regular = pdf.embedStandardFont(StandardFonts.Helvetica);
  const bold = pdf.embedStandardFont(StandardFonts.HelveticaBold);
  let y = PAGE_HEIGHT - 130;
  function write(text: string, font: PDFFont, size: number, after: number, color = INK): void {
    for (const line of wrap(truncate(printable(withoutOverrides(text), font), MAX_CHARACTERS), font, size)) {
      page.drawText(line, { x: SIDE, y, font, size, color });
      y -= size * 1.4;
    }
    y -= after;
  }
  write(`Exhibit ${number}`, bold, 28, -6);
  write(title, regular, 14, 18);
  write(`This page stands in for a file that is enclosed unchanged. ${unstampable}`, regular, 10, 18);
  const facts = {
    'The file': original.path,
    'What it is': part.about.join('; '),
    Dates: part.dates,
    Size: original.content && formatCount(original.content.size, 'byte'),
    'SHA-256': original.content?.sha256,
  };
  for (const [label, value] of Object.entries(facts)) {
    if (!value) continue;
    write(label, bold, 8, 3, MUTED);
    write(value, regular, 10, 10);
  }
  return stampPages(pdf, stamp);
}
