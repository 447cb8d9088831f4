import { hasDeparted, withoutDeparted } from '../../shared/access/departures';
import {
  hasEnded,
  hasPortalAccess,
  isPending,
  membershipsOf,
  ownPracticeIds,
  permissionsOf,
  type Practices,
} from '../../shared/access/permissions';
import { officeDay } from '../../shared/site/calendar';
import { compareNames } from '../../shared/text/file-names';
import type { Account } from '../../shared/users/routes';
import type { Caller } from '../lib/access/authentication';
import { findPractices, practiceName, type UserRecord } from '../lib/access/directory';
import { ApiError } from '../lib/errors';
import type { Table } from '../lib/store/table';
import type { UsersContext } from './context';
import { toRoleAtPractice } from './table-roles';
import { refreshUser, saveStatusAttributes } from './user-records';

/** Copies the caller from Cognito into our records. */
export async function refreshCaller(context: UsersContext, caller: Caller): Promise<UserRecord> {
  const user = await context.pool.reloadUser(caller);
  if (!user) throw new ApiError(401, 'token_invalid', 'This account no longer exists.');
  const record = await refreshUser(context, user);
  if (!caller.record) await saveStatusAttributes(context, record);
  return record;
}

export async function describePractices(table: Table, practices: Practices): Promise<Account['practices']> {
  const groups = await findPractices(table, practices);
  // A member's practice is listed even while it is still being set up.
  return (practices === 'all' ? [...groups.keys()] : practices).toSorted(compareNames).map((practiceId) => {
    const group = groups.get(practiceId);
    return {
      clientGroup: practiceId,
      description: group ? practiceName(group) : '',
      archived: group?.archivedAt !== undefined,
      timeZone: group?.timeZone || undefined,
    };
  });
}

function lastDayOfAccess({ memberships = [], departures = [], removedAt }: UserRecord): string | undefined {
  const lastDays = memberships.filter(hasEnded).flatMap(({ until }) => until ?? []);
  const leavingDays = departures.filter(hasDeparted).map(({ day }) => day);
  return [...lastDays, ...leavingDays, ...(removedAt ? [officeDay(new Date(removedAt))] : [])].sort().at(-1);
}

export async function describeAccount(context: UsersContext, caller: Caller): Promise<Account> {
  const { table, pool } = context;
  // No trigger tells us of a user made in the Cognito console, or of an invitation that has been used.
  const record = caller.record?.status === 'CONFIRMED' ? caller.record : await refreshCaller(context, caller);
  const totpMissing = caller.totpMissing && !(await pool.hasTotp(caller));
  if (caller.totpMissing && !totpMissing) await table.patch(record, { totpEnrolled: true });
  return {
    sub: caller.sub,
    username: caller.username,
    email: caller.email,
    groups: caller.groups,
    permissions: permissionsOf(caller),
    memberships: membershipsOf(caller).map(toRoleAtPractice),
    isConsultant: caller.isConsultant ?? false,
    isPending: isPending(caller),
    accessEndedOn: hasPortalAccess(caller) ? undefined : lastDayOfAccess(record),
    practices: await describePractices(table, ownPracticeIds(caller)),
    tokenOutdated: withoutDeparted(record).groups.some((group) => !caller.groups.includes(group)),
    totpMissing,
  };
}
