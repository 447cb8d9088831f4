import { useQuery } from '@tanstack/react-query';
import { Inbox, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Dashboard, DashboardRow } from '../../../shared/dashboard/routes';
import { Button } from '../../components/button';
import { FirstRows } from '../../components/first-rows';
import { Card, Screen } from '../../components/layout';
import { Badge } from '../../components/notice';
import { PendingNotice } from '../../components/pending-notice';
import { Empty, Loaded } from '../../components/states';
import { FollowMailLink } from '../mail/public';
import { ChecklistsCard, RequestDialog } from '../requests/public';
import { practiceUrl } from './practice-url';
import { allPractices, dashboardQuery } from './queries';

const isOutstanding = (each: DashboardRow): boolean => !each.archived && each.openRequests + each.requestsToReview > 0;

function OutstandingRow({ practice }: { practice: DashboardRow }): ReactElement {
  const { clientGroup: practiceId, name, openRequests, overdueRequests, requestsToReview } = practice;
  return (
    <li className="flex flex-wrap items-center gap-2 border-t border-line px-4 py-3 text-sm sm:px-6">
      <Link to={practiceUrl(practiceId, 'requests')} className="link mr-auto wrap-anywhere">
        {name}
      </Link>
      {requestsToReview > 0 && <Badge tone="info">{`${requestsToReview} to review`}</Badge>}
      {openRequests > 0 && <Badge>{`${openRequests} awaited`}</Badge>}
      {overdueRequests > 0 && <Badge tone="bad">{`${overdueRequests} overdue`}</Badge>}
    </li>
  );
}

function OutstandingList({ rows, pending }: Dashboard): ReactElement {
  const practices = rows.filter(isOutstanding);
  const unknown = pending.filter(({ archived }) => !archived).length;
  return (
    <>
      {unknown > 0 && (
        <PendingNotice query={dashboardQuery} count={unknown}>
          Their requests are not listed yet.
        </PendingNotice>
      )}
      {practices.length + unknown === 0 && <Empty icon={Inbox} title="Nothing is outstanding" />}
      {practices.length > 0 && (
        <FirstRows rows={practices} noun="practice">
          {(shown) => (
            <ul>
              {shown.map((each) => (
                <OutstandingRow key={each.clientGroup} practice={each} />
              ))}
            </ul>
          )}
        </FirstRows>
      )}
    </>
  );
}

function OutstandingRequests(): ReactElement {
  const query = useQuery(dashboardQuery);
  return (
    <Card title="Outstanding" description="Practices with something to send, or something for you to review.">
      <Loaded query={query} failure="The practices could not be loaded.">
        {(dashboard) => <OutstandingList {...dashboard} />}
      </Loaded>
    </Card>
  );
}

export default function AdminRequestsScreen(): ReactElement {
  const [isRequesting, setRequesting] = useState(false);
  const { data: practices } = useQuery({ ...dashboardQuery, select: allPractices });
  const requestButton = (
    <Button variant="primary" icon={Plus} onClick={() => setRequesting(true)}>
      Request documents
    </Button>
  );
  return (
    <Screen
      title="Document Requests"
      description="Ask one practice or many for named documents, by a date."
      actions={requestButton}
    >
      <FollowMailLink practices={practices} addressOf={(id) => practiceUrl(id, 'requests')} />
      <div className="grid items-start gap-6 lg:grid-cols-[3fr_2fr]">
        <OutstandingRequests />
        <ChecklistsCard />
      </div>
      {isRequesting && <RequestDialog onClose={() => setRequesting(false)} />}
    </Screen>
  );
}
