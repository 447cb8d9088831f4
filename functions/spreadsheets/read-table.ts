import type { ImportProblem } from '../../shared/imports';
import { limits } from '../../shared/limits';
import {
  type Cell,
  columnLetter,
  HEADER_SEARCH_ROWS,
  isFilled,
  looseKey,
  type Sheet,
  tooManyRows,
  unreadable,
} from './sheet';

export interface TableShape<Field extends string> {
  /** The headers that stand for each field, its label first. */
  headers: Record<Field, string[]>;
  /** Without a column for this field, nothing can be read. */
  key: Field;
}

export interface TableChoices<Field extends string> {
  sheet?: string;
  /** By column letter. */
  columns?: Record<string, Field | ''>;
}

export interface FileTable<Field extends string> {
  sheets: string[];
  sheet?: string;
  columns: { letter: string; header: string; field: Field | '' }[];
  records: { row: number; cells: Partial<Record<Field, Cell>> }[];
  problems: ImportProblem[];
}

/** A row's cells, with its number in Excel. */
interface Line {
  row: number;
  cells: Cell[];
}

async function readSheets(bytes: Buffer, headerScore: (cells: Cell[]) => number): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0')
    throw unreadable(
      'This is an old .xls workbook, or one with a password. In Excel, save it as XLSX or CSV without a password.',
    );
  if (signature === '504b0304') return (await import('./read-xlsx')).readXlsx(bytes);
  return [(await import('./read-csv')).readCsv(bytes, headerScore)];
}

/** The chosen sheet, or else those with the key's header, or else all. */
function candidateSheets(sheets: Sheet[], chosen: string | undefined, hasKey: (cells: Cell[]) => boolean): Sheet[] {
  if (chosen) return sheets.filter(({ name }) => name === chosen);
  const withKey = sheets.filter(({ rows }) => rows.slice(0, HEADER_SEARCH_ROWS).some(hasKey));
  return withKey.length > 0 ? withKey : sheets;
}

/** The row with the most known headers. A title fills one cell, so it is no header while most rows fill several. */
function findHeader(rows: Line[], headerScore: (cells: Cell[]) => number, hasKey: (cells: Cell[]) => boolean): Line {
  const wide = rows.filter(({ cells }) => cells.filter(isFilled).length > 1);
  const looksNarrow = 2 * wide.length <= rows.length || rows.some(({ cells }) => hasKey(cells));
  const mayBeOneColumn = looksNarrow && !wide.some(({ cells }) => headerScore(cells) > 0);
  return (mayBeOneColumn ? rows : wide).reduce((best, row) =>
    headerScore(row.cells) > headerScore(best.cells) ? row : best,
  );
}

/** Finds the table in a CSV or XLSX file as people save them, and gives its rows by field. */
export async function readTable<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
  choices: TableChoices<Field>,
): Promise<FileTable<Field>> {
  const fieldsByHeader = new Map(
    (Object.keys(shape.headers) as Field[]).flatMap((field) =>
      [field, ...shape.headers[field]].map((header) => [looseKey(header), field] as const),
    ),
  );
  const fieldOf = (header: Cell | undefined): Field | undefined => fieldsByHeader.get(looseKey(String(header ?? '')));
  const headerScore = (cells: Cell[]): number => new Set(cells.flatMap((cell) => fieldOf(cell) ?? [])).size;

  const hasKey = (cells: Cell[]): boolean => cells.some((cell) => fieldOf(cell) === shape.key);

  const sheets = (await readSheets(bytes, headerScore)).filter(({ rows }) =>
    rows.some((cells) => cells.some(isFilled)),
  );
  if (sheets.length === 0) throw unreadable('This file is empty.');
  const names = sheets.map(({ name }) => name).filter(Boolean);
  const candidates = candidateSheets(sheets, names.length > 0 ? choices.sheet : undefined, hasKey);
  const [sheet] = candidates;
  if (!sheet || candidates.length > 1) {
    return {
      sheets: names,
      columns: [],
      records: [],
      problems: [{ row: 1, column: '', message: `Choose which sheet to import: ${names.join(', ')}.` }],
    };
  }

  const filled = sheet.rows
    .map((cells, index) => ({ cells, row: index + 1 }))
    .filter(({ cells }) => cells.some(isFilled));
  const header = findHeader(filled.slice(0, HEADER_SEARCH_ROWS), headerScore, hasKey);
  const isHeaderAgain = (cells: Cell[]): boolean => cells.join('\0') === header.cells.join('\0');
  const body = filled.filter(({ row, cells }) => row > header.row && !isHeaderAgain(cells));
  if (body.length > limits.spreadsheetRows) throw tooManyRows();

  const width = Math.min(702, Math.max(header.cells.length, ...body.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, index) => {
    const letter = columnLetter(index);
    return {
      index,
      letter,
      header: String(header.cells[index] ?? '').trim(),
      field: choices.columns?.[letter] ?? fieldOf(header.cells[index]) ?? ('' as const),
    };
  }).filter(({ index, header: text }) => text !== '' || body.some(({ cells }) => isFilled(cells[index])));
  const table = { sheets: names, sheet: sheet.name || undefined, columns };

  const read = columns.filter(({ field }) => field !== '');
  const problems = columnProblems(read, shape).map(({ column, message }) => ({ row: header.row, column, message }));
  if (problems.length > 0) return { ...table, records: [], problems };

  const judged = body.map((line) => ({ ...line, message: rowProblem(sheet, header, line) }));
  return {
    ...table,
    records: judged
      .filter(({ message }) => !message)
      .map(({ row, cells }) => ({
        row,
        cells: Object.fromEntries(read.map(({ field, index }) => [field, cells[index] ?? ''])) as Partial<
          Record<Field, Cell>
        >,
      })),
    problems: judged.flatMap(({ row, message }) => (message ? { row, column: '', message } : [])),
  };
}

function rowProblem(sheet: Sheet, header: Line, { row, cells }: Line): string | undefined {
  if (sheet.headingRows?.includes(row))
    return 'This row is one cell merged across columns, like a heading. Skip it, or unmerge it.';
  // In a CSV file, cells past the header mean that a delimiter inside a cell has shifted the rest.
  const overflows = sheet.name === '' && cells.slice(header.cells.length).some(isFilled);
  return overflows
    ? 'This row has more cells than the header. Put quotation marks around a cell that holds a comma or semicolon.'
    : undefined;
}

function columnProblems<Field extends string>(
  read: FileTable<Field>['columns'],
  shape: TableShape<Field>,
): Omit<ImportProblem, 'row'>[] {
  const labelOf = (field: string): string => shape.headers[field as Field][0] ?? field;
  const doubled = read.flatMap((column) => {
    const first = read.find(({ field }) => field === column.field);
    return first && first !== column
      ? [
          {
            column: column.header,
            message: `Columns ${first.letter} and ${column.letter} both hold ${labelOf(column.field)}. Ignore one of them.`,
          },
        ]
      : [];
  });
  const key = read.find(({ field }) => field === shape.key);
  const column = labelOf(shape.key);
  if (!key) return [...doubled, { column, message: `No column is headed ${column}. Say which column holds it.` }];
  if (key.header.endsWith('?'))
    return [...doubled, { column, message: 'This row looks like data, not headers. Add a row of headers above it.' }];
  return doubled;
}
