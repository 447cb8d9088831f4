import { useQuery } from '@tanstack/react-query';
import { Building2, SearchX } from 'lucide-react';
import { type ReactElement, useDeferredValue } from 'react';
import { formatCount } from '../../../shared/text/format';
import { LinkButton } from '../../components/button';
import { Card } from '../../components/layout';
import { PendingNotice } from '../../components/pending-notice';
import { Empty, Loaded } from '../../components/states';
import { useCan } from '../../session/use-can';
import { FilterBar } from './filter-bar';
import { matchesFilter, usePracticeFilter } from './practice-filter';
import { PracticeTable } from './practice-table';
import { allPractices, dashboardQuery, hasFigures, type ListedPractice } from './queries';
import { SavedFilters } from './saved-filters';

function FilteredPractices({ practices }: { practices: ListedPractice[] }): ReactElement {
  const state = usePracticeFilter();
  const [filter] = state;
  const search = useDeferredValue(filter.search);
  const shown = practices.filter((row) => matchesFilter(row, { ...filter, search }));
  const pendingCount = practices.filter((each) => !hasFigures(each)).length;
  return (
    <>
      {pendingCount > 0 && (
        <PendingNotice query={dashboardQuery} count={pendingCount}>
          They come last for now, and may need your attention too.
        </PendingNotice>
      )}
      <div className="space-y-3 px-4 pb-3 sm:px-6">
        <FilterBar {...{ practices, state }} />
        <SavedFilters state={state} />
        <p aria-live="polite" className="sr-only">{`${formatCount(shown.length, 'practice')} shown`}</p>
      </div>
      {shown.length === 0 ? (
        <Empty icon={SearchX} title="No practices match" />
      ) : (
        <PracticeTable practices={shown} state={state} />
      )}
    </>
  );
}

export function PracticesCard(): ReactElement {
  const query = useQuery({ ...dashboardQuery, select: allPractices });
  const canCreate = useCan('practices.create');
  const empty = canCreate ? (
    <Empty icon={Building2} title="Bring your practices in">
      One spreadsheet moves them all in with their people, and nobody is mailed until you say so. For a single one, use
      Add practice.
      <div className="mt-4">
        <LinkButton to="/adminmovein" variant="primary">
          Move in from a spreadsheet
        </LinkButton>
      </div>
    </Empty>
  ) : (
    <Empty icon={Building2} title="No practice is assigned to you yet">
      When an admin assigns you one, it appears here.
    </Empty>
  );
  const moveIn = canCreate && Boolean(query.data?.length) && (
    <LinkButton to="/adminmovein" variant="quiet">
      Move practices in
    </LinkButton>
  );
  return (
    <Card title="Practices" actions={moveIn}>
      <Loaded query={query} failure="The practices could not be loaded.">
        {(practices) => (practices.length === 0 ? empty : <FilteredPractices practices={practices} />)}
      </Loaded>
    </Card>
  );
}
