import { UserCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Card } from '../../components/layout';
import { Badge } from '../../components/notice';
import { Empty, LoadedList } from '../../components/states';
import { AssignForm } from './assign-form';
import { assignGroups } from './memberships';
import { useUnassignedUsers } from './use-unassigned-users';
import { UserIdentity } from './user-identity';

export function UnassignedUsers(): ReactElement {
  const { query, withRowPinned } = useUnassignedUsers();
  return (
    <Card
      title="Assign Users to Groups"
      description="These people have no group, and so no access. Check who they are before you approve them. Former staff are in the list of all users."
      actions={Boolean(query.data?.length) && <Badge tone="warn">{query.data?.length} waiting</Badge>}
    >
      <LoadedList
        query={query}
        failure="Failed to load unassigned users."
        empty={<Empty icon={UserCheck} title="Nobody is waiting for approval" />}
        className="max-h-[36rem] divide-y divide-line overflow-y-auto border-t border-line"
      >
        {(user) => (
          <li key={user.username} className="grid gap-3 px-4 py-4 sm:px-6 md:grid-cols-2 *:min-w-0">
            <UserIdentity user={user} />
            <AssignForm
              user={user}
              currentGroups={[]}
              onAssign={(groups) => withRowPinned(user, () => assignGroups(user, groups))}
            />
          </li>
        )}
      </LoadedList>
    </Card>
  );
}
