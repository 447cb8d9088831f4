import { type ReactElement, useState } from 'react';
import type { User } from '../../../shared/users/routes';
import { ActionButton } from '../../components/action-button';
import { Card } from '../../components/layout';
import { Badge } from '../../components/notice';
import { SearchSelect } from '../../components/search-select';
import { LoadedList } from '../../components/states';
import { showToast } from '../../components/toast';
import { AccountAction } from './account-actions';
import { approveUser } from './memberships';
import type { NamedPractice } from './people/add-dialogs';
import { type UnassignedList, useUnassignedUsers } from './use-unassigned-users';
import { UserIdentity } from './user-identity';

interface SignUpProps {
  user: User;
  practices: NamedPractice[];
  withRowPinned: UnassignedList['withRowPinned'];
}

function SignUp({ user, practices, withRowPinned }: SignUpProps): ReactElement {
  const [practiceId, setPracticeId] = useState('');
  const options = practices.map(({ clientGroup: id, name }) => [id, name === id ? name : `${name} (${id})`]);
  const approve = async (): Promise<void> => {
    await withRowPinned(user, () => approveUser(user, practiceId));
    showToast(`${user.username} is approved.`);
  };
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t border-line px-4 py-3 *:first:grow *:first:basis-48 sm:px-6">
      <UserIdentity user={user} />
      <div className="flex min-w-0 grow basis-80 flex-wrap gap-2 max-sm:[&>button]:grow">
        <SearchSelect
          aria-label={`Practice of ${user.username}`}
          className="w-auto grow basis-full sm:basis-36"
          value={practiceId}
          onChange={setPracticeId}
          placeholder="Choose a practice…"
          options={options}
        />
        <ActionButton variant="primary" disabled={!practiceId} run={approve} failure="The approval did not finish.">
          Approve
        </ActionButton>
        <AccountAction user={user} action="reject" />
      </div>
    </li>
  );
}

export function PendingSignUps({ practices }: { practices: NamedPractice[] }): ReactElement {
  const { query, withRowPinned } = useUnassignedUsers();
  const waiting = Boolean(query.data?.length) && <Badge tone="warn">{`${query.data?.length} waiting`}</Badge>;
  return (
    <Card title="Sign-ups awaiting approval" actions={waiting}>
      <LoadedList
        query={query}
        failure="Failed to load unassigned users."
        empty={<p className="px-4 pb-5 text-sm text-muted sm:px-6">Nobody is waiting.</p>}
        className="max-h-80 overflow-y-auto"
      >
        {(user) => <SignUp key={user.username} user={user} practices={practices} withRowPinned={withRowPinned} />}
      </LoadedList>
    </Card>
  );
}
