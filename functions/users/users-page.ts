import { roles } from '../../shared/access/roles';
import { matchesSearch } from '../../shared/text/search';
import type { UserSummary } from '../../shared/users/routes';
import { type UserRecord, USERS } from '../lib/access/directory';
import { userListsMigration } from '../lib/access/user-lists';
import { USER_ORDER } from '../lib/access/user-order';
import { logFailure } from '../lib/log';
import { isMigrated } from '../lib/store/migrations';
import { type SummaryCache, writeState } from '../lib/store/summaries';
import type { Item, Key, Table } from '../lib/store/table';
import { type ListedUser, listUsers, toListedUser } from './listings';

const BLOCK_SIZE = 100;

/** A stretch of the users in their order, cached so that a page reads only its own users. */
interface Block extends Item {
  /** The `writeState` of the order when the users were read. With another, the block is out of date. */
  state: string;
  totalCount: number;
  users: { sub: string; emailRepeated: boolean }[];
}

interface UsersPage {
  users: ListedUser[];
  totalCount: number;
}

/** Places in the order of all users. `end` is exclusive. */
interface Span {
  start: number;
  end: number;
}

function blockKey(number: number): Key {
  return { pk: USER_ORDER.pk, sk: `block#${number}` };
}

/** No page is longer than a block, so it lies in two at most. */
function blocksOf({ start, end }: Span): number[] {
  return [...new Set([start, end - 1].map((place) => Math.floor(place / BLOCK_SIZE)))];
}

async function readCachedPage(table: Table, span: Span, state: string): Promise<UsersPage | undefined> {
  const blocks = await Promise.all(blocksOf(span).map((number) => table.get<Block>(blockKey(number))));
  if (!blocks.every((block): block is Block => block?.state === state) || !blocks[0]) return undefined;
  const offset = span.start % BLOCK_SIZE;
  const places = blocks.flatMap(({ users }) => users).slice(offset, offset + span.end - span.start);
  const records = await table.getMany<UserRecord>(
    USERS,
    places.map(({ sub }) => sub),
  );
  const users = places.flatMap(({ sub, emailRepeated }) =>
    records.filter((record) => record.sub === sub).map((record) => toListedUser(record, emailRepeated)),
  );
  return users.length === places.length ? { users, totalCount: blocks[0].totalCount } : undefined;
}

async function readAndCachePage(table: Table, span: Span, state: string): Promise<UsersPage> {
  const all = await listUsers(table);
  const totalCount = all.length;
  for (const number of span.start < totalCount ? blocksOf(span) : []) {
    const inBlock = all.slice(number * BLOCK_SIZE, (number + 1) * BLOCK_SIZE);
    const users = inBlock.map(({ sub, emailRepeated }) => ({ sub, emailRepeated }));
    await table
      .put<Block>({ ...blockKey(number), state, totalCount, users })
      .catch((error: unknown) => logFailure('The order of users was not cached', error));
  }
  return { users: all.slice(span.start, span.end), totalCount };
}

function searchedTexts({ email, username, name, company, groups, isConsultant, ...user }: UserSummary): string[] {
  const held = user.roles.flatMap(({ clientGroup, role }) => [clientGroup, roles[role].label]);
  return [email, username, name, company, ...groups, ...held, isConsultant ? roles.consultant.label : ''];
}

/** A search covers any part of any account's texts, so it reads them all. */
async function searchUsers(table: Table, span: Span, search: string): Promise<UsersPage> {
  const all = await listUsers(table);
  const matches = all.filter((user) => searchedTexts(user).some((text) => matchesSearch(text, search)));
  return { users: matches.slice(span.start, span.end), totalCount: matches.length };
}

export async function pageOfUsers(
  table: Table,
  { page, pageSize, searchQuery }: { page: number; pageSize: number; searchQuery: string },
): Promise<UsersPage> {
  const span = { start: (page - 1) * pageSize, end: page * pageSize };
  if (searchQuery) return searchUsers(table, span, searchQuery);
  const [writes = USER_ORDER, isTracked] = await Promise.all([
    table.get<SummaryCache>(USER_ORDER),
    isMigrated(table, userListsMigration.name),
  ]);
  // Until the migration is done, release 0.1.0 may still be adding users, and it does not invalidate the order.
  if (!isTracked) return searchUsers(table, span, '');
  const state = await writeState(table, writes);
  return (await readCachedPage(table, span, state)) ?? readAndCachePage(table, span, state);
}
