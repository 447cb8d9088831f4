import { ALL_LESSONS, lessonOptions, training } from '../../../../shared/workforce/training';
import type { Value } from '../../../../shared/api/registers/definition';
import { readCell } from '../../../lib/registers/cells';
import { CellError, isEmptyOr, normalizeText, parseYesNo, plainText, quoted } from '../../../lib/spreadsheets/cells';
import type { Cell } from '../../../lib/spreadsheets/sheet';

const NOT_COMPLETED =
  /\b(not|incomplete|fail\w*|unsuccessful|progress|started|enrolled|registered|assigned|scheduled|pending|overdue|due|absent|no.show|withdrawn|dropped|cancell?ed|exempt\w*|waived|browsed|^n\/a$)\b/;
/** "Expired" counts as completed: the day of completion decides whether it is still valid. */
const COMPLETED =
  /^((successfully )?completed?( late| on time)?|pass(ed)?|finished|done|attended|present|certified|current|compliant|expired|success(ful)?|satisfactory)( ?[/,(-] ?pass(ed)?\)?)?$/;

/** Whether a status says that the course was completed. Undefined for an empty one. */
export function readCompleted(cell: Cell): boolean | undefined {
  if (isEmptyOr([], cell)) return undefined;
  const text = normalizeText(plainText(cell)).replaceAll('_', ' ').replace(/[.!]$/, '');
  // A workbook stores 40% as 0.4.
  if (/^(\d+(\.\d+)? ?%|0\.\d+)$/.test(text)) return parseFloat(text) === 100;
  const answer = COMPLETED.test(text) || (NOT_COMPLETED.test(text) ? false : parseYesNo(text));
  if (answer === undefined)
    throw new CellError(`${quoted(cell)} is not a status that we know. Write Completed or Incomplete.`);
  return answer;
}

/** Whether a cell for the day says that there is none yet. */
export function lacksDay(cell: Cell = ''): boolean {
  return isEmptyOr(['na', 'none', 'never', 'tbd', 'notyet', 'pending', 'notcompleted', 'incomplete'], cell);
}

export function readLessons(cell: Cell): Value {
  const text = normalizeText(cell);
  if (text === 'all') return ALL_LESSONS;
  return text === 'none' ? [] : readCell(training.fields.lessons, cell, false, { lessons: lessonOptions });
}
