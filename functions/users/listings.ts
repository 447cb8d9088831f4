import { isPending, type Principal } from '../../shared/access/permissions';
import { compareNames } from '../../shared/text/file-names';
import { type UserSummary, userSummary } from '../../shared/users/routes';
import { INVITED, type UserRecord, USERS } from '../lib/access/directory';
import { addressList, findUsers } from '../lib/access/user-lists';
import { partBy } from '../lib/http/list-parts';
import { countEach } from '../lib/lists';
import type { Table } from '../lib/store/table';
import { toRoleAtPractice } from './table-roles';

export type ListedUser = UserSummary & Principal;

export function toListedUser(record: UserRecord, emailRepeated: boolean): ListedUser {
  return {
    ...record,
    emailRepeated,
    invited: record.status === INVITED,
    roles: (record.memberships ?? []).map(toRoleAtPractice),
    isConsultant: record.isConsultant ?? false,
    wasRemoved: record.removedAt !== undefined && isPending(record),
    userStatus: { value: record.status },
    userCreateDate: record.createdAt,
    userLastModifiedDate: record.modifiedAt,
    attributes: [
      { name: 'sub', value: record.sub },
      { name: 'email', value: record.email },
      { name: 'email_verified', value: String(record.emailVerified) },
    ],
  };
}

/** `withSameAddresses` is every account that has the address of one of `records`. */
function listByAddress(records: UserRecord[], withSameAddresses: UserRecord[]): ListedUser[] {
  const uses = countEach(withSameAddresses.map(({ email }) => email.toLowerCase()));
  return records
    .toSorted((a, b) => compareNames(a.email, b.email) || compareNames(a.username, b.username))
    .map((record) => toListedUser(record, (uses.get(record.email.toLowerCase()) ?? 0) > 1));
}

/** Every user, by e-mail address, from our own records: no list costs a call to Cognito. */
export async function listUsers(table: Table): Promise<ListedUser[]> {
  const records = await table.list<UserRecord>(USERS);
  return listByAddress(records, records);
}

export async function listUsersIn(table: Table, list: string): Promise<ListedUser[]> {
  const records = await findUsers(table, [list]);
  const addresses = records.map(({ email }) => addressList(email));
  return listByAddress(records, await findUsers(table, addresses));
}

/** One part of a list of users. Only the fields that are sent count toward its size. */
export function partOfUsers(users: ListedUser[], part: string | undefined): UserSummary[] {
  return partBy(userSummary.array().parse(users), part, ({ sub }) => sub);
}
