import type { Schedule } from '../../shared/duties/schemas';
import type { Profile } from '../../shared/practices/public';
import { dayIn } from '../../shared/site/calendar';
import { findPractice } from '../lib/access/directory';
import type { Table } from '../lib/store/table';
import { readInterview } from '../policies/public';
import { readProfile } from '../practices/public';
import { builtInDuties, findBuiltIn } from './built-in';
import { firstSchedule, followAnswer } from './defaults';
import { type DutyItem, dutyKey, dutyPartition, type StartItem, startKey } from './items';
import type { Clock } from './periods';

/** Everything that a practice's due dates follow from. */
export interface Plan extends Clock {
  practiceId: string;
  profile: Profile;
  answers: Awaited<ReturnType<typeof readInterview>>;
  archivedOn?: string;
  start?: StartItem;
  /** By built-in duty: as stored in `start`, or else as it would be stored now. */
  firstSchedules: Record<string, Schedule>;
  stored: DutyItem[];
}

export async function readPlan(table: Table, practiceId: string): Promise<Plan> {
  const [group, profile, answers, items] = await Promise.all([
    findPractice(table, practiceId),
    readProfile(table, practiceId),
    readInterview(table, practiceId),
    table.list<DutyItem | StartItem>(dutyPartition(practiceId)),
  ]);
  const { timeZone } = profile;
  const today = dayIn(timeZone);
  const dayOf = (time?: string): string | undefined => (time ? dayIn(timeZone, new Date(time)) : undefined);
  const start = items.find((item): item is StartItem => item.sk === startKey(practiceId).sk);
  // A practice from before there were duties, and a duty that is new in the content, both begin today.
  const since = (start ? undefined : dayOf(group?.addedAt)) ?? today;
  const defaults = Object.fromEntries(builtInDuties.map((each) => [each.id, firstSchedule(each, since)]));
  return {
    practiceId,
    timeZone,
    today,
    profile,
    answers,
    archivedOn: dayOf(group?.archivedAt),
    start,
    firstSchedules: { ...defaults, ...start?.schedules },
    stored: items.filter((item) => 'records' in item),
  };
}

/** A duty as it stands, whether or not it is stored yet. Undefined if the practice keeps no such duty by hand. */
export function presentDuty(plan: Plan, id: string, stored: DutyItem | undefined): DutyItem | undefined {
  const [builtIn, first] = [findBuiltIn(id), plan.firstSchedules[id]];
  if (!builtIn || !first) return stored;
  if (builtIn.recordedIn) return undefined;
  const { practiceId: practice } = plan;
  const duty = stored ?? { ...dutyKey(practice, id), practice, id, schedules: [first], records: {} };
  return builtIn.question ? followAnswer(duty, plan.answers[builtIn.question], plan) : duty;
}

export function findDuty(plan: Plan, id: string): DutyItem | undefined {
  const stored = plan.stored.find((each) => each.id === id);
  return presentDuty(plan, id, stored);
}

export function dutiesOf(plan: Plan): DutyItem[] {
  const ids = new Set([...builtInDuties, ...plan.stored].map(({ id }) => id));
  return [...ids].flatMap((id) => findDuty(plan, id) ?? []);
}
