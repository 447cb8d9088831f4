import type { Unzipped } from 'fflate';
import { dateToSerial, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt';
import { type XmlElement, xmlElements } from './xml-elements';

// The XLSX reader of imports and previews. docs/developer/imports.md says why it is not a library.

/** From the usual first day of a workbook's calendar to that of old Macs. */
const DAYS_TO_1904 = 1462;

export interface WorkbookCell {
  /** Rows and columns count from 0. */
  row: number;
  column: number;
  /** Null for a formula that has no result yet. A date is a number of days with a date format. */
  value: string | number | boolean | null;
  /** The number format, unless it is General or Text. */
  format?: string;
}

export interface Worksheet {
  name: string;
  isHidden: boolean;
  file: Uint8Array;
  /** Those that are not empty, parsed as they are iterated. */
  cells: Iterable<WorkbookCell>;
}

interface Lookups {
  strings: string[];
  formats: (string | undefined)[];
  isFrom1904: boolean;
}

/** The position of a cell such as B7. */
export function parseAddress(address: string): Pick<WorkbookCell, 'row' | 'column'> {
  const [, letters, row] = /^([A-Z]+)([1-9]\d*)$/.exec(address) ?? [];
  if (!letters) throw new Error('A cell has no valid address.');
  const column = Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row) - 1, column: column - 1 };
}

/** Excel writes control characters as `_xHHHH_`. */
function unescapeText(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_code, unit: string) => String.fromCharCode(parseInt(unit, 16)));
}

function readStrings(sharedStrings: Uint8Array | undefined): string[] {
  const strings = [];
  for (const { name, text } of xmlElements(sharedStrings)) if (name === 'si') strings.push(unescapeText(text));
  return strings;
}

/** The number format of each cell style. */
function readFormats(styles: Uint8Array | undefined): Lookups['formats'] {
  const custom = new Map<string, string | undefined>();
  const formats: string[] = [];
  for (const { attributes, parent } of xmlElements(styles)) {
    const { numFmtId = '0', formatCode } = attributes;
    if (parent?.name === 'numFmts') custom.set(numFmtId, formatCode);
    if (parent?.name === 'cellXfs') formats.push(custom.get(numFmtId) ?? getFormatFromId(Number(numFmtId)));
  }
  const isPlain = (code: string): boolean => /^(general|@|)$/i.test(code) || code.length > 255 || !isValidFormat(code);
  return formats.map((code) => (isPlain(code) ? undefined : code));
}

function readValue({ attributes, text }: XmlElement, lookups: Lookups): Pick<WorkbookCell, 'value' | 'format'> {
  const { t: type = 'n', s: style = 0 } = attributes;
  const format = lookups.formats[Number(style)];
  if (type === 'b') return { value: text === '1' };
  // Strict OOXML writes a date in ISO form.
  if (type === 'd' && /^\d{4}-/.test(text))
    return { value: dateToSerial(text.split(/\D/, 6).map(Number)) ?? text, format: format ?? 'yyyy-mm-dd' };
  if (type !== 's' && type !== 'n') return { value: unescapeText(text) };

  const value = type === 's' ? lookups.strings[Number(text)] : Number(text);
  if (value === undefined || Number.isNaN(value)) throw new Error('A cell has no valid value.');
  if (typeof value === 'string') return { value };
  const isDayFrom1904 = lookups.isFrom1904 && format && isDateFormat(format) && !format.startsWith('[h');
  return { value: isDayFrom1904 ? value + DAYS_TO_1904 : value, format };
}

function* readCells(sheet: Uint8Array, lookups: () => Lookups): Generator<WorkbookCell> {
  // A row or cell without an address follows the one before it.
  let [row, column] = [0, -1];
  let formulaCell: XmlElement | undefined;
  for (const element of xmlElements(sheet)) {
    const { name, attributes, text, parent } = element;
    if (name === 'f') formulaCell = parent;
    if (name === 'row') [row, column] = [Number(attributes.r ?? row + 1), -1];
    if (name !== 'c') continue;
    const position = parseAddress(attributes.r ?? `A${parent?.attributes.r ?? row + 1}`);
    if (!attributes.r) position.column = column + 1;
    column = position.column;
    if (text) yield { ...position, ...readValue(element, lookups()) };
    else if (formulaCell === element && attributes.t !== 'str') yield { ...position, value: null };
  }
}

export function readWorksheets(files: Unzipped): Worksheet[] {
  const workbook = [...xmlElements(files['xl/workbook.xml'])];
  if (workbook.length === 0) throw new Error('The file is not a workbook.');
  const links = Array.from(xmlElements(files['xl/_rels/workbook.xml.rels']), ({ attributes }) => attributes);
  const linkedFile = (matches: (link: XmlElement['attributes']) => boolean | undefined): Uint8Array | undefined =>
    files[links.find(matches)?.Target?.replace(/^(\/xl\/)?/, 'xl/') ?? ''];

  // Read on first use, so that refusing a long sheet need not wait for its strings.
  let cached: Lookups | undefined;
  const lookups = (): Lookups =>
    (cached ??= {
      strings: readStrings(linkedFile(({ Type }) => Type?.endsWith('/sharedStrings'))),
      formats: readFormats(linkedFile(({ Type }) => Type?.endsWith('/styles'))),
      isFrom1904: workbook.some(({ attributes }) => ['1', 'true'].includes(attributes.date1904 ?? '')),
    });

  return workbook
    .filter(({ name }) => name === 'sheet')
    .map(({ attributes: { name = '', state = 'visible', ...others } }) => {
      const [, id] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? [];
      const file = linkedFile(({ Id }) => Id === id);
      if (!file) throw new Error('A sheet is missing.');
      return { name, isHidden: state !== 'visible', file, cells: readCells(file, lookups) };
    });
}
