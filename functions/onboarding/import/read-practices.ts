import { roles } from '../../../shared/access/roles';
import { type Column, type Fact, FACT_LABELS } from '../../../shared/onboarding/columns';
import type { GroupRecord } from '../../lib/access/directory';
import type { Problems } from '../../lib/spreadsheets/problems';
import { isDayFirst } from '../../lib/spreadsheets/read-day';
import type { FileTable } from '../../lib/spreadsheets/read-table';
import { agreeOn } from '../compare';
import { idOf, isIdOf, isSelfGivenName, nameKey, type PracticeNames } from '../practice-names';
import { type Facts, knownFacts } from '../setup';
import { DATE_COLUMNS, readCell } from './read-cell';
import { readRow, type RowPerson } from './read-row';

/** One practice is set up in one go, which must fit in a request. */
const ROWS_PER_PRACTICE = 50;

export interface FileRow {
  row: number;
  /** Whether the row gives its practice's id, which tells it from a namesake. */
  hasId: boolean;
  facts: Facts;
  people: RowPerson[];
  /** The consultants, as the file names them. */
  consultants: string[];
  notes: string[];
}

export interface FilePractice {
  name: string;
  existing?: GroupRecord;
  rows: FileRow[];
}

/** Where a row disagrees with an earlier one. Two practices of one name must never be merged into one. */
function contradictions(row: FileRow, earlier: FileRow): [Column, string][] {
  const differs = (fact: Fact): boolean => fact in earlier.facts && !agreeOn(fact, row.facts, earlier.facts);
  const facts = knownFacts(row.facts)
    .filter(differs)
    .map((fact): [Column, string] => [
      fact,
      `Row ${earlier.row} has this practice with another value for ${FACT_LABELS[fact]}. If these are two practices, give them different names.`,
    ]);
  const people = row.people.flatMap(({ email, role, column }): [Column, string][] => {
    const other = earlier.people.find((each) => each.email === email && each.role !== role);
    return other ? [[column, `Row ${earlier.row} has ${email} as ${roles[other.role].label} of this practice.`]] : [];
  });
  return [...facts, ...people];
}

/** Reads each row, and gathers those that name the same practice. A row with a problem is left out. */
export function readPractices(
  table: FileTable<Column>,
  names: PracticeNames,
  problems: Problems<Column>,
): FilePractice[] {
  const mayBeDayFirst = table.records.some(({ cells }) =>
    DATE_COLUMNS.some((column) => isDayFirst(cells[column] ?? '')),
  );
  const practices = new Map<string, FilePractice>();

  for (const record of table.records) {
    const values = problems.readRow(record, (column, cell) => readCell(column, cell, mayBeDayFirst));
    if (!values) continue;
    const { practice: name = '', consultant = '' } = values;
    const { problems: found, people, ...content } = readRow(record, values, table);
    // Someone who is both owner and manager in one row is listed as owner first.
    const distinct = people.filter(({ email }, index) => people.findIndex((each) => each.email === email) === index);
    const consultants = consultant.split(/\s*[;/]\s*/).filter(Boolean);

    const matches = name ? names.find(name) : [];
    const [existing] = matches;
    const hasId = existing !== undefined && isIdOf(name, existing);
    const row = { ...content, row: record.row, hasId, people: distinct, consultants };
    const key = existing ? `id ${existing.sk}` : `name ${nameKey(name)}`;
    const practice = practices.get(key) ?? { name, existing, rows: [] };
    if (!name) found.push(['practice', 'This row names no practice. Repeat the name on each of its rows.']);
    if (matches.length > 1)
      found.push([
        'practice',
        `Several practices have this name. Write the id instead: ${matches.map(idOf).join(' or ')}.`,
      ]);
    if (existing && matches.length === 1 && isSelfGivenName(name, existing))
      found.push([
        'practice',
        `The practice ${idOf(existing)} gave itself this name. If you mean it, write ${idOf(existing)} instead. If not, add the town to the name.`,
      ]);
    if (practice.rows.length >= ROWS_PER_PRACTICE)
      found.push(['practice', `A practice can have at most ${ROWS_PER_PRACTICE} rows in one file.`]);
    found.push(
      ...(practice.rows.map((earlier) => contradictions(row, earlier)).find(({ length }) => length > 0) ?? []),
    );

    for (const [column, message] of found) problems.add(record.row, column, message);
    if (found.length === 0) practices.set(key, { ...practice, rows: [...practice.rows, row] });
  }
  return [...practices.values()];
}
