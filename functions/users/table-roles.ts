import { practiceGroup } from '../../shared/access/groups';
import type { Membership } from '../../shared/access/permissions';
import { type Role, type RoleName, roles } from '../../shared/access/roles';
import type { RoleChoice } from '../../shared/users/role-choice';
import type { RoleAtPractice } from '../../shared/users/routes';
import type { UserRecord } from '../lib/access/directory';

// The rules for the roles that Cognito knows nothing of. The portal applies them, and a restore replays them.

export type TableRoles = Pick<UserRecord, 'memberships' | 'isConsultant'>;

export interface Assignments {
  add: string[];
  remove: string[];
}

/** Whether a role counts only for someone who is in the practice's group. */
export function needsGroup(name: RoleName): boolean {
  const role: Role = roles[name];
  return role.group !== undefined;
}

export function toRoleAtPractice({ practiceId, role, until, timeZone }: Membership): RoleAtPractice {
  return { clientGroup: practiceId, role, until, timeZone };
}

export function without<Held extends TableRoles>(held: Held, isLost: (membership: Membership) => boolean): Held {
  return held.memberships?.some(isLost)
    ? { ...held, memberships: held.memberships.filter((each) => !isLost(each)) }
    : held;
}

export function withoutAnyRole<Held extends TableRoles>(held: Held): Held {
  return { ...held, memberships: undefined, isConsultant: undefined };
}

/** Without the roles that rest on these groups. */
export function withoutGroups<Held extends TableRoles>(held: Held, groupNames: string[]): Held {
  return without(held, ({ practiceId, role }) => needsGroup(role) && groupNames.includes(practiceGroup(practiceId)));
}

/** Sets or removes the role at a practice. A manager needs no membership: the groups give that role. */
export function withRole<Held extends TableRoles>(
  held: Held,
  practiceId: string,
  choice?: RoleChoice,
  timeZone?: string,
): Held {
  const others = without(held, (each) => each.practiceId === practiceId);
  if (!choice || roles[choice.role].practices !== 'memberships') return others;
  const membership = { practiceId, role: choice.role, ...(choice.until && { until: choice.until, timeZone }) };
  return { ...others, memberships: [...(others.memberships ?? []), membership] };
}

export function assignedPractices({ isConsultant, memberships = [] }: TableRoles): string[] {
  return isConsultant ? memberships.map(({ practiceId }) => practiceId).sort() : [];
}

/** Makes someone a consultant at the assigned practices, with no other membership. */
export function withAssignments<Held extends TableRoles>(held: Held, { add, remove }: Assignments): Held {
  const memberships = [...new Set([...assignedPractices(held), ...add])]
    .filter((practiceId) => !remove.includes(practiceId))
    .map((practiceId): Membership => ({ practiceId, role: 'consultant' }));
  return { ...held, isConsultant: true, memberships };
}
