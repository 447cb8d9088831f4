import { useCan } from '../../session/use-can';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ClipboardList, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { keysOf } from '../../../shared/api/keys-of';
import { LIST_VIEWS, type ListView } from '../../../shared/assessments/list-routes';
import { Button } from '../../components/button';
import { SearchField } from '../../components/field';
import { Screen } from '../../components/layout';
import { PAGE_SIZES, Pager } from '../../components/pager';
import { PendingNotice } from '../../components/pending-notice';
import { Segments } from '../../components/segments';
import { Empty, Loaded } from '../../components/states';
import { bindFields } from '../../lib/bind-fields';
import { useUrlState } from '../../lib/use-url-state';
import { AssessmentPage } from './assessment-page';
import { AssessmentTable } from './assessment-table';
import { AssignDialog } from './assign-dialog';
import { RecordEarlierButton } from './earlier/record-earlier-button';
import { assessmentPageQuery } from './queries';

function AllAssessments(): ReactElement {
  const [isAssigning, setAssigning] = useState(false);
  const [query, setQuery] = useUrlState(
    { view: 'current' as ListView, searchQuery: '', page: 1, pageSize: 25 },
    { choices: { view: keysOf(LIST_VIEWS), pageSize: PAGE_SIZES }, hidden: ['searchQuery'] },
  );
  const bind = bindFields(query, (changes) => setQuery({ ...changes, page: 1 }));
  const result = useQuery({ ...assessmentPageQuery(query), placeholderData: keepPreviousData });
  const offersAll = query.view !== 'all' && query.searchQuery.trim() !== '';
  const actions = useCan('assessments.review') && (
    <div className="flex flex-wrap gap-2">
      <RecordEarlierButton />
      <Button variant="primary" icon={Plus} onClick={() => setAssigning(true)}>
        Assign an assessment
      </Button>
    </div>
  );
  return (
    <Screen
      title="Client Assessments"
      description="Assign a template, follow the answers, review them and sign the report."
      actions={actions}
    >
      <div className="card overflow-clip">
        <div className="flex flex-wrap items-center gap-3 p-4 sm:px-6">
          <Segments label="Show" options={LIST_VIEWS} {...bind('view')} />
          <SearchField
            label="Search practice or title"
            className="grow basis-56 sm:max-w-sm"
            maxLength={200}
            {...bind('searchQuery')}
          />
        </div>
        <Loaded query={result} failure="The assessments could not be loaded.">
          {({ assessments, totalCount, pendingCount }) => (
            <>
              {pendingCount && (
                <PendingNotice query={assessmentPageQuery(query)} count={pendingCount}>
                  Their assessments may be missing below.
                </PendingNotice>
              )}
              {assessments.length > 0 && <AssessmentTable assessments={assessments} />}
              {!pendingCount && totalCount > 0 && (
                <Pager noun="assessment" {...query} totalCount={totalCount} onChange={setQuery} />
              )}
              {!pendingCount && totalCount === 0 && (
                <Empty icon={ClipboardList} title="No assessments here">
                  {offersAll && <Button onClick={() => bind('view').onChange('all')}>Search all assessments</Button>}
                </Empty>
              )}
            </>
          )}
        </Loaded>
      </div>
      {isAssigning && <AssignDialog onClose={() => setAssigning(false)} />}
    </Screen>
  );
}

export default function FirmAssessmentsScreen(): ReactElement {
  const id = useSearchParams()[0].get('id');
  return id ? <AssessmentPage key={id} id={id} /> : <AllAssessments />;
}
