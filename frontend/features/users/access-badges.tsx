import type { ReactElement } from 'react';
import { isPracticeGroup } from '../../../shared/access/groups';
import { hasEnded, type Principal, worksForFirm } from '../../../shared/access/permissions';
import { roles } from '../../../shared/access/roles';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import type { RoleAtPractice, UserWithGroups } from '../../../shared/users/routes';
import { Badge } from '../../components/notice';

export function toPrincipal({ user, groups }: UserWithGroups): Principal {
  const memberships = user.roles.map(({ clientGroup: practiceId, ...role }) => ({ practiceId, ...role }));
  return { groups, memberships, isConsultant: user.isConsultant };
}

export function describeRole({ clientGroup, role, until, timeZone }: RoleAtPractice): string {
  const end = until ? `, ${hasEnded({ until, timeZone }) ? 'ended' : 'until'} ${formatCalendarDay(until)}` : '';
  return `${roles[role].label} at ${clientGroup}${end}`;
}

/** A user's groups, and the roles that no group gives. */
export function AccessBadges({ user, groups }: UserWithGroups): ReactElement {
  const roleNames = user.isConsultant
    ? [`${roles.consultant.label}, ${formatCount(user.roles.length, 'practice')}`]
    : user.roles.map(describeRole);
  return (
    <div className="flex flex-wrap gap-1">
      {groups.map((group) => (
        <Badge
          key={group}
          tone={worksForFirm({ groups: [group] }) ? 'warn' : isPracticeGroup(group) ? 'info' : undefined}
        >
          {group}
        </Badge>
      ))}
      {roleNames.map((name) => (
        <Badge key={name} tone="good">
          {name}
        </Badge>
      ))}
      {groups.length + roleNames.length === 0 && <span className="text-muted">No group</span>}
    </div>
  );
}
