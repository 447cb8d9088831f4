import { ArrowDown, ArrowUp, UserRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { compareNames } from '../../../shared/text/file-names';
import { FirstRows } from '../../components/first-rows';
import { type Column, COLUMNS, READINESS_COLUMN } from './practice-columns';
import type { FilterState } from './practice-filter';
import { practiceUrl } from './practice-url';
import { hasFigures, type ListedPractice } from './queries';

const REASONS_SHOWN = 2;

function PracticeCell(practice: ListedPractice): ReactElement {
  const { clientGroup: practiceId, name, consultants } = practice;
  const attention = hasFigures(practice) ? practice.attention : [];
  const more = attention.length - REASONS_SHOWN;
  return (
    <>
      <Link to={practiceUrl(practiceId)} className="link scroll-mt-20 font-semibold after:absolute after:inset-0">
        <bdi>{name}</bdi>
      </Link>
      {consultants.length > 0 && (
        <span className="mt-0.5 flex gap-1 text-xs text-muted">
          <UserRound className="mt-px" />
          <span className="sr-only">Consultants: </span>
          <bdi>{consultants.map((consultant) => consultant.name).join(', ')}</bdi>
        </span>
      )}
      <ul className="mt-0.5 text-xs text-warn empty:hidden">
        {attention.slice(0, REASONS_SHOWN).map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
        {more > 0 && <li className="text-muted">{`and ${more} more`}</li>}
      </ul>
    </>
  );
}

const NAME_COLUMN: Column = { label: 'Practice', sortValue: ({ name }) => name, cell: PracticeCell };
const FIGURE_COLUMNS = [READINESS_COLUMN, ...COLUMNS];
export const TABLE_COLUMNS = [NAME_COLUMN, ...FIGURE_COLUMNS];

const CELL = 'wrap-anywhere max-xl:border-0 max-xl:p-0! xl:not-first:not-last:px-1.5!';

function FigureCells({ practice }: { practice: ListedPractice }): ReactNode {
  if (!hasFigures(practice))
    return (
      <td colSpan={FIGURE_COLUMNS.length} className={`${CELL} col-span-full text-muted xl:px-1.5!`}>
        Its figures are being worked out…
      </td>
    );
  return FIGURE_COLUMNS.map(({ label, cell }) => (
    <td key={label} className={CELL}>
      <span className="block text-xs text-muted xl:hidden">{label}</span>
      {cell(practice)}
    </td>
  ));
}

function sortRows(rows: ListedPractice[], { sortValue }: Column, isAscending: boolean): ListedPractice[] {
  return rows.toSorted((one, other) => {
    if (!hasFigures(one) || !hasFigures(other)) return Number(hasFigures(other)) - Number(hasFigures(one));
    const [a, b] = [sortValue(one), sortValue(other)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : compareNames(String(a), String(b));
    return isAscending ? order : -order;
  });
}

export function PracticeTable({ practices, state }: { practices: ListedPractice[]; state: FilterState }): ReactElement {
  const [{ sort, reversed }, setFilter] = state;
  // Without a sort column, the rows keep the server's order: what needs attention first.
  const sortColumn = TABLE_COLUMNS.find(({ label }) => label === sort);
  const isAscending = sortColumn?.startsDescending ? reversed : !reversed;
  const sorted = sortColumn ? sortRows(practices, sortColumn, isAscending) : practices;
  const table = (shown: ListedPractice[]): ReactElement => (
    <table className="data-table max-xl:block">
      <thead className="sticky top-0 z-10 max-xl:hidden">
        <tr>
          {TABLE_COLUMNS.map((column) => (
            <th
              key={column.label}
              className="not-first:not-last:px-1.5!"
              aria-sort={column === sortColumn ? (isAscending ? 'ascending' : 'descending') : undefined}
            >
              <button
                type="button"
                className="inline-flex min-h-6 items-center gap-1 rounded text-left whitespace-normal hover:text-ink"
                onClick={() => setFilter({ sort: column.label, reversed: column === sortColumn && !reversed })}
              >
                {column.label}
                {column === sortColumn && (isAscending ? <ArrowUp /> : <ArrowDown />)}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="max-xl:block">
        {shown.map((practice) => (
          <tr
            key={practice.clientGroup}
            // WebKit ignores `relative` on a row, so without a transform one link would cover the whole card.
            className="relative transform-[translate(0)] grid-cols-2 gap-3 border-line hover:bg-canvas max-xl:grid max-xl:border-t max-xl:p-4 sm:grid-cols-4 sm:max-xl:px-6"
          >
            <td className={`${CELL} col-span-full xl:w-[20%]`}>
              <PracticeCell {...practice} />
            </td>
            <FigureCells practice={practice} />
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <FirstRows rows={sorted} noun="practice">
      {table}
    </FirstRows>
  );
}
