import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createUsersContext, findOrCreateAccount, setRole as giveRole } from '../../functions/users/public';
import { incidentsClient } from '../features/incidents/incidents-client';
import { newAssessment, newTemplate } from '../support/assessments';
import { operatorOf } from '../support/ops';
import { testStack } from '../support/stack';
import { failWrites } from '../support/writes';
import { tableBackups } from './table-backups';

const stack = await testStack();
const ops = operatorOf(stack);
const admin = await stack.as('admin');
const { restorePoint } = tableBackups(stack);

const pathOf = ({ sub }) => `/api/users/people/harbor/${sub}`;
const setRole = (person, role, until?) => admin.call('PUT', pathOf(person), { role, until });
const assign = ({ sub }, body) => admin.call('PUT', `/api/users/consultants/${sub}`, body);
const newMembers = (...roles) => Promise.all(roles.map((role) => stack.newMember('harbor', role)));
const signInAgain = (people) => Promise.all(people.map(({ username }) => stack.as(username)));

function rolesOf(people) {
  const describe = ({ role, clientGroup, until }) => [role, clientGroup, until].filter(Boolean).join(' ');
  return Promise.all(
    people.map(async (person) => (await person.ok('GET', '/api/users/me')).memberships.map(describe).join()),
  );
}

test('after a restore of the table, everyone has the role that they had last', async () => {
  const members = await newMembers('owner', 'owner', 'owner', 'manager', 'contributor', 'contributor', 'contributor');
  const [toManager, toContributor, rejoined, promoted, shortened, removed, cleared] = members;
  const [moved, ended] = [await stack.newConsultant(['harbor']), await stack.newConsultant(['harbor'])];
  const restore = await restorePoint();

  await setRole(toManager, 'manager');
  await setRole(toContributor, 'contributor');
  for (const method of ['DELETE', 'POST'])
    await admin.ok(method, `/api/users/users/${rejoined.sub}/groups/client_harbor`);
  await setRole(promoted, 'owner');
  await setRole(shortened, 'contributor', '2090-01-01');
  await admin.ok('DELETE', pathOf(removed));
  await admin.ok('DELETE', `/api/users/users/${cleared.sub}/groups`);
  await assign(moved, { add: ['sunrise'], remove: ['harbor'] });
  await admin.ok('DELETE', `/api/users/consultants/${ended.sub}`);
  const everyone = [...members, moved, ended, ...(await newMembers('contributor'))];
  const latest = await rolesOf(everyone);

  await restore();
  expect(await rolesOf([toManager, removed, ended])).toEqual([
    'owner harbor',
    'contributor harbor',
    'consultant harbor',
  ]);
  expect(await ops.ok(['reconcile'])).toContain(`${shortened.username} is contributor of harbor until 2090-01-01`);
  expect([await rolesOf(everyone), await rolesOf(await signInAgain(everyone))]).toEqual([latest, latest]);
  expect((await ended.ok('GET', '/api/users/me')).isConsultant).toBe(false);
});

test('a change with no known outcome counts only if it lowers, and one made since the restore stands', async () => {
  const [lowered, raised, brokenOff, changedSince] = await newMembers('owner', 'manager', 'owner', 'manager');
  const consultant = await stack.newConsultant(['harbor']);
  const restore = await restorePoint();

  await setRole(changedSince, 'owner');
  const heal = failWrites(stack, ({ sk }) => sk === brokenOff.sub);
  await setRole(brokenOff, 'contributor');
  heal();
  stack.fail(/s3 PUT \/gcf-local-audit.*-succeeded/);
  await setRole(lowered, 'manager');
  await setRole(raised, 'owner');
  await assign(consultant, { add: ['sunrise'], remove: ['harbor'] });
  stack.heal();

  await restore();
  await setRole(changedSince, 'manager');
  await ops.ok(['reconcile']);
  expect(await rolesOf([lowered, raised, brokenOff, changedSince, consultant])).toEqual([
    'manager harbor',
    'manager harbor',
    'contributor harbor',
    'manager harbor',
    '',
  ]);
});

