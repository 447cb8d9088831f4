import pMap from 'p-map';
import { expect, test, vi } from 'vitest';
import { userKey } from '../../../functions/lib/access/directory';
import { createUsersContext, findOrCreateAccount, mailInvitation, setRole } from '../../../functions/users/public';
import { PEOPLE_PER_PRACTICE } from '../../../shared/users/people-routes';
import { unique } from '../../support/client';
import { testStack, travel } from '../../support/stack';

const RATE = 12;
const stack = await testStack({ INVITATIONS_PER_DAY: String(RATE) });
const admin = await stack.as('admin');
const { accounts } = stack.emulators.cognito;
const { table } = stack.platform;

const newAddress = () => `${unique('new')}@example.com`;
const mailsTo = (email) => stack.outbox.list().filter(({ to, subject }) => to === email && subject.includes('invited'));

async function newOwner() {
  const { clientGroup } = await stack.newPractice();
  const owner = await stack.newMember(clientGroup, 'owner');
  return {
    ...owner,
    clientGroup,
    invite: (body, headers?) => owner.call('POST', `/api/users/invitations/${clientGroup}`, body, headers),
    people: () => owner.ok('GET', `/api/users/people/${clientGroup}`),
  };
}

test('an invitation gives the role that it names, and a repeat changes no role', async () => {
  const { invite, people, clientGroup } = await newOwner();
  const [doctor, technician] = [newAddress(), newAddress()];
  await invite({ email: doctor, role: 'owner' });
  await invite({ email: technician, role: 'contributor', until: '2099-01-01' });
  expect((await invite({ email: newAddress(), until: '2099-01-01' })).status).toBe(400);
  expect((await invite({ email: doctor, role: 'owner' })).status).toBe(201);
  expect((await invite({ email: technician })).body.code).toBe('user_exists');

  expect(await people()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ email: doctor, role: 'owner', status: 'invited' }),
      expect.objectContaining({ email: technician, role: 'contributor', until: '2099-01-01' }),
    ]),
  );
  expect(
    [doctor, technician].map((email) => [mailsTo(email).length, accounts.require(email).groups.toSorted()]),
  ).toEqual([
    [2, [`client_${clientGroup}`, 'hipaa']],
    [1, []],
  ]);
});

test("an owner's invitation shows nothing of an account elsewhere, and leaves that account alone", async () => {
  const [{ invite, people, clientGroup }, neighbor] = [await newOwner(), await newOwner()];
  const [unknown, byAdmin, byNeighbor, squatted, consultant] = [1, 2, 3, 4, 5].map(newAddress);
  await admin.ok('POST', '/api/users/invitations/harbor', { email: byAdmin, givenName: 'Secret' });
  await neighbor.invite({ email: byNeighbor, givenName: 'Secret' });
  await admin.ok('POST', '/api/users/consultants', { email: consultant });
  await stack.createUser(squatted, 'stranger@example.com');
  const outsiders = [byAdmin, byNeighbor, squatted, consultant, 'admin', 'harbor-manager'];
  const before = structuredClone(outsiders.map((username) => accounts.require(username)));

  for (const email of [
    unknown,
    byAdmin,
    byNeighbor,
    squatted,
    consultant,
    ...before.slice(-2).map((each) => each.attributes.email),
  ]) {
    const { status, body } = await invite({ email, givenName: 'Typed' });
    expect({ status, body }).toEqual({
      status: 201,
      body: { sub: expect.any(String), username: email, enabled: true, groups: [`client_${clientGroup}`, 'hipaa'] },
    });
    expect(await people()).toContainEqual({
      sub: body.sub,
      name: 'Typed',
      email,
      role: 'manager',
      until: null,
      status: 'invited',
    });
  }
  expect(outsiders.map((username) => accounts.require(username))).toEqual(before);
  expect(mailsTo(byAdmin)[0].text).toContain(`Username: ${clientGroup}.${byAdmin}`);
});

test("an owner's invitation that broke off is finished by its repeat, with one account and one mail", async () => {
  const { invite, people, clientGroup } = await newOwner();
  const [email, headers] = [newAddress(), { 'idempotency-key': 'k' }];
  stack.fail(/AdminAddUserToGroup/, { after: 1 });
  expect([(await invite({ email }, headers)).status, mailsTo(email)]).toEqual([503, []]);
  stack.heal();
  await Promise.all([1, 2].map(() => invite({ email }, headers)));
  expect((await people()).filter((person) => person.email === email)).toHaveLength(1);
  expect([mailsTo(email).length, accounts.find(`${clientGroup}.${email}`)]).toEqual([1, undefined]);
});

async function heldAccount() {
  const owner = await newOwner();
  const [context, email] = [createUsersContext(stack.platform), newAddress()];
  const { user } = await findOrCreateAccount(context, { email, givenName: '', familyName: '' }, []);
  await setRole(context, {
    user,
    practiceId: owner.clientGroup,
    choice: { role: 'manager', until: null },
    actor: 'system',
  });
  const state = async () => [(await owner.people()).find(({ sub }) => sub === user.sub).status, mailsTo(email).length];
  return { owner, context, user, state };
}

test('an owner sends the first invitation to an account whose mail was held', async () => {
  const { owner, user, state } = await heldAccount();
  expect(await state()).toEqual(['not-invited', 0]);
  await owner.ok('POST', `/api/users/people/${owner.clientGroup}/${user.sub}/invitation`);
  expect(await state()).toEqual(['invited', 1]);
});

test('an invitation that outlasts its claim is noted, though the repeat that took over fails', async () => {
  const { context, user, state } = await heldAccount();
  const record = await table.get(userKey(user.sub));
  const send = context.pool.sendInvitation.bind(context.pool);
  vi.spyOn(context.pool, 'sendInvitation')
    .mockImplementationOnce(async () => {
      travel(6000);
      await expect(mailInvitation(context, record, 'k')).rejects.toThrow('Down');
      await send(record);
    })
    .mockRejectedValueOnce(new Error('Down'));
  await mailInvitation(context, record, 'k');
  expect(await state()).toEqual(['invited', 1]);
  await mailInvitation(context, record, 'k');
  expect(await state()).toEqual(['invited', 1]);
});

test("an owner's invitations are limited by the day, and a practice's people in all", async () => {
  const { invite, clientGroup, sub } = await newOwner();
  const email = newAddress();
  for (let sent = 0; sent < RATE; sent++) await invite({ email, role: 'contributor' });
  expect([(await invite({ email: newAddress() })).status, mailsTo(email).length]).toEqual([429, RATE]);

  const model = await table.get(userKey(sub));
  const others = Array.from({ length: PEOPLE_PER_PRACTICE - 4 }, () => crypto.randomUUID());
  await pMap(others, (other) => table.getOrCreate({ ...model, ...userKey(other), sub: other }), { concurrency: 16 });
  const byAdmin = () => admin.call('POST', `/api/users/invitations/${clientGroup}`, { email: newAddress() });
  expect([(await byAdmin()).status, (await byAdmin()).body.code]).toEqual([201, 'too_many_people']);
});
