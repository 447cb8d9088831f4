import type { ImportProblem } from '../../../shared/api/imports';
import type { RegisterImportOptions } from '../../../shared/api/registers/routes';
import { labelsOf } from '../../../shared/api/registers/values';
import { dayIn } from '../../../shared/site/calendar';
import { earlierPeriodsOf, periodOf, writePeriods } from '../../../shared/workforce/employment';
import type { Values } from '../../../shared/api/registers/definition';
import { roster } from '../../../shared/workforce/roster';
import { groupBy } from '../../lib/lists';
import { readVersion } from '../../lib/registers/record-version';
import type { RowRules } from '../../lib/registers/row-rules';
import { type ListRef, readTimeZone } from '../../lib/registers/store';
import type { ImportRequest } from '../../lib/spreadsheets/apply-plan';
import { normalizeText } from '../../lib/spreadsheets/cells';
import type { ColumnSpec } from '../../lib/spreadsheets/headers';
import { Problems } from '../../lib/spreadsheets/problems';
import { isDayFirst } from '../../lib/spreadsheets/read-day';
import { type FileRecord, type FileTable, readTable } from '../../lib/spreadsheets/read-table';
import { isPrivateHeader, payrollSpec } from './columns';
import { matchPeople } from './match-people';
import { mergeRow } from './merge-row';
import { readPayrollRow, RowError } from './read-row';

type File = FileTable<string>;
type Row = FileRecord<string>;

const NEVER_READ = 'Pay, birth dates and Social Security numbers are never read.';

async function findTable(
  { file, options }: ImportRequest<RegisterImportOptions>,
  own: ColumnSpec<string>,
): Promise<File> {
  const whole = await readTable(file, payrollSpec(own, 'name'), options);
  const has = ({ columns }: File, wanted: string): boolean => columns.some(({ field }) => field === wanted);
  if (has(whole, 'name') && !has(whole, 'lastName') && whole.sheets.length < 2) return whole;
  const inParts = await readTable(file, payrollSpec(own, 'lastName'), options);
  return has(inParts, 'lastName') && (has(inParts, 'firstName') || !has(whole, 'name')) ? inParts : whole;
}

/** Blanks anything private in the headers, which the import report repeats. A file without headers has data there. */
function withoutPrivate(file: File): File {
  const mask = (text: string): string => (/\d\d|\d[./-]\d|\$/.test(text) ? '' : text);
  const columns = file.columns.map((column) => ({
    ...column,
    header: mask(column.header),
    ...(isPrivateHeader(column.header) && { reason: NEVER_READ }),
  }));
  const chosen = columns.filter(({ field, reason }) => field && reason === NEVER_READ);
  const problems: ImportProblem[] = [
    ...file.problems.map((problem) => ({ ...problem, column: mask(problem.column) })),
    ...chosen.map(({ header }) => ({ row: 1, column: header, message: `${NEVER_READ} Ignore this column.` })),
  ];
  const passedOver = file.passedOver.map((line) => ({
    ...line,
    text: line.text.split(' · ').filter(mask).join(' · '),
  }));
  return { ...file, columns, problems, passedOver, records: chosen.length > 0 ? [] : file.records };
}

/** Payroll can have a row for each of someone's periods. An employee number or an address joins them. */
function joinRepeats(rows: Row[], problems: Problems<string>): Row[] {
  const personOf = ({ cells }: Row): string =>
    normalizeText(JSON.stringify([cells.name, cells.version ?? cells.payrollId ?? cells.email ?? cells]));
  const startOf = ({ cells }: Row): string => String(cells.startedOn ?? '');
  const joined = [...groupBy(rows, personOf).values()].map((same) =>
    same
      .toSorted((a, b) => startOf(a).localeCompare(startOf(b)))
      .reduce((first, next) => {
        const [earlier, later] = [first.cells as Values, next.cells as Values];
        const { leftOn } = periodOf(earlier);
        if (leftOn && leftOn < startOf(next)) {
          const periods = [periodOf(earlier), ...earlierPeriodsOf(earlier), ...earlierPeriodsOf(later)];
          return { ...next, cells: { ...next.cells, earlierPeriods: writePeriods(periods) } };
        }
        const message = `Row ${first.row} has the same person. If they are two, give each an employee number.`;
        problems.add(next.row, 'name', message);
        return first;
      }),
  );
  return joined.sort((a, b) => a.row - b.row);
}

/** Reads a payroll export, someone's own list or our export, as rows of the roster's fields. */
export async function readPayroll(
  ref: ListRef,
  request: ImportRequest<RegisterImportOptions>,
  own: ColumnSpec<string>,
): Promise<{ file: File; rules: RowRules }> {
  const file = withoutPrivate(await findTable(request, own));
  const problems = new Problems(file, { ...labelsOf(roster), ...roster.importColumns });
  const mayBeDayFirst = file.records.some(({ cells }) =>
    [cells.startedOn, cells.leftOn, cells.rehiredOn].some((cell = '') => isDayFirst(cell)),
  );
  const today = dayIn(await readTimeZone(ref));
  const rows = file.records.flatMap(({ row, cells }): Row[] => {
    // A row of our own export is taken as it stands, so that a name keeps its comma and an emptied cell clears its field.
    if (readVersion(cells.version).code) return [{ row, cells }];
    try {
      return [{ row, cells: readPayrollRow(cells, { today, mayBeDayFirst }) }];
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      problems.add(row, error.field, error.message);
      return [];
    }
  });
  const records = joinRepeats(rows, problems);
  return {
    file: { ...file, records, problems: problems.all },
    rules: {
      match: (listed, read) => matchPeople(ref.practiceId, listed, read),
      merge: (row, before) => mergeRow(row, before, today),
    },
  };
}
