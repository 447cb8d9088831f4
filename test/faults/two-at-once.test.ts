import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { officeDay } from '../../shared/site/calendar';
import { breachClient } from '../features/incidents/breach-client';
import { incidentsClient } from '../features/incidents/incidents-client';
import { FACTS } from '../features/incidents/papers-client';
import { newManual } from '../features/policies/manual-client';
import { keepPackage, startResponse, uploadPackage } from '../features/responses/helpers';
import { withLink } from '../features/workforce/personal-client';
import { staffClient } from '../features/workforce/staff-client';
import { unique } from '../support/client';
import { NO_RATE_LIMITS, testStack } from '../support/stack';
import { beforeWrite } from '../support/writes';

const stack = await testStack(NO_RATE_LIMITS);
const admin = await stack.as('admin');
const manual = await newManual(stack);
const { clientGroup, member, owner } = manual;
const today = officeDay();

/** Lets `quick` run from start to end just before `slow` writes the item whose `<pk> <sk>` matches. Gives how `slow` ends. */
async function overtake(key, slow, quick) {
  const meanwhile = beforeWrite(stack, ({ pk, sk }) => key.test(`${pk} ${sk}`), quick);
  const [{ status, body }] = await Promise.all([slow(), meanwhile]);
  return status < 300 ? 'saved' : body.code;
}

