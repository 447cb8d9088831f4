import { useCan } from '../../session/use-can';
import { usePracticeTabs } from './use-practice-tabs';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { keysOf } from '../../../shared/api/keys-of';
import type { PracticeRow } from '../../../shared/dashboard/routes';
import { Card, Screen } from '../../components/layout';
import { Notice } from '../../components/notice';
import { Loaded } from '../../components/states';
import { Tabs } from '../../components/tabs';
import { apiQuery } from '../../session/api';
import { useBinder } from '../binder/public';
import { PracticePanels } from '../documents/public';
import { ARCHIVED_MESSAGE, ProfileEditor } from '../practices/public';
import { RequestList } from '../requests/public';
import { ScopeEditor } from '../scope/public';
import { ConsultantsCard, PracticePeople } from '../users/public';
import { PracticeOverview } from './practice-overview';
import { ArchiveCard, BaaCard } from './practice-settings';
import { PRACTICE_TABS, practiceUrl } from './practice-url';
import { RequestAndAssignButtons } from './request-and-assign-buttons';

const FAILURE = 'This practice could not be loaded.';

interface PracticePageProps {
  practice: PracticeRow;
  query: UseQueryResult<PracticeRow>;
  tab: keyof typeof PRACTICE_TABS;
}

function PracticePage({ practice, query, tab }: PracticePageProps): ReactElement {
  const { clientGroup: practiceId, name, archived } = practice;
  const binder = useBinder(practice);
  const tabs = usePracticeTabs(practiceId);
  const canManageRequests = useCan('requests.manage', practiceId);
  return (
    <div className="page-width space-y-5 py-6 sm:py-8">
      <Link to="/admindashboard" className="button button-quiet -ml-2.5">
        <ArrowLeft /> All practices
      </Link>
      <div className="-mt-4 flex flex-wrap items-end justify-between gap-4">
        <h1 className="title-1 min-w-0 wrap-anywhere">
          <bdi>{name}</bdi>
        </h1>
        <div className="flex flex-wrap gap-2 max-sm:grow max-sm:*:grow">
          {!archived && <RequestAndAssignButtons practices={[practiceId]} />}
          {binder.button}
        </div>
      </div>
      {binder.status}
      {archived && <Notice tone="info" title={ARCHIVED_MESSAGE} />}
      <Tabs
        label="Practice"
        tabs={tabs}
        shortLabels={{ people: 'People' }}
        current={tab}
        addressOf={(each) => practiceUrl(practiceId, each)}
      />
      {tab === 'overview' && (
        <Loaded query={query} failure={FAILURE}>
          {() => <PracticeOverview practice={practice} />}
        </Loaded>
      )}
      {tab === 'profile' && <ProfileEditor practiceId={practiceId} />}
      {tab === 'requests' && (
        <Card title="Requests">
          <RequestList practiceId={practiceId} canManage={canManageRequests} />
        </Card>
      )}
      {tab === 'documents' && <PracticePanels practiceId={practiceId} label={name} />}
      {tab === 'scope' && <ScopeEditor practiceId={practiceId} />}
      {tab === 'people' && (
        <div className="grid items-start gap-5 lg:grid-cols-[2fr_1fr]">
          <PracticePeople practice={practice} />
          <div className="space-y-5">
            <ConsultantsCard practiceId={practice.clientGroup} />
            <BaaCard practice={practice} />
            <ArchiveCard practice={practice} />
          </div>
        </div>
      )}
    </div>
  );
}

export default function PracticeScreen(): ReactElement {
  const [search] = useSearchParams();
  const practiceId = search.get('client') ?? '';
  const tab = keysOf(PRACTICE_TABS).find((each) => each === search.get('tab')) ?? 'overview';
  const query = useQuery({
    ...apiQuery(['dashboard', practiceId], 'GET /api/clients/{clientGroup}', { params: { clientGroup: practiceId } }),
    enabled: practiceId !== '',
  });
  if (!practiceId) return <Navigate to="/admindashboard" replace />;
  // Only the overview shows a failed refresh, so an open form or a running binder download is not unmounted.
  if (query.data) return <PracticePage key={practiceId} practice={query.data} {...{ query, tab }} />;
  return (
    <Screen title="Practice">
      <Loaded query={query} failure={FAILURE}>
        {() => undefined}
      </Loaded>
    </Screen>
  );
}
