import { INTERVALS } from '../../shared/duties/intervals';
import { addDays } from '../../shared/site/calendar';
import { formatCount } from '../../shared/text/format';
import { isInPart } from '../lib/http/list-parts';
import type { Platform } from '../lib/platform';
import { dailyFigures } from '../lib/tasks/daily-figures';
import { countTasks, type NewTask } from '../lib/tasks/sources';
import { titleOf } from './items';
import { periodsOf, standingOf } from './periods';
import { dutiesOf, type Plan, readPlan } from './plan';

/** At most one task for each duty, however many of its periods are open. */
function tasksOf(plan: Plan): NewTask[] {
  return dutiesOf(plan).flatMap((duty): NewTask[] => {
    const { id, assignee, schedules } = duty;
    const { pending } = standingOf(duty, periodsOf(duty, plan));
    const [next] = pending;
    const interval = schedules.at(-1)?.recurrence?.interval;
    if (!next || !interval) return [];
    const { words, noticeDays } = INTERVALS[interval];
    if (next.opensOn > plan.today || next.dueDate > addDays(plan.today, noticeDays)) return [];
    const missed = pending.filter(({ status }) => status === 'missed').length;
    const detail = missed > 1 ? `${words}. Missed ${formatCount(missed, 'time')} in a row.` : `${words}.`;
    return [
      { kind: 'duty', id, title: titleOf(duty), detail, dueDate: next.dueDate, assignee, address: `/duties/${id}` },
    ];
  });
}

/** The days on which a task can appear or give way to the next. A schedule that is not stored yet begins anew each day. */
function changeDaysOf(plan: Plan): string[] {
  return dutiesOf(plan).flatMap((duty) => {
    const { from = '', recurrence } = duty.schedules.at(-1) ?? {};
    const [next] = standingOf(duty, periodsOf(duty, plan)).pending;
    if (from >= plan.today) return addDays(plan.today, 1);
    if (!next || !recurrence) return [];
    return [next.opensOn, addDays(next.dueDate, -INTERVALS[recurrence.interval].noticeDays), addDays(next.dueDate, 1)];
  });
}

export async function listDutyTasks({ table }: Platform, practiceId: string, part?: string): Promise<NewTask[]> {
  return tasksOf(await readPlan(table, practiceId)).filter(({ id }) => isInPart(id, part));
}

export const readDutyFigures = dailyFigures({
  pk: 'SUMMARIES#duties',
  version: '1',
  compute: async (table, practiceId) => {
    const plan = await readPlan(table, practiceId);
    return { value: { counts: countTasks(tasksOf(plan)) }, timeZone: plan.timeZone, changeDays: changeDaysOf(plan) };
  },
  // A practice without facts has nothing due: the job stores its start, a fact, long before anything is.
  empty: { counts: {} },
});
