import type { ReactElement } from 'react';
import type { SearchResults } from '../../../shared/search/routes';
import { formatCount } from '../../../shared/text/format';
import { useCan } from '../../session/use-can';
import type { SearchState } from './use-search';

function whereFilesWereSearched({ practices, isEveryPractice }: SearchResults['filesSearched']): string {
  const names = new Intl.ListFormat('en').format(practices);
  if (isEveryPractice) return names && `Files were searched at ${names}.`;
  const where = names ? `Files were searched only at ${names}.` : 'No files were searched.';
  return `${where} To search a practice’s files, open it or add its name.`;
}

function describe({ hasMore, filesSearched }: SearchResults, count: number): string {
  return [
    count === 0 ? 'Nothing matches.' : `${formatCount(count, 'result')}.`,
    hasMore && 'There are more: add a word.',
    whereFilesWereSearched(filesSearched),
    !filesSearched.isEveryFile && 'There were too many files to search them all. The filter in Documents does.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what was found and where it looked, so that "no match" is not read as "no such file". */
export function SearchStatus({ search, count }: { search: SearchState; count: number }): ReactElement {
  const { results, isSearching } = search;
  const hint = useCan('people.read')
    ? 'Type to find a practice, a person, a policy, a file or a screen.'
    : 'Type to find a screen, or a file that you uploaded.';
  return (
    <p role="status" className="shrink-0 border-t border-line bg-canvas px-5 py-3 text-sm wrap-anywhere text-muted">
      {isSearching ? 'Searching…' : results ? describe(results, count) : hint}
    </p>
  );
}
