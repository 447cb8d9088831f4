import { includesAdmin } from '../../shared/access/groups';
import { ownPracticeIds } from '../../shared/access/permissions';
import { roles } from '../../shared/access/roles';
import type { Consultant, consultantRoutes } from '../../shared/users/consultant-routes';
import { findPractices, INVITED, type UserRecord } from '../lib/access/directory';
import { addressList, CONSULTANTS, findUsers, practiceList } from '../lib/access/user-lists';
import { withAudit } from '../lib/audit/audit';
import { ApiError } from '../lib/errors';
import type { Handlers } from '../lib/http/handlers';
import { accountSubject, assignmentSubject, membershipSubject } from './audit-subjects';
import type { UsersContext } from './context';
import { mailInvitation, requireInvited } from './invitations';
import { changeRecord, type RecordChange, removeFromGroups } from './memberships';
import { createAccount, earlierInvitation } from './new-accounts';
import { byName } from './people';
import { assignedPractices, type Assignments, withAssignments, withoutAnyRole } from './table-roles';
import type { PoolUser } from './user-pool';
import { markRemoved, requireUser, withEveryGroup } from './user-records';

function toConsultant(record: UserRecord): Consultant {
  return {
    ...record,
    invited: record.status === INVITED,
    isAdmin: includesAdmin(record.groups),
    clientGroups: assignedPractices(record),
  };
}

function requireNoPractice(record: UserRecord): void {
  const [practiceId] = ownPracticeIds(record);
  if (practiceId === undefined) return;
  const message = `This person belongs to ${practiceId}. Remove them from it before you make them a consultant.`;
  throw new ApiError(409, 'practice_member', message);
}

/** Practices are added and removed by name, so two admins at once lose nothing. */
function assigning(assignments: Assignments): RecordChange {
  return (record) => {
    requireNoPractice(record);
    // A removal from an out-of-date screen must not make someone a consultant again.
    if (!record.isConsultant && assignments.remove.length > 0)
      throw new ApiError(409, 'not_consultant', 'This person is no longer a consultant.');
    return withAssignments(record, assignments);
  };
}

/** Makes a user a consultant and changes their practices, with an audit record of its own. For a job or an operator. */
export function assignPractices(
  context: UsersContext,
  user: PoolUser,
  assignments: Assignments,
  actor?: string,
): Promise<UserRecord> {
  const save = (): Promise<UserRecord> => changeRecord(context, user, assigning(assignments));
  return withAudit(context, 'users.assign-practices', assignmentSubject(user, assignments), save, actor);
}

export function consultantHandlers(context: UsersContext): Handlers<typeof consultantRoutes> {
  const { table } = context;

  async function listConsultants(list: string): Promise<Consultant[]> {
    const records = await findUsers(table, [list]);
    return records
      .filter(({ isConsultant }) => isConsultant)
      .map(toConsultant)
      .sort(byName);
  }

  async function requirePractices(practiceIds: string[]): Promise<void> {
    const known = await findPractices(table, practiceIds);
    const unknown = practiceIds.find((practiceId) => !known.has(practiceId));
    if (unknown) throw new ApiError(404, 'practice_not_found', `No practice named '${unknown}' has been set up.`);
  }

  return {
    'GET /api/users/consultants': () => listConsultants(CONSULTANTS),
    'GET /api/users/practices/{clientGroup}/consultants': async ({ practice }) =>
      (await listConsultants(practiceList(practice.id))).filter(
        ({ enabled, clientGroups }) => enabled && clientGroups.includes(practice.id),
      ),

    'POST /api/users/consultants': async ({ body, audit, requestId }) => {
      const assignments = { add: body.clientGroups, remove: [] };
      await requirePractices(assignments.add);
      const known = await findUsers(table, [addressList(body.email)]);
      const earlier = await earlierInvitation(context, body.email, known);
      await audit.begin();
      const user = earlier ?? (await createAccount(context, body.email, body));
      requireInvited(user);
      audit.about(assignmentSubject(user, assignments));
      const record = await changeRecord(context, user, assigning(assignments));
      return toConsultant(await mailInvitation(context, record, requestId));
    },

    'PUT /api/users/consultants/{username}': async ({ params, body, audit, caller }) => {
      const [user] = await Promise.all([requireUser(context, params.username), requirePractices(body.add)]);
      const present = await withEveryGroup(context, user);
      requireNoPractice(present);
      await audit.begin(assignmentSubject(user, body));
      if (!body.endsAdmin || !includesAdmin(present.groups))
        return toConsultant(await changeRecord(context, user, assigning(body)));
      const groups = [roles.admin.group];
      const replace = (): Promise<UserRecord> => removeFromGroups(context, user, groups, assigning(body));
      return toConsultant(
        await withAudit(context, 'users.remove-from-group', membershipSubject(user, groups), replace, caller.sub),
      );
    },

    'DELETE /api/users/consultants/{username}': async ({ params, audit }) => {
      const user = await requireUser(context, params.username);
      await audit.begin(accountSubject(await withEveryGroup(context, user)));
      return changeRecord(context, user, (record) =>
        record.isConsultant ? withoutAnyRole(markRemoved(record)) : record,
      );
    },
  };
}
