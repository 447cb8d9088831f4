import { practiceGroup } from '../../shared/access/groups';
import { can } from '../../shared/access/permissions';
import type { peopleRoutes } from '../../shared/users/people-routes';
import { userKey, type UserRecord } from '../lib/access/directory';
import { findUsers, practiceList } from '../lib/access/user-lists';
import { ApiError } from '../lib/errors';
import type { Handlers, PracticeContext } from '../lib/http/handlers';
import { roleSubject } from './audit-subjects';
import type { UsersContext } from './context';
import { keepLastOwner } from './departures';
import { countInvitation, mailInvitation, requireEnabled, requireInvited } from './invitations';
import { requireDayToCome } from './last-days';
import { peopleOf, requireRoom, toPerson } from './people';
import { applyRole } from './practice-roles';
import type { PoolUser } from './user-pool';
import { pendingRevocations, refreshUser, requireUser } from './user-records';

type PersonCall = PracticeContext & { params: { sub: string } };

function personNotFound(): ApiError {
  return new ApiError(404, 'person_not_found', 'This practice has no such person. Someone may have removed them.');
}

function refuseOwnRole({ caller, params }: PersonCall): void {
  if (params.sub === caller.sub)
    throw new ApiError(409, 'own_role', 'You cannot change your own role. Ask another owner, or your consultant.');
}

function isLeaving(record: UserRecord, practiceId: string): boolean {
  return pendingRevocations(record).some(({ groupName }) => groupName === practiceGroup(practiceId));
}

export function peopleHandlers(context: UsersContext): Handlers<typeof peopleRoutes> {
  const { table, pool } = context;

  /** An account outside the practice is answered like one that does not exist. */
  async function findPerson(
    { params, practice }: PersonCall,
    { orLeaving = false } = {},
  ): Promise<PoolUser | undefined> {
    const record = await table.get<UserRecord>(userKey(params.sub));
    const belongs = record && (toPerson(record, practice.id) ?? (orLeaving && isLeaving(record, practice.id)));
    return belongs ? pool.reloadUser(record) : undefined;
  }

  async function requireNewcomer({ params, practice, caller }: PersonCall): Promise<PoolUser> {
    if (!can(caller, 'users.manage')) throw personNotFound();
    const user = await requireUser(context, params.sub);
    requireEnabled(user);
    requireRoom(await findUsers(table, [practiceList(practice.id)]), practice.id);
    return user;
  }

  return {
    'GET /api/users/people/{clientGroup}': async ({ practice }) =>
      peopleOf(await findUsers(table, [practiceList(practice.id)]), practice.id),

    'PUT /api/users/people/{clientGroup}/{sub}': async (call) => {
      const { practice, caller, audit, body: choice } = call;
      requireDayToCome(choice, practice);
      refuseOwnRole(call);
      const user = (await findPerson(call)) ?? (await requireNewcomer(call));
      await audit.begin(roleSubject(user, practice.id, choice));
      if (choice.role !== 'owner') await keepLastOwner(table, practice.id, user.sub);
      const record = await applyRole(context, { user, practiceId: practice.id, choice, actor: caller.sub });
      const person = toPerson(record, practice.id);
      if (!person) throw personNotFound();
      return person;
    },

    'DELETE /api/users/people/{clientGroup}/{sub}': async (call) => {
      const { practice, caller, audit, params } = call;
      refuseOwnRole(call);
      const user = await findPerson(call, { orLeaving: true });
      // A repeat finds nobody. Its record has no target, since the trail would show an outsider's name.
      await audit.begin(user && roleSubject(user, practice.id));
      if (user) await keepLastOwner(table, practice.id, user.sub);
      if (user) await applyRole(context, { user, practiceId: practice.id, actor: caller.sub });
      return params;
    },

    'POST /api/users/people/{clientGroup}/{sub}/invitation': async (call) => {
      const user = await findPerson(call);
      if (!user) throw personNotFound();
      requireInvited(user);
      await countInvitation(context, call.caller);
      await call.audit.begin({ targets: [user.sub] });
      return mailInvitation(context, await refreshUser(context, user), call.requestId);
    },
  };
}
