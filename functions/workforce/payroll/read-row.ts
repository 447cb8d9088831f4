import { addYear } from '../../../shared/site/calendar';
import { writePeriods } from '../../../shared/workforce/employment';
import { CellError, freeText, isEmptyOr, parseYesNo } from '../../lib/spreadsheets/cells';
import { readDay } from '../../lib/spreadsheets/read-day';
import { type Cell, normalizeKey } from '../../lib/spreadsheets/sheet';
import { employeeNumber, joinName, parseName, writeName } from './names';

// No message here quotes a cell: in a row whose cells have shifted, any of them could be pay or a Social Security number.

export type Cells = Partial<Record<string, Cell>>;

/** A cell of the row that says that the person has left, although no date says when. It is never stored. */
export const LEFT_UNDATED = 'leftUndated';

/** What a file's dates are read against. */
export interface Calendar {
  /** Today at the practice. */
  today: string;
  mayBeDayFirst: boolean;
}

export class RowError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

const GONE =
  /^(terminat|termed|term$|t$|inactiv|i$|notactive|dismiss|separat|resign|retired|deceased|former|left|quit|fired|released|laidoff|archived|nolonger|notonpayroll)/;
const PRESENT =
  /^(activ|a$|current|employed|hired|newhire|rehire|onboarding|pending|(on|paid|unpaid)?leave|loa$|l$|fulltime|parttime|ft$|pt$|prn$|perdiem|temp|seasonal|contract|intern|volunteer|regular)/;
const LOOKS_PRIVATE = /\b[\dX*]{3}[- ][\dX*]{2}[- ]\d{4}\b|\$\s?\d/i;

function textOf(cells: Cells, field: string): string {
  const cell = cells[field] ?? '';
  if (isEmptyOr(['na'], cell) && ((field !== 'firstName' && field !== 'lastName') || !/\p{L}/u.test(String(cell))))
    return '';
  try {
    return freeText(cell).replace(/\s+/g, ' ');
  } catch (error) {
    throw error instanceof CellError ? new RowError(field, error.message) : error;
  }
}

function readStatus(cell: Cell = ''): 'present' | 'gone' | undefined {
  if (isEmptyOr(['na'], cell)) return undefined;
  // ADP writes "T - Terminated".
  const word = normalizeKey(
    String(cell)
      .normalize('NFKD')
      .replace(/^\s*\w\s+-\s+/, ''),
  );
  if (GONE.test(word) || /terminated|inactive/.test(word) || parseYesNo(cell) === false) return 'gone';
  if (PRESENT.test(word) || parseYesNo(cell)) return 'present';
  throw new RowError('status', 'This status is not known. Write Active or Terminated, or ignore the column.');
}

function dayOf(cells: Cells, field: string, { today, mayBeDayFirst }: Calendar): string {
  const cell = cells[field] ?? '';
  if (isEmptyOr(['na', 'none', 'no', 'n', 'false', 'present', 'current', '00000000', '000000'], cell)) return '';
  let day;
  try {
    day = readDay(cell, mayBeDayFirst);
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    throw new RowError(field, 'This date cannot be read with certainty. Write it like 2024-03-31.');
  }
  if (!day) throw new RowError(field, 'This is not a date. Write it like 3/31/2024, or leave it empty.');
  // 3/4/98 is in the last century.
  const isShortYear = !(cell instanceof Date) && !/\d{4}/.test(String(cell));
  return isShortYear && day >= '2050' && day > addYear(today) ? `19${day.slice(2)}` : day;
}

function readName(cells: Cells): string {
  const parts = ['firstName', 'middleName', 'lastName'].map((field) => textOf(cells, field));
  const [whole, suffix] = [textOf(cells, 'name'), textOf(cells, 'suffix')];
  if ((parts[0] && parts[2]) || !whole) return joinName(parts, suffix);
  if (parts[0] && !parseName(whole).words[1]) return joinName([...parts, whole], suffix);
  const { words, endings } = parseName(whole);
  return writeName({ words, endings: [...endings, suffix].filter(Boolean) });
}

/** Payroll keeps one hire date, one rehire date and the last termination, which may lie before the rehire. */
function readPeriods(cells: Cells, calendar: Calendar): Cells {
  const isFlagged = parseYesNo(cells.leftOn ?? '') === true;
  const status = isFlagged ? 'gone' : readStatus(cells.status);
  const [hired, rehired] = [dayOf(cells, 'startedOn', calendar), dayOf(cells, 'rehiredOn', calendar)];
  const left = isFlagged ? '' : dayOf(cells, 'leftOn', calendar);
  const startedOn = rehired > hired ? rehired : hired;
  const isBack = left !== '' && left < startedOn && (rehired !== '' || status === 'present');
  const leftOn = isBack ? '' : left;
  if (status === 'present' && leftOn && leftOn < calendar.today)
    throw new RowError('leftOn', 'They are active, yet this says that they left. Clear it, or add a rehire date.');
  return {
    startedOn,
    leftOn,
    ...(isBack && { earlierPeriods: writePeriods([{ startedOn: hired <= left ? hired : '', leftOn: left }]) }),
    ...(status === 'gone' && !leftOn && { [LEFT_UNDATED]: 'yes' }),
  };
}

function refusePrivate(cells: Cells): void {
  for (const field of ['name', 'jobTitle', 'payrollId', 'earlierPeriods']) {
    const text = String(cells[field] ?? '');
    const isFigure = field === 'payrollId' ? /^\d+[.,]\d+$|\d\/\d+\//.test(text) : /^[\d\s.,/-]+$|\d{9}/.test(text);
    if (LOOKS_PRIVATE.test(text) || (isFigure && field !== 'earlierPeriods'))
      throw new RowError(
        field,
        'This looks like pay, a date or a Social Security number, which is never imported here.',
      );
  }
}

/** A row of a payroll export, as cells of the roster's own fields. An empty cell says nothing, so it is left out. */
export function readPayrollRow(cells: Cells, calendar: Calendar): Cells {
  const { responsibility, language, systemIds, accountIds, earlierPeriods } = cells;
  const read: Cells = {
    responsibility,
    language,
    systemIds,
    accountIds,
    earlierPeriods,
    email: (textOf(cells, 'email') || textOf(cells, 'otherEmail')).replace(/^mailto:/i, ''),
    jobTitle: textOf(cells, 'jobTitle'),
    payrollId: employeeNumber(textOf(cells, 'payrollId')),
    ...readPeriods(cells, calendar),
  };
  const filled = Object.entries(read).filter(([, cell]) => cell !== undefined && cell !== '');
  const row = { name: readName(cells), ...Object.fromEntries(filled) };
  refusePrivate(row);
  return row;
}
