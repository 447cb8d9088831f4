import { dropDepartures, hasDeparted } from '../../shared/access/departures';
import { includesPortalGroup, managerGroups, practiceGroup, practiceIdsOf } from '../../shared/access/groups';
import { worksForFirm } from '../../shared/access/permissions';
import { HOUR_MS } from '../../shared/api/limits';
import type { RoleChoice } from '../../shared/users/role-choice';
import { findPractice, userKey, type UserRecord } from '../lib/access/directory';
import { withAudit } from '../lib/audit/audit';
import { ApiError } from '../lib/errors';
import { membershipSubject, roleSubject } from './audit-subjects';
import type { UsersContext } from './context';
import { addToGroups, changeRecord, type RecordChange, removeFromGroups } from './memberships';
import { toPerson } from './people';
import { needsGroup, withRole } from './table-roles';
import type { PoolUser } from './user-pool';
import { markRemoved, pendingRevocations, toRecord } from './user-records';

export interface RoleChange {
  user: PoolUser;
  practiceId: string;
  /** Absent to remove the person from the practice. */
  choice?: RoleChoice;
  /** The `sub` of whoever makes the change. */
  actor: string;
}

/** The groups that someone must join or leave, in Cognito or in our record, to have the chosen role. */
async function planGroups(
  { table, pool }: UsersContext,
  { user, practiceId, choice }: RoleChange,
): Promise<{ joining: string[]; leaving: string[] }> {
  const [inPool, stored] = await Promise.all([pool.groupsOf(user), table.get<UserRecord>(userKey(user.sub))]);
  // A removal that broke off still names its groups, so that a repeat finishes it.
  const unconfirmed = pendingRevocations(stored ?? {}).map(({ groupName }) => groupName);
  const named = [...inPool, ...(stored?.groups ?? []), ...unconfirmed];
  const present = toRecord(user, named, stored);
  if (worksForFirm(present))
    throw new ApiError(409, 'works_for_firm', 'This person works for the firm, and so cannot join a practice.');
  const isElsewhere = practiceIdsOf(present.groups).some((id) => id !== practiceId);

  if (!choice || !needsGroup(choice.role)) {
    const groups = isElsewhere ? [practiceGroup(practiceId)] : managerGroups(practiceId);
    return { joining: [], leaving: named.includes(practiceGroup(practiceId)) ? groups : [] };
  }
  // Joining the portal's group would also open their other practice, which may be closed to them on purpose.
  if (isElsewhere && !includesPortalGroup(present.groups))
    throw new ApiError(409, 'groups_unsettled', 'An admin must first check this person’s groups in User Management.');
  const isIn = (name: string): boolean => inPool.includes(name) && Boolean(stored?.groups.includes(name));
  return { joining: managerGroups(practiceId).filter((name) => !isIn(name)), leaving: [] };
}

/** Makes these groups count for the tokens that the user already holds, which last an hour at most. */
function withGrants(record: UserRecord, groupNames: string[]): UserRecord {
  const recent = (record.grants ?? []).filter(({ at }) => at > Date.now() - HOUR_MS);
  return { ...record, grants: [...recent, ...groupNames.map((groupName) => ({ groupName, at: Date.now() }))] };
}

/**
 * Gives someone a role at a practice, or takes it away. The role and its groups are saved in one write, so a change
 * that breaks off leaves no more than the old role or the new. The caller records the change with `roleSubject`.
 */
export async function applyRole(context: UsersContext, change: RoleChange): Promise<UserRecord> {
  const { user, practiceId, choice, actor } = change;
  const { joining, leaving } = await planGroups(context, change);
  const practice = choice?.until ? await findPractice(context.table, practiceId) : undefined;
  const saveRole: RecordChange = (record) => {
    if (choice && needsGroup(choice.role) && !record.groups.includes(practiceGroup(practiceId)))
      throw new ApiError(409, 'busy', 'Someone changed this person’s role at the same moment. Please look again.');
    // A leaving date that is still to come stays, except for a new owner: a manager may have entered it.
    const isSettled = !choice || (choice.role === 'owner' && toPerson(record, practiceId)?.role !== 'owner');
    const settled = dropDepartures(
      record,
      (each) => each.practiceId === practiceId && (isSettled || hasDeparted(each)),
    );
    return withRole(choice ? settled : markRemoved(settled), practiceId, choice, practice?.timeZone || undefined);
  };
  if (leaving.length > 0) {
    const leave = (): Promise<UserRecord> => removeFromGroups(context, user, leaving, saveRole);
    return withAudit(context, 'users.remove-from-group', membershipSubject(user, leaving), leave, actor);
  }
  if (joining.length > 0) {
    const alongWith: RecordChange = (record) => withGrants(saveRole(record), joining);
    const join = (): Promise<UserRecord> => addToGroups(context, user, joining, { alongWith });
    return withAudit(context, 'users.add-to-group', membershipSubject(user, joining), join, actor);
  }
  return changeRecord(context, user, saveRole);
}

/** `applyRole` with an audit record of its own, for a job or an operator. */
export function setRole(context: UsersContext, change: RoleChange): Promise<UserRecord> {
  const { user, practiceId, choice, actor } = change;
  const action = choice ? 'users.set-role' : 'users.remove-person';
  return withAudit(context, action, roleSubject(user, practiceId, choice), () => applyRole(context, change), actor);
}
