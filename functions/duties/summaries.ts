import type { Duty } from '../../shared/duties/schemas';
import type { Table } from '../lib/store/table';
import { type DutyItem, titleOf } from './items';
import { periodsOf, standingOf } from './periods';
import { dutiesOf, type Plan, readPlan } from './plan';

/** Where a duty stands, without its steps. */
export type DutySummary = Omit<Duty, 'guide'>;

export function summarize(duty: DutyItem, plan: Plan): DutySummary {
  const { id, practice, schedules, wording, assignee } = duty;
  const { pending, lastDoneOn, missedCount } = standingOf(duty, periodsOf(duty, plan));
  const latestMissed = pending.findLast(({ status }) => status === 'missed');
  const present = pending.find(({ status, opensOn }) => status === 'upcoming' && opensOn <= plan.today);
  return {
    id,
    clientGroup: practice,
    title: titleOf(duty),
    dueDate: pending[0]?.dueDate ?? null,
    today: plan.today,
    interval: schedules.at(-1)?.recurrence?.interval ?? null,
    lastDoneOn,
    missedCount,
    openPeriods: [latestMissed ?? [], present ?? []].flat(),
    schedules,
    instructions: wording?.instructions,
    assignee,
  };
}

/** Where each duty that is ticked off by hand stands today. Policy review and the risk analysis are not among them. */
export async function readDutySummaries(table: Table, practiceId: string): Promise<DutySummary[]> {
  const plan = await readPlan(table, practiceId);
  return dutiesOf(plan).map((duty) => summarize(duty, plan));
}
