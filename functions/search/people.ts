import { practiceIdsOf } from '../../shared/access/groups';
import { can } from '../../shared/access/permissions';
import { roles } from '../../shared/access/roles';
import type { Match } from '../../shared/search/routes';
import { hasWords } from '../../shared/text/search';
import { type UserRecord, USERS } from '../lib/access/directory';
import { findUsers, practiceList } from '../lib/access/user-lists';
import { toPerson } from '../users/public';
import { detailOf, type Search } from './search';

/** An account as one of the people of each practice whose people the caller may list. */
function asPerson({ caller, practices }: Search, record: UserRecord): Match[] {
  const { groups, memberships = [] } = record;
  const theirs = new Set([...practiceIdsOf(groups), ...memberships.map(({ practiceId }) => practiceId)]);
  return practices
    .filter(({ id }) => theirs.has(id) && can(caller, 'people.read', id))
    .flatMap(({ id, name }) => {
      const person = toPerson(record, id);
      if (!person) return [];
      const page = can(caller, 'dashboard.read', id) ? '/adminpractice?tab=people&client=' : '/people?practice=';
      return {
        title: person.name || person.email,
        detail: detailOf(person.status === 'ended' ? 'Access ended' : roles[person.role].label, name, person.email),
        address: `${page}${id}#${person.sub}`,
      };
    });
}

function asAccount({ name, email, username }: UserRecord): Match {
  return {
    title: name || email || username,
    detail: detailOf('Account', email),
    address: '/adminusermanagement#all-users',
    userSearch: email || username,
  };
}

/** Whoever manages users also finds the accounts that belong to no practice. */
export async function matchPeople(search: Search): Promise<Match[]> {
  const { table, caller, words, practices } = search;
  if (!can(caller, 'people.read')) return [];
  const managesUsers = can(caller, 'users.manage');
  const lists = practices.map(({ id }) => practiceList(id));
  const records = await (managesUsers ? table.list<UserRecord>(USERS) : findUsers(table, lists));
  return records
    .filter(({ name, email, username }) => hasWords(`${name} ${email} ${managesUsers ? username : ''}`, words))
    .flatMap((record) => {
      const matches = asPerson(search, record);
      return matches.length === 0 && managesUsers ? asAccount(record) : matches;
    });
}