test('a restore gives a contributor no work that was taken back, and leaves them the rest', async () => {
  const practice = await stack.newPractice();
  const { clientGroup, member } = practice;
  const desk = await stack.newMember(clientGroup, 'contributor');
  const template = await newTemplate(admin, [{ threat: 'Taken' }, { threat: 'Kept' }]);
  const assessment = await newAssessment(admin, practice, template);
  await assessment.answerAll(['no', 'no']);
  await assessment.give([0], desk.sub);
  for (const place of [0, 1]) await member.ok('PUT', assessment.planPath(place), { assignee: desk.sub });
  const base = `/api/requests/${clientGroup}`;
  const [taken] = await admin.ok('POST', base, {
    documents: [{ name: 'Taken' }, { name: 'Kept' }],
    assignee: desk.sub,
  });
  const log = incidentsClient(member, clientGroup);
  const fields = { action: 'Taken', incidentIds: [(await log.add()).id], dueDate: '2026-04-01' };
  const giveAction = `/actions/${(await log.ok('POST', '/actions', fields)).id}/assignee`;
  await log.ok('PUT', giveAction, { assignee: desk.sub });
  const restore = await restorePoint();

  await log.ok('PUT', giveAction, { assignee: null });
  await assessment.give([0], null);
  await member.ok('PUT', assessment.planPath(0), { assignee: null });
  await member.ok('PUT', `${base}/${taken.id}/assignee`, { assignee: null });
  await desk.ok('PUT', assessment.planPath(1), { status: 'in_progress' });
  await restore();
  expect(await desk.ok('GET', '/api/todo')).toHaveLength(5);

  expect(await ops.ok(['reconcile'])).toContain(`is taken back from ${desk.username}`);
  expect((await desk.ok('GET', '/api/todo')).map(({ title }) => title).sort()).toEqual(['Fix: Kept', 'Send: Kept']);
  expect((await assessment.contents(desk)).questions).toEqual([]);
  expect(await desk.ok('GET', '/api/assessments')).toMatchObject([{ questionCount: 0, ownWork: { taskCount: 1 } }]);
});

test('an export lists people with their roles, and an erasure takes those away for good', async () => {
  const { clientGroup } = await stack.newPractice();
  const restore = await restorePoint();
  const people = [
    await stack.newMember(clientGroup, 'contributor', '2090-01-01'),
    await stack.newConsultant([clientGroup, 'harbor']),
  ];
  const folder = join(stack.dataDir, 'export');
  await ops.ok(['export-practice', clientGroup, folder]);
  const { members } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  expect(members.map(({ role, until }) => `${role} ${until}`).sort()).toEqual([
    'consultant null',
    'contributor 2090-01-01',
    'manager null',
  ]);

  expect(await ops.ok(['erase-practice', clientGroup], clientGroup)).toContain('3 memberships');
  expect(await rolesOf(people)).toEqual(['', 'consultant harbor']);
  await restore();
  await ops.ok(['reconcile']);
  expect(await rolesOf(people)).toEqual(['', 'consultant harbor']);
});

test('a restored account gets back the roles that it had last, also when it is restored twice', async () => {
  const members = await newMembers('owner', 'owner', 'manager', 'contributor');
  const [owner, toManager, toContributor, removed] = members;
  const consultant = await stack.newConsultant(['harbor', 'sunrise']);
  const context = createUsersContext(stack.platform);
  const { user: held } = await findOrCreateAccount(
    context,
    { email: 'held@example.com', givenName: '', familyName: '' },
    [],
  );
  await giveRole(context, {
    user: held,
    practiceId: 'harbor',
    choice: { role: 'owner', until: null },
    actor: 'system',
  });
  await stack.platform.table.delete({ pk: 'GUARDS', sk: 'user-export' });
  await stack.syncDirectory();

  await setRole(toManager, 'manager');
  await setRole(toContributor, 'contributor', '2090-01-01');
  await admin.ok('DELETE', pathOf(removed));
  await assign(consultant, { remove: ['harbor'] });
  async function loseAndRestore(people) {
    for (const { username } of people) await stack.cognito('AdminDeleteUser', { Username: username });
    return ops.ok(['restore-users'], 'restore');
  }
  const out = await loseAndRestore([...members, consultant, held]);
  expect(out).toContain(`${owner.username} is back in client_harbor, hipaa, as owner of harbor.`);
  expect(out).toContain(`${toManager.username} is no longer owner of harbor.`);
  expect(await rolesOf(await signInAgain([...members, consultant]))).toEqual([
    'owner harbor',
    'manager harbor',
    'contributor harbor 2090-01-01',
    '',
    'consultant sunrise',
  ]);
  expect(stack.outbox.list().filter(({ to }) => to === held.username)).toEqual([]);
  expect(await ops.ok(['restore-users'])).toContain('nothing to restore');

  await setRole(await (await stack.as(owner.username)).ok('GET', '/api/users/me'), 'contributor');
  await loseAndRestore([owner]);
  expect(await rolesOf(await signInAgain([owner]))).toEqual(['contributor harbor']);
});
