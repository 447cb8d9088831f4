import { truncate } from '../../../shared/text/typed-text';
import { type Cell, normalizeKey, normalizeLineEnds, UNCALCULATED } from './sheet';
import { unescapeFormula } from './write-csv';

/** A cell that cannot be read. The message is for the person who made the file. */
export class CellError extends Error {}

/** The result of `check`, or false if it throws a `CellError`. */
export function checkCell(check: () => boolean): boolean {
  try {
    return check();
  } catch (error) {
    if (error instanceof CellError) return false;
    throw error;
  }
}

export function quoted(cell: Cell): string {
  return `'${truncate(String(cell).trim(), 60)}'`;
}

/** A dash or a question mark is as good as empty. Any other symbol, such as a cross, may mean something. */
export function isEmptyOr(words: string[], cell: Cell): boolean {
  return /^[\s?\p{Pd}]*$/u.test(String(cell)) || words.includes(normalizeKey(String(cell)));
}

/** True or false for a cell that says yes or no, and otherwise undefined. */
export function parseYesNo(cell: Cell): boolean | undefined {
  const text = String(cell).trim();
  if (/^(yes|y|true|t|1|1\.0+|x|[✓✔☑✅]\uFE0F?)$/i.test(text)) return true;
  return /^(no|n|false|f|0|0\.0+|☐|)$/i.test(text) ? false : undefined;
}

/** A cell's trimmed text. Throws if Excel has replaced it with a date or an error. */
export function plainText(cell: Cell): string {
  if (cell instanceof Date)
    throw new CellError('Excel has turned this cell into a date. Format it as Text and type it again.');
  const plain = normalizeLineEnds(String(cell)).trim();
  if (/^#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!)$/.test(plain)) {
    throw new CellError(
      `This cell holds the Excel error ${plain}. If its text starts with =, + or -, format it as Text and type it again.`,
    );
  }
  if (plain === UNCALCULATED)
    throw new CellError('This formula has no result yet. Open the workbook in Excel and save it.');
  return plain;
}

/** Like `plainText`, and removes the apostrophe that an export puts before a formula. */
export function freeText(cell: Cell): string {
  const plain = plainText(cell);
  // Keep a space before =, which people type so that the cell is not a formula.
  return unescapeFormula(String(cell)) ?? (String(cell).startsWith(' =') ? String(cell).trimEnd() : plain);
}

export function nonEmptyLines(text: string): string[] {
  return text.split(/[\r\n]/).flatMap((line) => line.trim() || []);
}

/** Text for matching rows to records: lower case, with single spaces and plain quotes and dashes. */
export function normalizeText(text: unknown): string {
  return String(text)
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}
