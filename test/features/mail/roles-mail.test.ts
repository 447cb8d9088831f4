import pMap from 'p-map';
import { expect, test } from 'vitest';
import { userKey } from '../../../functions/lib/access/directory';
import { localEngines } from '../../../infra/local/services';
import { MINUTE_MS } from '../../../shared/api/limits';
import { practiceTag } from '../../../shared/mail/practice-tag';
import { addDays, officeDay } from '../../../shared/site/calendar';
import { testStack, travel } from '../../support/stack';
import { beforeWrite } from '../../support/writes';

const sent = [];
const stack = await testStack({}, (platform) => ({
  ...localEngines(platform),
  mailer: (message) => Promise.resolve(void sent.push(message)),
}));
const asAdmin = () => stack.as('admin');

async function mailed() {
  travel(MINUTE_MS + 1000);
  await stack.services.mail.scheduled();
  return sent.splice(0);
}

/** A practice with a person in each role. `told` gives each mail that is due as "role: its first sentence". */
async function staffedPractice() {
  const { clientGroup, member: manager } = await stack.newPractice('SECRET');
  const people = {
    admin: { username: 'admin' },
    manager,
    contributor: await stack.newMember(clientGroup, 'contributor'),
    consultant: await stack.newConsultant([clientGroup]),
  };
  await mailed();
  const roleOf = (to) => Object.keys(people).find((role) => to.startsWith(`${people[role].username}@`)) ?? to;
  const told = async () => (await mailed()).map(({ to, text }) => `${roleOf(to)}: ${text.split('\n')[0]}`).sort();
  const base = `/api/requests/${clientGroup}`;
  async function ask(terms = {}) {
    const [{ id }] = await (await asAdmin()).ok('POST', base, { documents: [{ name: 'SECRET' }], ...terms });
    return `${base}/${id}`;
  }
  return { ...people, clientGroup, told, ask };
}

test("a request's mail reaches the person who has it, and of the firm only admins and the practice's consultants", async () => {
  const { contributor, told, ask } = await staffedPractice();
  const path = await ask({ assignee: contributor.sub });
  expect(await told()).toEqual([
    'contributor: You have been given 1 thing to do.',
    'manager: GCF has asked your practice for documents.',
  ]);
  await (await stack.as(contributor.username)).ok('POST', `${path}/respond`, { note: 'SECRET' });
  expect(await told()).toEqual(['admin', 'consultant'].map((role) => `${role}: A practice has answered 1 request.`));
  await (await asAdmin()).ok('POST', `${path}/review`, { decision: 'returned', comment: 'SECRET' });
  expect(await told()).toEqual(
    ['contributor', 'manager'].map((role) => `${role}: GCF has sent back 1 document with a comment.`),
  );
});

test('nobody is mailed about work that was taken back, or while their mail is held, or after losing access', async () => {
  const { clientGroup, contributor, told, ask } = await staffedPractice();
  const { sub } = contributor;
  const [first, second] = [await ask(), await ask()];
  await told();
  const give = async (path, assignee) => (await asAdmin()).ok('PUT', `${path}/assignee`, { assignee });
  for (const [path, assignee] of [
    [first, sub],
    [second, sub],
    [first, null],
  ])
    await give(path, assignee);
  expect(await told()).toEqual(['contributor: You have been given 1 thing to do.']);

  const holdMail = (isMailHeld) => stack.platform.table.modify(userKey(sub), (user) => ({ ...user, isMailHeld }));
  await holdMail(true);
  await give(first, sub);
  expect(await told()).toEqual([]);
  await holdMail(undefined);

  // They keep a role elsewhere, so their account is still in use.
  const elsewhere = { practiceId: 'harbor', role: 'contributor' };
  await stack.platform.table.modify(userKey(sub), (user) => ({
    ...user,
    memberships: [...user.memberships, elsewhere],
  }));
  for (const assignee of [null, sub]) await give(first, assignee);
  await (await asAdmin()).ok('DELETE', `/api/users/people/${clientGroup}/${sub}`);
  expect(await told()).toEqual([]);
});

test('the link of someone in two practices says which is meant, without naming it', async () => {
  const { clientGroup, groups } = await stack.newPractice('SECRET');
  const { username } = await stack.newUser([...groups, 'client_harbor']);
  await mailed();
  await (await asAdmin()).ok('POST', `/api/requests/${clientGroup}`, { documents: [{ name: 'SECRET' }] });
  const { text } = (await mailed()).find(({ to }) => to.startsWith(username));
  expect(text).toContain(`/requests?at=${practiceTag(clientGroup)}\n`);
  expect(text).not.toMatch(new RegExp(`${clientGroup}|SECRET`));
});

test('each digest covers what its reader sees, and a practice that has nothing due costs no call', async () => {
  const { contributor, told, ask } = await staffedPractice();
  const day = addDays(officeDay(), 2);
  await ask({ dueDate: addDays(day, -1), assignee: contributor.sub });
  await ask({ dueDate: addDays(day, 8), assignee: contributor.sub });
  await ask({ dueDate: day });
  await (await asAdmin()).ok('POST', '/api/requests/harbor', { documents: [{ name: 'Lease' }], dueDate: day });
  const { table } = stack.platform;
  const group = await table.get({ pk: 'GROUPS', sk: 'client_harbor' });
  const names = Array.from({ length: 400 }, (_, number) => `client_quiet${number}`);
  await pMap(names, (groupName) => table.put({ ...group, sk: groupName, groupName }), { concurrency: 8 });
  await told();

  travel(Date.parse(`${day}T13:00:00Z`) - Date.now());
  const start = stack.calls.length;
  await stack.services.tasks.scheduled();
  // The few busy practices make the calls. One for each quiet practice would add 400.
  expect(stack.calls.length - start).toBeLessThan(300);
  expect((await told()).filter((line) => !line.includes('@'))).toEqual([
    'admin: 0 items await your review. Across all practices, 1 item is overdue, and 2 are due within seven days.',
    'consultant: 0 items await your review. Across your practices, 1 item is overdue, and 1 is due within seven days.',
    'contributor: Of the work that was given to you, 1 item is overdue, and 0 are due within seven days.',
    'manager: 1 item is overdue, and 1 is due within seven days.',
  ]);
});

test('a digest that runs out of time resumes, and the firm’s then counts every practice', async () => {
  const { contributor, told, ask } = await staffedPractice();
  const day = addDays(officeDay(), 3);
  await ask({ dueDate: day, assignee: contributor.sub });
  await told();
  travel(Date.parse(`${day}T13:00:00Z`) - Date.now());
  // Working out the figures uses up the run's time.
  const slow = beforeWrite(
    stack,
    ({ cachedSummary }) => cachedSummary,
    async () => travel(2 * MINUTE_MS),
  );
  const digests = async () => (await told()).filter((line) => !line.includes('@'));
  await Promise.all([stack.services.tasks.scheduled(), slow]);
  const first = await digests();
  expect(first.filter((line) => /^(admin|consultant|contributor)/.test(line))).toEqual([]);
  await stack.services.tasks.scheduled();
  expect([...first, ...(await digests())].filter((line) => !line.startsWith('admin')).sort()).toEqual([
    'consultant: 0 items await your review. Across your practices, 0 items are overdue, and 1 is due within seven days.',
    'contributor: Of the work that was given to you, 0 items are overdue, and 1 is due within seven days.',
    'manager: 0 items are overdue, and 1 is due within seven days.',
  ]);
});
