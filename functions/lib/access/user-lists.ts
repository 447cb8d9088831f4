import pMap from 'p-map';
import { practiceGroup, practiceIdOf } from '../../../shared/access/groups';
import { isPending } from '../../../shared/access/permissions';
import { type Role, roles } from '../../../shared/access/roles';
import { derivedId } from '../ids';
import { logFailure } from '../log';
import { isMigrated, type Migration } from '../store/migrations';
import type { Pointer } from '../store/pointers';
import type { Item, Table } from '../store/table';
import { type UserRecord, USERS } from './directory';

// A user list finds some users, such as a practice's, without reading all. It follows the rules of store/pointers.ts,
// except that a user is in several lists. Readers check each pointer against the record, so a pointer gives no access.

export const USER_LISTS = 'USERS#lists';

export const CONSULTANTS = 'consultants';
/** Those who await approval, without the rejected and those whose access was removed. */
export const SIGN_UPS = 'sign-ups';
export const MAIL_HELD = 'mail-held';
const GROUP = 'group#';

/** Beyond these, reading every user in a few queries is quicker than reading each list or user. */
const MOST_LISTS = 64;
const MOST_USERS = 500;
const IN_PARALLEL = { concurrency: 16 };

export function groupList(groupName: string): string {
  return GROUP + groupName;
}

/** Everyone who is in a practice's group or has a membership there, consultants too. */
export function practiceList(practiceId: string): string {
  return groupList(practiceGroup(practiceId));
}

export function addressList(email: string): string {
  return `address#${derivedId(email.toLowerCase())}`;
}

/** The lists of those whose role holds at every practice. */
export const FIRM_WIDE_LISTS = Object.values<Role>(roles).flatMap(({ practices, group }) =>
  practices === 'all' && group ? groupList(group) : [],
);

/** The lists that a user is in. They must not depend on the day, since only a write adds a pointer. */
function listsOf(user: UserRecord): Set<string> {
  return new Set([
    ...user.groups.map(groupList),
    ...(user.memberships ?? []).map(({ practiceId }) => practiceList(practiceId)),
    addressList(user.email),
    ...(user.isConsultant ? [CONSULTANTS] : []),
    ...(user.isMailHeld ? [MAIL_HELD] : []),
    ...(user.enabled && isPending(user) && !user.removedAt ? [SIGN_UPS] : []),
  ]);
}

function pointerTo(sub: string, list: string): Pointer {
  const practice = list.startsWith(GROUP) ? practiceIdOf(list.slice(GROUP.length)) : undefined;
  return { pk: USER_LISTS, sk: `${list}#${sub}`, to: sub, practice };
}

/** The pointers of a user that another version of their record does not have. */
function pointersOf(user: Item | undefined, other?: Item): Pointer[] {
  if (!user) return [];
  const others = other && listsOf(other as UserRecord);
  return [...listsOf(user as UserRecord)].filter((list) => !others?.has(list)).map((list) => pointerTo(user.sk, list));
}

async function putAll(table: Table, pointers: Pointer[]): Promise<void> {
  await pMap(pointers, (pointer) => table.put(pointer), IN_PARALLEL);
}

/** Returns a table that keeps the lists in step with users' records. Never write one with `put` or `delete`. */
export function withUserLists(table: Table): Table {
  return table.withWriteHook(async ({ seen, item }, write) => {
    if (item.pk !== USERS) return write();
    const isDeletion = item === seen;
    const leftKeys = pointersOf(seen, isDeletion ? undefined : item).map(({ sk }) => sk);
    // Old pointers are read before the write, so one that someone rewrites meanwhile is not deleted.
    const [left] = await Promise.all([table.getMany(USER_LISTS, leftKeys), putAll(table, pointersOf(item, seen))]);
    const result = await write();
    await pMap(result ? left : [], (pointer) => table.deleteUnchanged(pointer), IN_PARALLEL).catch((error: unknown) =>
      logFailure('A pointer was not removed', error),
    );
    return result;
  });
}

export const userListsMigration: Migration = {
  name: 'user-lists',
  writes: [USER_LISTS],
  reads: [USERS],
  partitions: () => [USERS],
  migrate: (table, user) => putAll(table, pointersOf(user)),
};

/** Everyone in the lists, and perhaps others. */
async function readCandidates(table: Table, lists: string[]): Promise<UserRecord[]> {
  if (lists.length > MOST_LISTS || !(await isMigrated(table, userListsMigration.name))) return table.list(USERS);
  const pointers = await Promise.all(lists.map((list) => table.list<Pointer>(USER_LISTS, `${list}#`)));
  const subs = pointers.flat().map(({ to }) => to);
  if (subs.length > MOST_USERS) return table.list(USERS);
  return (await table.getMany<UserRecord>(USERS, subs)).sort((a, b) => (a.sk < b.sk ? -1 : 1));
}

/** The present records of the users who are in any of the lists. What each may do is for the caller to check. */
export async function findUsers(table: Table, lists: string[]): Promise<UserRecord[]> {
  const wanted = new Set(lists);
  const candidates = wanted.size > 0 ? await readCandidates(table, [...wanted]) : [];
  return candidates.filter((user) => [...listsOf(user)].some((list) => wanted.has(list)));
}

/** Everyone who may have a role at a practice, the firm's people too. */
export function findUsersAt(table: Table, practiceId: string): Promise<UserRecord[]> {
  return findUsers(table, [practiceList(practiceId), ...FIRM_WIDE_LISTS]);
}
