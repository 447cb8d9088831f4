import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { compareNames } from '../../../shared/text/file-names';
import { Screen } from '../../components/layout';
import { useCan } from '../../session/use-can';
import { AddPracticeButton } from '../onboarding/public';
import { PendingSignUps } from '../users/public';
import { NewEnquiries } from './new-enquiries';
import { PracticesCard } from './practices-card';
import { allPractices, dashboardQuery } from './queries';
import { RequestAndAssignButtons } from './request-and-assign-buttons';

export default function DashboardScreen(): ReactElement {
  const { data: practices } = useQuery({ ...dashboardQuery, select: allPractices });
  const canApprove = useCan('users.manage');
  const seesEnquiries = useCan('enquiries.manage');
  const active = (practices ?? []).filter(({ archived }) => !archived).sort((a, b) => compareNames(a.name, b.name));
  const actions = (
    <div className="flex flex-wrap gap-2 max-sm:grow max-sm:*:grow">
      {practices?.length !== 0 && <RequestAndAssignButtons />}
      <AddPracticeButton />
    </div>
  );
  return (
    <Screen title="Dashboard" actions={actions}>
      {(canApprove || seesEnquiries) && (
        <div className="grid gap-6 lg:grid-cols-[3fr_2fr]">
          {canApprove && <PendingSignUps practices={active} />}
          {seesEnquiries && <NewEnquiries />}
        </div>
      )}
      <PracticesCard />
    </Screen>
  );
}
