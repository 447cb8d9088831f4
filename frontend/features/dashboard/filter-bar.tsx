import type { ReactElement } from 'react';
import { limits } from '../../../shared/api/limits';
import { NEED_LABELS, NO_CONSULTANT } from '../../../shared/dashboard/filters';
import { compareNames } from '../../../shared/text/file-names';
import { SearchField, SelectField, type SelectOption } from '../../components/field';
import { Segments } from '../../components/segments';
import type { FilterState } from './practice-filter';
import { TABLE_COLUMNS } from './practice-table';
import type { ListedPractice } from './queries';

function consultantOptions(practices: ListedPractice[], chosen: string): SelectOption[] {
  const all = practices.flatMap(({ consultants }) => consultants).sort((a, b) => compareNames(a.name, b.name));
  const names = new Map([...all.map(({ sub, name }) => [sub, name] as const), [NO_CONSULTANT, 'No consultant']]);
  // A saved filter can outlast its consultant's assignments.
  if (chosen && !names.has(chosen)) names.set(chosen, 'Someone no longer assigned');
  return [...names];
}

export function FilterBar({ practices, state }: { practices: ListedPractice[]; state: FilterState }): ReactElement {
  const [{ consultant, sort }, setFilter, bind] = state;
  const archivedCount = practices.filter(({ archived }) => archived).length;
  const views = { active: `Active (${practices.length - archivedCount})`, archived: `Archived (${archivedCount})` };
  return (
    <div className="grid items-end gap-3 *:min-w-0 xl:grid-cols-[minmax(25rem,4fr)_5fr]">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <SearchField
          label="Search practices"
          maxLength={limits.nameCharacters}
          className="grow basis-36 sm:max-w-sm"
          {...bind('search')}
        />
        <Segments label="Show" options={views} {...bind('view')} />
      </div>
      <div className="grid grid-cols-2 gap-3 *:min-w-0 sm:grid-cols-3">
        <SelectField
          label="Consultant"
          placeholder="Anyone"
          options={consultantOptions(practices, consultant)}
          {...bind('consultant')}
        />
        <SelectField label="With" placeholder="Anything" options={Object.entries(NEED_LABELS)} {...bind('need')} />
        <SelectField
          label="Sort by"
          className="max-sm:col-span-2"
          placeholder="Needs attention"
          options={TABLE_COLUMNS.map(({ label }) => label)}
          value={sort}
          onChange={(label) => setFilter({ sort: label, reversed: false })}
        />
      </div>
    </div>
  );
}
