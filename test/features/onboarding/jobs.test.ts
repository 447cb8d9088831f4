import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../shared/api/limits';
import { operatorOf } from '../../support/ops';
import { sized } from '../../support/sized';
import { testStack, travel } from '../../support/stack';
import { failWrites, onWrite } from '../../support/writes';
import { csv, manyPractices, movingIn } from './helpers';

const stack = await testStack();
const { table } = stack.platform;
const runSchedule = () => stack.services.onboarding.scheduled();

/** One run sets up at least 20 practices, even on a slow machine. */
async function runEnoughFor(practices) {
  for (let done = 0; done < practices; done += 20) await runSchedule();
}

/** Makes the request's time run out as soon as its job is stored. */
function runOutOfTime() {
  const end = onWrite(stack, (item, write) => {
    if (item.pk === 'IMPORTS') {
      end();
      travel(19_000);
    }
    return write();
  });
}

/** From the moment that an account has been made for `email`, no write arrives: the process is as good as dead. */
function crashAt(email) {
  let isDead = false;
  return failWrites(stack, (item) => (isDead ||= item.email === email));
}

test(
  'a large file finishes as a job, survives a crash halfway, and doubles nothing',
  { timeout: sized(60_000, 900_000) },
  async () => {
    const count = sized(8, 400);
    const file = manyPractices('Job', count);
    const mails = stack.outbox.list().length;
    runOutOfTime();
    const { status, body } = await (await movingIn(stack)).send(file);
    expect([status, body.added, body.remaining]).toEqual([202, 1, count - 1]);

    const restart = crashAt(`job${count / 4}@example.com`);
    await runEnoughFor(count);
    restart();
    const path = `/api/onboarding/imports/${body.job.id}`;
    const halfway = await (await stack.as('admin')).ok('GET', path);
    expect(halfway.remaining).toBeGreaterThanOrEqual(count / 2);
    expect(halfway.remaining).toBeLessThan(count);

    // The dead runner's lease ends. The schedule, a screen and a second import of the file then all work at once.
    travel(MINUTE_MS);
    const racing = await movingIn(stack);
    await Promise.all([runSchedule(), racing.admin.ok('POST', `${path}/continue`), racing.send(file)]);
    await runEnoughFor(count);

    const { admin, importFile, idsLike, peopleOf } = await movingIn(stack);
    expect(await admin.ok('GET', path)).toMatchObject({ total: count, added: count, remaining: 0, problems: [] });
    expect(await importFile(file)).toMatchObject({ added: 0, changed: 0, unchanged: count, notes: [] });
    const ids = Array.from({ length: count }, (_, index) => `job-${index + 1}`);
    expect(await idsLike('job')).toEqual(ids.toSorted());
    expect(await peopleOf(ids[count / 2])).toEqual([`job${count / 4}@example.com owner`]);
    const accounts = [...stack.emulators.cognito.accounts.store.users.values()];
    expect(accounts.filter(({ username }) => username.startsWith('job'))).toHaveLength(count / 2);
    expect((await table.list('ASSESSMENTS')).filter(({ practice }) => ids.includes(practice))).toHaveLength(count);
    expect(JSON.stringify(await table.list(`IMPORT#${body.job.id}`))).not.toContain('@example.com');
    expect(stack.outbox.list()).toHaveLength(mails);
  },
);

test('a scheduled run ends within its minute, and leaves the rest free for a screen or the next run', async () => {
  const { admin, send, idsLike } = await movingIn(stack);
  runOutOfTime();
  const { job } = (await send(csv('Practice', 'Slow One', 'Slow Two', 'Slow Three'))).body;
  const end = onWrite(stack, (item, write) => {
    if (item.pk === 'IMPORTS' && item.lease) travel(50_000);
    return write();
  });
  await runSchedule();
  end();
  expect(await admin.ok('GET', `/api/onboarding/imports/${job.id}`)).toMatchObject({ remaining: 1, isRunning: false });
  await runSchedule();
  expect(await idsLike('slow')).toHaveLength(3);
});

test('a practice that keeps failing holds up no other, and is named in the end', async () => {
  const { admin, send, importFile, idsLike } = await movingIn(stack);
  const file = csv('Practice', 'Stuck One', 'Stuck Two');
  const heal = failWrites(stack, ({ sk }) => sk === 'client_stuck-one');
  const { status, body } = await send(file);
  expect([status, await idsLike('stuck')]).toEqual([202, ['stuck-two']]);
  for (let minute = 0; minute < 4; minute++) await runSchedule();
  expect(await admin.ok('GET', `/api/onboarding/imports/${body.job.id}`)).toMatchObject({
    remaining: 0,
    added: 1,
    problems: [{ row: 2, message: expect.stringContaining('Import the file again') }],
  });
  heal();
  expect(await importFile(file)).toMatchObject({ added: 1, unchanged: 1 });
});

test('a waiting row does not join a namesake that another file has made meanwhile', async () => {
  const { admin, send, importFile, peopleOf } = await movingIn(stack);
  const heal = failWrites(stack, ({ sk }) => sk === 'client_namesake');
  const { job } = (await send(csv('Practice,Owner email', 'Namesake,slow@example.com'))).body;
  heal();
  await importFile(csv('Practice,Owner email', 'Namesake,quick@example.com'));
  await runSchedule();
  expect(await peopleOf('namesake')).toEqual(['quick@example.com owner']);
  expect((await admin.ok('GET', `/api/onboarding/imports/${job.id}`)).problems).toMatchObject([
    { message: expect.stringContaining('is in the portal with other people') },
  ]);
});

test('a waiting row without people does not replace the phone of such a namesake', async () => {
  const { admin, send, importFile, profileOf } = await movingIn(stack);
  const heal = failWrites(stack, ({ sk }) => sk === 'client_unpeopled');
  const { job } = (await send(csv('Practice,Phone', 'Unpeopled,555-0101'))).body;
  heal();
  await importFile(csv('Practice,Phone', 'Unpeopled,555-0202'));
  await runSchedule();
  expect((await profileOf('unpeopled')).phone).toBe('555-0202');
  expect((await admin.ok('GET', `/api/onboarding/imports/${job.id}`)).problems).toMatchObject([
    { message: expect.stringContaining('was added meanwhile') },
  ]);
});

test('erasing a practice takes its waiting rows out of a job, and the rest expire', async () => {
  const { admin, importFile, send } = await movingIn(stack);
  await importFile(csv('Practice', 'Erased'));
  runOutOfTime();
  const { job } = (await send(csv('Practice,Owner email', 'First,', 'Erased,erased@example.com'))).body;
  expect(JSON.stringify(await table.list(`IMPORT#${job.id}`))).toContain('erased@example.com');
  await operatorOf(stack).ok(['erase-practice', 'erased'], 'erased');
  await runSchedule();
  expect(await table.list(`IMPORT#${job.id}`)).toMatchObject([{ practice: 'first', expiresAt: expect.any(Number) }]);
  expect(JSON.stringify(await admin.ok('GET', '/api/users/users'))).not.toContain('erased@example.com');

  travel(8 * DAY_MS);
  expect(await (await stack.as('admin')).ok('GET', '/api/onboarding/imports')).toEqual([]);
});
