import pMap from 'p-map';
import { ownPracticeIds, type Practices, visiblePractices } from '../../shared/access/permissions';
import type { Person, TrailQuery } from '../../shared/audit/routes';
import { compareNames } from '../../shared/text/file-names';
import { truncate } from '../../shared/text/typed-text';
import { userKey, type UserRecord, USERS } from '../lib/access/directory';
import { CONSULTANTS, findUsers, findUsersAt, FIRM_WIDE_LISTS, practiceList } from '../lib/access/user-lists';
import type { Table } from '../lib/store/table';

/** Background work and the operator's commands act without an account, and so does whoever holds a link. */
const SYSTEM_ACTORS: Person[] = [
  { id: 'system', name: 'The portal itself', username: '' },
  { id: 'operator', name: 'An operator’s command', username: '' },
  { id: 'link', name: 'Someone with a personal link', username: '' },
];

/** A name is repeated in every record of a page, and Cognito lets it run to 2,048 characters. */
const NAME_CHARACTERS = 80;

export interface FoundPerson extends Person {
  /** This person neither belongs to the reader's practices nor looks after one for the firm. */
  isOutsider?: boolean;
}

function isOutsider(user: UserRecord, practices: Practices): boolean {
  if (practices === 'all' || visiblePractices(user, 'audit.read') === 'all') return false;
  const theirs = [...ownPracticeIds(user), ...(user.memberships ?? []).map(({ practiceId }) => practiceId)];
  return !theirs.some((practiceId) => practices.includes(practiceId));
}

function toPerson({ sub, name, username }: UserRecord): Person {
  return { id: sub, name: truncate(name || username, NAME_CHARACTERS), username };
}

function toChoices(users: UserRecord[], practices: Practices): Person[] {
  const people = users.filter((user) => !isOutsider(user, practices)).map(toPerson);
  return [...SYSTEM_ACTORS, ...people.sort((a, b) => compareNames(a.name, b.name))];
}

/** For a reader of the whole trail this is every account, former ones too. */
export async function listPeople(table: Table, practices: Practices): Promise<Person[]> {
  const users = await (practices === 'all'
    ? table.list<UserRecord>(USERS)
    : findUsers(table, [...practices.map(practiceList), ...FIRM_WIDE_LISTS]));
  return toChoices(users, practices);
}

/** Those with a role at the practice, or without one the firm's people. The `actor` is added, whoever they are. */
export async function listPresentPeople(
  table: Table,
  practices: Practices,
  { practice, actor }: Pick<TrailQuery, 'practice' | 'actor'>,
): Promise<Person[]> {
  const [present, chosen] = await Promise.all([
    practice ? findUsersAt(table, practice) : findUsers(table, [CONSULTANTS, ...FIRM_WIDE_LISTS]),
    actor ? table.get<UserRecord>(userKey(actor)) : undefined,
  ]);
  return toChoices([...present.filter(({ sub }) => sub !== actor), ...(chosen ? [chosen] : [])], practices);
}

/** Looks up people's current names by id. Audit records hold no names, so a deleted account is left out. */
export async function findPeople(table: Table, ids: string[], practices: Practices): Promise<Map<string, FoundPerson>> {
  const userIds = new Set(ids.filter((id) => !SYSTEM_ACTORS.some((person) => person.id === id)));
  const records = await pMap(userIds, (id) => table.get<UserRecord>(userKey(id)), { concurrency: 32 });
  const users = records.flatMap((user) => (user ? { ...toPerson(user), isOutsider: isOutsider(user, practices) } : []));
  return new Map([...SYSTEM_ACTORS, ...users].map((person) => [person.id, person]));
}