describe('staff', () => {
  const [staff, owners] = [member, owner].map((caller) => staffClient(caller, clientGroup));

  test('two ticks on one leaving are both kept', async () => {
    const { id } = await staff.add({ name: 'Lee Gone', leftOn: today, systemIds: [manual.ehr.id] });
    const stepsOf = async () => (await staff.ok('GET', `/${id}/leavings`))[0].steps;
    const [first, second] = (await stepsOf()).map((step) => ['PUT', `/${id}/leavings/${step.id}`, { isDone: true }]);
    expect(
      await overtake(
        / leaving#/,
        () => staff.call(...first),
        () => owners.ok(...second),
      ),
    ).toBe('saved');
    expect((await stepsOf()).flatMap(({ done }) => done?.username ?? [])).toEqual([member.username, owner.username]);
  });

  test('two leavings both end their person’s access', async () => {
    const users = [await stack.newMember(clientGroup, 'manager'), await stack.newMember(clientGroup, 'manager')];
    const [first, second] = users.map(({ username: name }) => ({ name, email: `${name}@example.com`, leftOn: today }));
    expect(
      await overtake(
        / applied-leavings/,
        () => staff.call('POST', '', first),
        () => owners.add(second),
      ),
    ).toBe('saved');
    for (const user of users) expect((await user.call('GET', `/api/scope/${clientGroup}`)).status).toBe(403);
  });

  test('a manager’s leaving date does not end the access of someone who is made an owner meanwhile', async () => {
    const user = await stack.newMember(clientGroup, 'manager');
    const leaver = { name: user.username, email: `${user.username}@example.com`, leftOn: today };
    const { table } = stack.platform;
    const write = table.replaceAttribute.bind(table);
    const spy = vi.spyOn(table, 'replaceAttribute').mockImplementationOnce(async (...change) => {
      await owner.ok('PUT', `/api/users/people/${clientGroup}/${user.sub}`, { role: 'owner' });
      return write(...change);
    });
    onTestFinished(() => spy.mockRestore());
    await staff.add(leaver);
    expect((await user.ok('GET', '/api/users/me')).memberships).toEqual([{ clientGroup, role: 'owner' }]);
  });

  test('a signature and a pass from two devices both count', async () => {
    const holder = await withLink(stack, staff, await staff.add('Two Devices'));
    const signing = { language: 'en', typedName: holder.name, version: (await holder.ok('agreement')).version };
    const sign = () => holder.call('agreement/sign', signing);
    expect(await overtake(/ completions#/, sign, () => holder.take('phishing'))).toBe('saved');
    const { obligations } = (await staff.standing()).find(({ id }) => id === holder.id);
    expect(obligations.filter(({ state }) => state === 'done')).toHaveLength(2);
  });
});

describe('policies', () => {
  test('answers to the interview merge, unless both are to one question', async () => {
    const answer = (changes) => () => member.call('PUT', `${manual.path}/interview`, changes);
    const base = await member.ok('GET', `${manual.path}/interview`);
    expect(await overtake(/ interview$/, answer({ idleTime: '15', base }), answer({ deputy: 'Ann', base }))).toBe(
      'saved',
    );
    const late = answer({ itContact: 'Late', base });
    expect(await overtake(/ interview$/, late, answer({ itContact: 'Early', base }))).toBe('edited_meanwhile');
    expect(await manual.answer({})).toMatchObject({ idleTime: '15', deputy: 'Ann', itContact: 'Early' });
  });

  test('two approvals of one draft make one edition, and those of two drafts make both', async () => {
    await manual.generate();
    async function approving(slug) {
      const { version } = await manual.read(slug);
      return () => owner.call('POST', `${manual.path}/${slug}/approve`, { version });
    }
    const slugs = ['sanctions', 'training', 'complaints'];
    const [same, first, second] = await Promise.all(slugs.map(approving));
    expect([await overtake(/ manual$/, same, same), await overtake(/ manual$/, first, second)]).toEqual([
      'saved',
      'saved',
    ]);
    for (const slug of slugs)
      expect(await manual.read(slug)).toMatchObject({ status: 'approved', editions: [{ number: 1 }] });
  });

  test('of two admins who save one template, the later is refused', async () => {
    const path = '/api/policylibrary/sanctions';
    const { version, body } = await admin.ok('GET', path);
    const save = (text) => () => admin.call('PUT', path, { version, body: `${body}\n\n${text}` });
    expect(await overtake(/^POLICYLIBRARY/, save('Late.'), save('Early.'))).toBe('edited_meanwhile');
    expect((await admin.ok('GET', path)).body).toMatch(/Early\.\s*$/);
  });
});

describe('duties', () => {
  const path = `/api/duties/${clientGroup}`;
  const read = async (id) => (await member.ok('GET', path)).find((each) => each.id === id);
  const complete = ({ id, openPeriods }) =>
    member.ok('POST', `${path}/${id}/complete`, { periodId: openPeriods[0].id, doneOn: today });

  test('giving a duty away keeps a completion, and stopping it is refused after a new schedule', async () => {
    const duty = await member.ok('POST', path, { title: 'Water the plants', interval: 'monthly' });
    const give = () => owner.call('PUT', `${path}/${duty.id}/assignee`, { assignee: owner.sub });
    expect(await overtake(/ duty#/, give, () => complete(duty))).toBe('saved');
    const stop = () => owner.call('POST', `${path}/${duty.id}/stop`, { reason: 'Sold.', baseVersion: 1 });
    const plan = () => member.ok('PUT', `${path}/${duty.id}/schedule`, { interval: 'yearly', baseVersion: 1 });
    expect(await overtake(/ duty#/, stop, plan)).toBe('edited_meanwhile');
    expect(await read(duty.id)).toMatchObject({ lastDoneOn: today, interval: 'yearly', assignee: { sub: owner.sub } });
  });

  test('the job that stores a new interval keeps a completion', async () => {
    await stack.services.duties.scheduled();
    await manual.answer({ logReviewInterval: 'weekly' });
    const job = () => stack.services.duties.scheduled().then(() => ({ status: 200 }));
    await overtake(/ duty#log-review/, job, async () => complete(await read('log-review')));
    expect(await read('log-review')).toMatchObject({ lastDoneOn: today, interval: 'weekly' });
  });
});

describe('incidents', async () => {
  const log = incidentsClient(member, clientGroup);
  const incident = await log.add();
  const [breach, owners] = [member, owner].map((caller) => breachClient(caller, clientGroup, incident));
  await breach.answer(FACTS);

  test('a decision is refused if its facts change while it is signed', async () => {
    const sign = () => owners.sign({ federal: 'breach' });
    expect(await overtake(/^BREACHES/, sign, () => breach.answer({ exposure: 'none' }))).toBe('edited_meanwhile');
    expect((await breach.answer(FACTS)).entries.filter(({ kind }) => kind === 'decision')).toEqual([]);
  });

  test('of two people who record the same letters, the later is told', async () => {
    const notify = (client) => () => client.notify('individuals', 600, { noticesSeen: 0 });
    expect(await overtake(/^BREACHES/, notify(breach), notify(owners))).toBe('edited_meanwhile');
    expect((await breach.read()).notices).toMatchObject([{ by: { username: owner.username } }]);
  });

  test('two parts of the letters’ wording are both kept', async () => {
    const word = (part) => () => log.call('PUT', `/${incident.id}/papers`, part);
    expect(await overtake(/#papers /, word({ happened: 'A theft.' }), word({ signer: 'Ann' }))).toBe('saved');
    expect((await log.ok('GET', `/${incident.id}/papers`)).wording).toMatchObject({
      happened: 'A theft.',
      signer: 'Ann',
    });
  });

  test('of two people who give an action away, the later is told', async () => {
    const { id } = await log.ok('POST', '/actions', { action: 'Encrypt', incidentIds: [incident.id], dueDate: today });
    const give =
      ({ sub }) =>
      () =>
        log.call('PUT', `/actions/${id}/assignee`, { assignee: sub, base: { assignee: null } });
    expect(await overtake(/#given /, give(await member.ok('GET', '/api/users/me')), give(owner))).toBe(
      'edited_meanwhile',
    );
  });
});

describe('responses', () => {
  test('items that two people add are both kept, unless they have one number', async () => {
    const { path } = await startResponse(member, clientGroup);
    const add = (number) => () => member.call('POST', `${path}/items`, { items: [{ number }] });
    expect(await overtake(/ answers#/, add('2'), add('1'))).toBe('saved');
    expect(await overtake(/ answers#/, add('3'), add('3'))).toBe('invalid_request');
    expect((await member.ok('GET', path)).items.map(({ number }) => number)).toEqual(['1', '2', '3']);
  });

  test('an item that is added while its response is discarded is either kept or refused', async () => {
    const { path } = await startResponse(member, clientGroup);
    const add = (number) => () => member.call('POST', `${path}/items`, { items: [{ number }] });
    async function discarding() {
      const { version } = await owner.ok('GET', path);
      return () => owner.call('POST', `${path}/discard`, { version });
    }
    const key = new RegExp(`^RESPONSES#${clientGroup} `);
    expect(await overtake(key, await discarding(), add('1'))).toBe('edited_meanwhile');
    expect((await member.ok('GET', path)).items).toMatchObject([{ number: '1' }]);
    expect(await overtake(/ answers#/, add('2'), await discarding())).toBe('response_not_found');
  });

  test('a response is not discarded once a package is kept, and two packages are both kept', async () => {
    const { path, response } = await startResponse(member, clientGroup);
    const key = new RegExp(`^RESPONSES#${clientGroup} `);
    const keep = () => keepPackage(owner, path, unique('zip'));
    expect(await overtake(key, () => member.call('POST', `${path}/discard`, response), keep)).toBe('response_kept');
    const zip = await uploadPackage(member, path, 'Another zip');
    expect(await overtake(key, () => member.call('POST', `${path}/packages`, zip), keep)).toBe('saved');
    expect((await member.ok('GET', path)).packages).toHaveLength(3);
  });
});

test.each([
  ['duties', ({ clientGroup: id }) => stack.platform.table.get({ pk: `DUTIES#${id}`, sk: 'start' })],
  ['readiness', async ({ clientGroup: id }) => (await admin.ok('GET', `/api/clients/${id}`)).readiness],
])('the %s job fails while its writes are throttled, and its next run finishes', async (service, resultAt) => {
  const practice = await stack.newPractice();
  // The SDK waits a random time before it repeats a call.
  const random = vi.spyOn(Math, 'random').mockReturnValue(0);
  onTestFinished(() => random.mockRestore());
  stack.fail(/PutItem/, { kind: 'throttled' });
  await expect(stack.services[service].scheduled()).rejects.toThrow(AggregateError);
  stack.heal();
  expect(await resultAt(practice)).toBeFalsy();
  await stack.services[service].scheduled();
  expect(await resultAt(practice)).toBeTruthy();
});
