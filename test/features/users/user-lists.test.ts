import { expect, test, vi } from 'vitest';
import { userKey, USERS } from '../../../functions/lib/access/directory';
import { findUsers, practiceList, USER_LISTS, userListsMigration } from '../../../functions/lib/access/user-lists';
import { progressKey } from '../../../functions/lib/store/migrations';
import type { Table } from '../../../functions/lib/store/table';
import { runMigrations } from '../../../functions/migrations/run-migrations';
import { unique } from '../../support/client';
import { testStack } from '../../support/stack';

const stack = await testStack();
const admin = await stack.as('admin');
const { table } = stack.platform;

const peopleAt = async (clientGroup) =>
  (await admin.ok('GET', `/api/users/people/${clientGroup}`)).map(({ sub }) => sub);
const listed = async (clientGroup) => (await findUsers(table, [practiceList(clientGroup)])).map(({ sub }) => sub);
const pointersAt = (clientGroup) => table.list(USER_LISTS, `${practiceList(clientGroup)}#`);
const invite = (clientGroup, email = `${unique('a')}@example.com`) =>
  admin.ok('POST', `/api/users/invitations/${clientGroup}`, { email, role: 'contributor' });
const setMemberships = (sub, practiceIds) =>
  table.modify(userKey(sub), (user) => ({
    ...user,
    memberships: practiceIds.map((practiceId) => ({ practiceId, role: 'contributor' })),
  }));

/** Whether `work` lists every user. */
async function readsAll(work) {
  const list = vi.spyOn(table, 'list');
  await work();
  const partitions = list.mock.calls.map(([pk]) => pk);
  list.mockRestore();
  return partitions.includes(USERS);
}

test('a practice’s list follows each change at once, without reading other users', async () => {
  const { clientGroup, member } = await stack.newPractice();
  async function comeAndGo() {
    const { sub } = await invite(clientGroup);
    expect(await peopleAt(clientGroup)).toContain(sub);
    await admin.ok('DELETE', `/api/users/people/${clientGroup}/${sub}`);
    expect(await peopleAt(clientGroup)).not.toContain(sub);
    expect((await admin.ok('GET', '/api/users/sign-ups')).map(({ username }) => username)).toEqual(['pending']);
    for (const path of ['/api/todo/', '/api/home/', '/api/users/people/']) await member.ok('GET', path + clientGroup);
    await admin.ok('GET', `/api/clients/${clientGroup}`);
    await member.ok('POST', '/api/search', { text: 'user' });
    await stack.services.mail.scheduled();
  }
  expect(await readsAll(comeAndGo)).toBe(false);
  expect(await pointersAt(clientGroup)).toHaveLength(1);
});

test('a write that breaks off leaves a pointer too many, which lists nobody', async () => {
  const [{ sub }, practiceId] = [await invite('sunrise'), unique('p')];
  const stale = await table.get(userKey(sub));
  await setMemberships(sub, []);
  expect(await table.replace(stale, { ...stale, memberships: [{ practiceId, role: 'contributor' }] })).toBeUndefined();
  expect([(await pointersAt(practiceId)).length, await listed(practiceId)]).toEqual([1, []]);
});

test('leaving and coming back at the same moment never loses someone', async () => {
  const [{ sub }, practiceId] = [await invite('sunrise'), unique('p')];
  await setMemberships(sub, [practiceId]);
  const base: Table = Object.getPrototypeOf(Object.getPrototypeOf(table));
  // The return comes between the leaving's write and the removal of its pointer.
  const removal = vi.spyOn(base, 'deleteUnchanged').mockImplementationOnce(async (pointer) => {
    await setMemberships(sub, [practiceId]);
    return base.deleteUnchanged(pointer);
  });
  await setMemberships(sub, []);
  removal.mockRestore();
  expect(await listed(practiceId)).toEqual([sub]);
});

test('users without pointers are listed before, during and after their migration', async () => {
  const lists = async () => [await peopleAt('sunrise'), await admin.ok('GET', '/api/users/consultants')];
  const expected = await lists();
  for (const item of [progressKey(userListsMigration.name), ...(await table.list(USER_LISTS))])
    await table.delete(item);
  expect(await lists()).toEqual(expected);
  await runMigrations(table, [userListsMigration], { deadline: 0 });
  expect(await lists()).toEqual(expected);
  await runMigrations(table, [userListsMigration]);
  expect(await readsAll(async () => expect(await lists()).toEqual(expected))).toBe(false);
});

test('the users page reads all users only after an account has come, gone or changed its address', async () => {
  const page = () => admin.ok('GET', '/api/users/users-with-groups?pageSize=2');
  const { totalCount } = await page();
  const { sub } = await invite('sunrise', '1@example.com');
  expect(await page()).toMatchObject({ totalCount: totalCount + 1, users: [{ user: { sub } }, {}] });

  await admin.ok('POST', `/api/users/users/${sub}/disable`);
  expect(await readsAll(async () => expect((await page()).users[0].user.enabled).toBe(false))).toBe(false);

  const [second] = (await page()).users.slice(1);
  await table.modify(userKey(sub), (user) => ({ ...user, email: second.user.email }));
  expect((await page()).users.map(({ user }) => user.emailRepeated)).toEqual([true, true]);

  await table.deleteUnchanged(await table.get(userKey(sub)));
  expect((await page()).totalCount).toBe(totalCount);
  expect((await table.list(USER_LISTS)).filter(({ to }) => to === sub)).toEqual([]);
});
