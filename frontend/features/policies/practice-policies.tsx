import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import type { Overview } from '../../../shared/policies/schemas';
import { Screen } from '../../components/layout';
import { usePortalAddress } from '../../components/rich-text/use-portal-address';
import { Loaded, Loading, QueryError } from '../../components/states';
import { isPermanentError } from '../../lib/request';
import { useCan } from '../../session/use-can';
import { ArchivedNotice, useIsArchived } from '../practices/public';
import { Interview } from './interview/interview';
import { Welcome } from './interview/welcome';
import { ManualPage } from './manual/manual-page';
import { PolicyPage } from './policy/policy-page';
import { overviewQuery } from './queries';
import { useCatchUp } from './use-catch-up';

interface PracticePoliciesProps {
  practiceId: string;
  switcher?: ReactNode;
}

function OpenedPolicies(props: PracticePoliciesProps & { overview: Overview; warning: ReactNode }): ReactElement {
  const { practiceId, switcher, overview, warning } = props;
  const { slug } = useParams();
  const addressOf = usePortalAddress();
  const isActive = !useIsArchived(practiceId);
  const canEdit = useCan('policies.edit', practiceId) && isActive;
  const canApprove = useCan('policies.approve', practiceId) && isActive;
  const workspace = { practiceId, overview, canEdit, canApprove };
  const catchUp = useCatchUp(workspace);
  // Unsaved answers stay on the screen even if someone else writes the manual meanwhile.
  const [isAnswering, setAnswering] = useState(false);
  const notices = (
    <>
      <ArchivedNotice practiceId={practiceId} />
      {catchUp.notice}
    </>
  );

  if (catchUp.isOpening) return <Loading label="Bringing the drafts up to date with your records..." />;
  if (slug && !overview.hasManual) return <Navigate replace to={addressOf('/policies')} />;
  if (!overview.hasManual || isAnswering)
    return (
      <Screen title="Policies" actions={switcher}>
        {notices}
        {warning}
        <Welcome />
        <Interview workspace={workspace} onDirty={setAnswering} />
      </Screen>
    );
  if (slug) return <PolicyPage key={slug} {...{ workspace, slug, notices }} />;
  return <ManualPage {...{ workspace, switcher, notices }} />;
}

export function PracticePolicies({ practiceId, switcher }: PracticePoliciesProps): ReactElement {
  const query = useQuery(overviewQuery(practiceId));
  const warning = <QueryError title="The list of missing facts may be out of date." query={query} />;
  if (query.data && !isPermanentError(query.error))
    return <OpenedPolicies {...{ practiceId, switcher, warning }} overview={query.data} />;
  return (
    <Screen title="Policies" actions={switcher}>
      <Loaded query={query} failure="The policies could not be loaded.">
        {() => undefined}
      </Loaded>
    </Screen>
  );
}
