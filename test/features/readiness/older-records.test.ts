import { expect, test } from 'vitest';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { pdfText } from '../../support/read-documents';
import { testStack, travel } from '../../support/stack';
import { newManual } from '../policies/manual-client';
import { withLink } from '../workforce/personal-client';
import { daysAgo, visit } from './well-run';

// Readiness leaves most old records unread. These are the ones that it must still find.

const stack = await testStack();

async function joined(days) {
  travel(Date.parse(`${daysAgo(days)}T16:00:00Z`) - Date.now());
  return newManual(stack, 'empty');
}

test.each([700, 1600])('a duty of %i days ago counts as it stood, though done or undone late', async (age) => {
  const practice = await joined(age);
  const path = `/api/duties/${practice.clientGroup}`;
  const complete = ({ member }, { id }, doneOn) =>
    member.ok('POST', `${path}/log-review/complete`, { periodId: id, doneOn, note: 'Nothing odd.' });
  const openPeriod = async ({ member }) =>
    (await member.ok('GET', path)).find(({ id }) => id === 'log-review').openPeriods.at(-1);
  const early = await visit(stack, practice, age - 10);
  const first = await openPeriod(early);
  await complete(early, first, early.day);
  const skipped = await openPeriod(await visit(stack, practice, age - 200));

  const now = await visit(stack, practice, 0);
  const past = { asOf: daysAgo(10) };
  const lastDone = (day) => expect.stringContaining(`was last done on ${formatCalendarDay(day)}`);
  const before = await now.readiness.item('access', past);
  expect(before.shown).toContainEqual(lastDone(early.day));

  await complete(now, skipped, daysAgo(age - 200));
  expect((await now.readiness.item('access')).shown).toContainEqual(lastDone(daysAgo(age - 200)));
  expect(await now.readiness.item('access', past)).toEqual(before);

  const periods = await now.member.ok('GET', `${path}/periods?year=${first.dueDate.slice(0, 4)}`);
  const [{ id: completionId }] = periods.find(({ id, dutyId }) => id === first.id && dutyId === 'log-review').entries;
  await now.member.ok('POST', `${path}/log-review/undo`, { periodId: first.id, completionId, reason: 'A slip.' });
  expect(await now.readiness.item('access', past)).toEqual(before);
  const later = await pdfText((await now.readiness.open('duty.log-review.since', past)).body);
  for (const text of ['A slip.', formatCalendarDay(daysAgo(age - 200))]) expect(later).toContain(text);
});

test('a later pass is shown for someone who had left by the day and came back', async () => {
  const practice = await joined(40);
  const early = await visit(stack, practice, 40);
  const person = await early.staff.add({ name: 'Dana Back', startedOn: daysAgo(300), leftOn: daysAgo(40) });
  const now = await visit(stack, practice, 0);
  const rehired = await now.staff.ok('PUT', `/${person.id}`, { ...person, startedOn: now.day });
  await (await withLink(stack, now.staff, rehired)).take('phishing');
  expect(await pdfText((await now.readiness.open('training.since', { asOf: daysAgo(10) })).body)).toContain(
    'Dana Back',
  );
});
