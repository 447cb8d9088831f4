import { expect, test } from 'vitest';
import { duties } from '../../../functions/duties/feature';
import { factCacheKey } from '../../../functions/lib/store/fact-writes';
import { countTasks } from '../../../functions/lib/tasks/sources';
import { staffTasks } from '../../../functions/workforce/tasks';
import { DAY_MS } from '../../../shared/api/limits';
import { addDays, officeDay } from '../../../shared/site/calendar';
import { ALL_LESSONS } from '../../../shared/workforce/training';
import { doDuty } from '../../support/staff-records';
import { testStack, travel } from '../../support/stack';
import { staffClient } from '../workforce/staff-client';

const stack = await testStack();
const DAYS = 70;
const inDays = (days) => addDays(officeDay(), days);

test('the staff’s and the duties’ figures are right on each day, and are worked out on few', async () => {
  const { clientGroup, member } = await stack.newPractice();
  const staff = staffClient(member, clientGroup);
  const nurse = await staff.add({ name: 'Nurse', startedOn: inDays(-400) });
  await staff.add({ name: 'Newcomer', startedOn: inDays(9) });
  await staff.add({ name: 'Leaver', startedOn: inDays(-3), leftOn: inDays(45) });
  await staff.ok('POST', '/training', {
    course: 'Basics',
    lessons: ALL_LESSONS,
    takenOn: inDays(-320),
    personIds: [nurse.id],
  });
  await doDuty(member, clientGroup, 'log-review');

  const { platform } = stack;
  const facts = platform.table.get(factCacheKey(clientGroup)).then((cache) => [cache]);
  const seen = new Set();
  let computed = 0;
  for (let day = 0; day < DAYS; day++) {
    for (const source of [staffTasks, duties.tasks]) {
      const start = stack.calls.length;
      const figuresOf = await source.figures(platform.table, [clientGroup], facts);
      const { counts } = await figuresOf(clientGroup, officeDay(), { factTable: platform.table });
      if (stack.calls.slice(start).includes('dynamodb PutItem')) computed++;
      expect(counts).toEqual(countTasks(await source.list(platform, clientGroup)));
      seen.add(JSON.stringify(counts));
    }
    travel(DAY_MS);
  }
  expect(seen.size).toBeGreaterThan(5);
  expect(computed).toBeLessThan(DAYS / 2);
});
