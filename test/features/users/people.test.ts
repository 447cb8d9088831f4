import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../shared/api/limits';
import { addDays, officeDay } from '../../../shared/site/calendar';
import { testStack, travel } from '../../support/stack';
import { failWrites } from '../../support/writes';

const stack = await testStack();
const admin = await stack.as('admin');
const { clientGroup, groups } = await stack.newPractice();
const owner = await stack.newMember(clientGroup, 'owner');
const { accounts } = stack.emulators.cognito;

const pathOf = ({ sub }, practice = clientGroup) => `/api/users/people/${practice}/${sub}`;
const setRole = (person, role, until?, caller = owner) => caller.call('PUT', pathOf(person), { role, until });
const me = (person) => person.ok('GET', '/api/users/me');

/** The role that the API really lets someone use, by the routes that it opens. */
async function roleInUse(person, practice = clientGroup) {
  const opens = async (method, path) => (await person.call(method, path)).status !== 403;
  if (await opens('DELETE', pathOf({ sub: 'nobody' }, practice))) return 'owner';
  if (await opens('GET', `/api/users/people/${practice}`)) return 'manager';
  return (await opens('GET', `/api/documents/clientdocumentslist/${practice}`)) ? 'contributor' : 'none';
}

describe('a change of role', () => {
  test.each(['owner', 'contributor'])(
    'applies at the next request, with the token that was issued to the %s',
    async (first) => {
      const person = await stack.newMember(clientGroup, first);
      const tour = ['owner', 'manager', 'contributor', 'owner', 'contributor', 'manager', 'owner'];
      for (const role of tour) {
        expect((await setRole(person, role)).body).toMatchObject({ role, status: 'active' });
        expect([await roleInUse(person), (await me(person)).memberships]).toEqual([role, [{ clientGroup, role }]]);
      }
      await owner.ok('DELETE', pathOf(person));
      expect([await roleInUse(person), accounts.require(person.username).groups]).toEqual(['none', []]);
    },
  );

  test('leaves the role at another practice alone', async () => {
    const person = await stack.newMember('harbor', 'owner');
    await setRole(person, 'manager', null, admin);
    expect([await roleInUse(person), await roleInUse(person, 'harbor')]).toEqual(['manager', 'owner']);
    await setRole(person, 'contributor');
    expect([await roleInUse(person), await roleInUse(person, 'harbor')]).toEqual(['contributor', 'owner']);
    await owner.ok('DELETE', pathOf(person));
    expect([await roleInUse(person), await roleInUse(person, 'harbor')]).toEqual(['none', 'owner']);
  });

  test('never opens another practice at which an admin has withheld access', async () => {
    const person = await stack.newMember(clientGroup, 'contributor');
    await admin.ok('POST', `/api/users/users/${person.sub}/groups/client_harbor`);
    expect((await setRole(person, 'manager')).body.code).toBe('groups_unsettled');
    expect(await roleInUse(await stack.as(person.username), 'harbor')).toBe('none');
  });

  test('that lowers holds when Cognito fails, and its repeat finishes', async () => {
    const [demoted, removed] = [
      await stack.newMember(clientGroup, 'owner'),
      await stack.newMember(clientGroup, 'owner'),
    ];
    const change = async () => [await setRole(demoted, 'contributor'), await owner.call('DELETE', pathOf(removed))];
    stack.fail(/AdminRemoveUserFromGroup/);
    expect((await change()).map(({ body }) => body.code)).toEqual(['removal_unconfirmed', 'removal_unconfirmed']);
    const signedInAgain = await Promise.all([demoted, removed].map(({ username }) => stack.as(username)));
    expect(await Promise.all(signedInAgain.map((person) => roleInUse(person)))).toEqual(['contributor', 'none']);
    stack.heal();
    expect([...(await change()), ...(await change())].map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect([demoted, removed].map(({ username }) => accounts.require(username).groups)).toEqual([[], []]);
  });

  test('that raises gives nothing until it is saved, and its repeat finishes', async () => {
    const person = await stack.newMember(clientGroup, 'contributor');
    stack.fail(/AdminAddUserToGroup/, { after: 1 });
    expect([(await setRole(person, 'owner')).status, await roleInUse(await stack.as(person.username))]).toEqual([
      503,
      'contributor',
    ]);
    stack.heal();
    const heal = failWrites(stack, ({ sk }) => sk === person.sub);
    expect([(await setRole(person, 'owner')).status, await roleInUse(person)]).toEqual([500, 'contributor']);
    heal();
    expect([(await setRole(person, 'owner')).status, await roleInUse(person)]).toEqual([200, 'owner']);
  });
});

describe('an owner', () => {
  test("gets the same answers for an outsider's account, the firm's and none at all, and changes none", async () => {
    const outsiders = [
      await stack.newMember('harbor', 'manager'),
      await stack.newConsultant([clientGroup]),
      await me(await stack.newUser(['admin', ...groups])),
      await me(await stack.as('pending')),
    ];
    const before = await admin.ok('GET', '/api/users/users');
    const answersFor = async (person) => [
      await setRole(person, 'owner'),
      await owner.call('POST', `${pathOf(person)}/invitation`),
      (await owner.call('DELETE', pathOf(person))).status,
    ];
    const forNobody = await answersFor({ sub: crypto.randomUUID() });
    expect(forNobody).toMatchObject([{ status: 404 }, { status: 404 }, 200]);
    for (const outsider of outsiders) expect(await answersFor(outsider)).toEqual(forNobody);
    expect(await admin.ok('GET', '/api/users/users')).toEqual(before);

    const ownRecords = (await stack.auditRecords()).filter(({ actor }) => actor === owner.sub);
    const seen = JSON.stringify([await owner.ok('GET', `/api/users/people/${clientGroup}`), ownRecords]);
    expect(outsiders.filter(({ sub }) => seen.includes(sub))).toEqual([]);
  });

  test("can give no role of the firm's, and cannot change their own", async () => {
    const person = await stack.newMember(clientGroup, 'manager');
    for (const role of ['admin', 'consultant']) expect((await setRole(person, role)).status).toBe(400);
    expect((await setRole(owner, 'manager')).body.code).toBe('own_role');
    expect((await owner.call('DELETE', pathOf(owner))).body.code).toBe('own_role');
  });
});

test('someone who was removed is told so, and is not taken for a new sign-up', async () => {
  const person = await stack.newMember(clientGroup, 'contributor');
  const waiting = async () =>
    (await admin.ok('GET', '/api/users/users/without-groups')).find(({ sub }) => sub === person.sub);
  expect(await waiting()).toBeUndefined();
  expect((await admin.call('POST', `/api/users/users/${person.sub}/reject`)).body.code).toBe('user_approved');
  expect(
    (await admin.call('POST', `/api/users/users/${person.sub}/approve`, { clientGroup: 'harbor' })).body.code,
  ).toBe('other_practice');
  await owner.ok('DELETE', pathOf(person));
  expect([(await me(person)).accessEndedOn, (await waiting()).wasRemoved]).toEqual([officeDay(), true]);
});

test("disabling a contributor, or signing them out, is in their practice's trail", async () => {
  const person = await stack.newMember(clientGroup, 'contributor');
  for (const action of ['sign-out', 'disable']) await admin.ok('POST', `/api/users/users/${person.sub}/${action}`);
  const records = (await stack.auditRecords()).filter(({ targets }) => targets?.[0] === person.sub);
  expect(records.slice(-2)).toMatchObject([
    { action: 'users.sign-out', practice: clientGroup },
    { action: 'users.disable', practice: clientGroup },
  ]);
});

test('a last day is for contributors, counts in full, and then ends their access', async () => {
  const person = await stack.newMember(clientGroup, 'contributor');
  const today = officeDay();
  expect((await setRole(person, 'manager', today)).body.error).toBe('Only a contributor can have a last day.');
  expect((await setRole(person, 'contributor', addDays(today, -1))).body.fields.until).toContain('has passed');
  await setRole(person, 'contributor', today);
  expect(await roleInUse(person)).toBe('contributor');

  travel(DAY_MS * 1.05);
  const [later, theirOwner] = [await stack.as(person.username), await stack.as(owner.username)];
  expect(await roleInUse(later)).toBe('none');
  expect(await me(later)).toMatchObject({ isPending: false, accessEndedOn: today, memberships: [], practices: [] });
  expect(await theirOwner.ok('GET', `/api/users/people/${clientGroup}`)).toContainEqual(
    expect.objectContaining({ sub: person.sub, status: 'ended' }),
  );
  await setRole(person, 'contributor', null, theirOwner);
  expect(await roleInUse(later)).toBe('contributor');
});

test('a last day ends at the practice, also if its time zone is entered afterwards', async () => {
  const practice = await stack.newPractice();
  const day = addDays(officeDay(), 2);
  const setLastDay = async (person) =>
    (await stack.as('admin')).call('PUT', pathOf(person, practice.clientGroup), { role: 'contributor', until: day });
  const newContributor = () => stack.newMember(practice.clientGroup, 'contributor');
  const [before, after] = [await newContributor(), await newContributor()];
  const roleOf = async ({ username }) => roleInUse(await stack.as(username), practice.clientGroup);
  await setLastDay(before);
  await practice.member.ok('PUT', `/api/practices/${practice.clientGroup}/profile`, { timeZone: 'Pacific/Honolulu' });
  await stack.services.users.scheduled();

  // It is evening in Hawaii, and already the next day at the firm's office.
  travel(Date.parse(`${day}T23:00:00-10:00`) - Date.now());
  expect((await setLastDay(after)).body).toMatchObject({ status: 'active' });
  expect([await roleOf(before), await roleOf(after)]).toEqual(['contributor', 'contributor']);
  travel(HOUR_MS);
  expect([await roleOf(before), await roleOf(after)]).toEqual(['none', 'none']);
  expect((await setLastDay(after)).body.fields.until).toContain('has passed');
});
