import { addIntervals } from '../../shared/duties/intervals';
import type { Period, Schedule } from '../../shared/duties/schemas';
import { addDays, addMonths, soonestFirst } from '../../shared/site/calendar';
import type { DutyItem } from './items';
import { occurrences } from './occurrences';

export interface Clock {
  timeZone: string;
  today: string;
}

type Timeline = Pick<DutyItem, 'schedules' | 'records'>;

/** Far enough to hold the next period of a yearly duty that was moved and then done early. */
const HORIZON_MONTHS = 36;

function periodId(day: string, position: number): string {
  return `${day}_${position}`;
}

function statusOf(dueDate: string, doneOn: string | undefined, schedules: Schedule[], today: string): Period['status'] {
  if (doneOn) return doneOn > dueDate ? 'late' : 'done';
  const inForce = schedules.findLast(({ from }) => from <= dueDate);
  if (inForce && !inForce.recurrence) return 'stopped';
  return dueDate < today ? 'missed' : 'upcoming';
}

/** One schedule's periods: those that fell while it was in force, and any later one with something on record. */
function periodsOfSchedule(duty: Timeline, position: number, { timeZone, today }: Clock, through: string): Period[] {
  const { schedules, records } = duty;
  const { from = '', recurrence } = schedules[position] ?? {};
  if (!recurrence) return [];
  const replacedOn = schedules[position + 1]?.from;
  const end = replacedOn ? addMonths(replacedOn, HORIZON_MONTHS) : through;
  const days = occurrences(recurrence, timeZone, end);
  return days.flatMap((day, index): Period[] => {
    const id = periodId(day, position);
    const record = records[id];
    if (!record && replacedOn && day >= replacedOn) return [];
    const before = days[index - 1];
    const previous = before && (records[periodId(before, position)]?.movedTo ?? before);
    const afterPrevious = addDays(previous ?? addIntervals(day, recurrence.interval, -1), 1);
    const opensOn = !previous && from < afterPrevious ? from : afterPrevious;
    // Skips a day that an earlier schedule also had, if it was moved there or done in time for this period.
    const isTaken = schedules.slice(0, position).some((_, earlier) => {
      const twin = records[periodId(day, earlier)];
      return twin && (!twin.done || twin.done.on >= opensOn);
    });
    if (isTaken && !record) return [];
    const [dueDate, doneOn] = [record?.movedTo ?? day, record?.done?.on];
    return [{ id, opensOn, scheduledOn: day, dueDate, doneOn, status: statusOf(dueDate, doneOn, schedules, today) }];
  });
}

/** A duty's periods by due date, from its start to some years ahead, and at least through `lastDay`. */
export function periodsOf(duty: Timeline, clock: Clock, lastDay = ''): Period[] {
  const horizon = addMonths(clock.today, HORIZON_MONTHS);
  const through = lastDay > horizon ? lastDay : horizon;
  return duty.schedules.flatMap((_, position) => periodsOfSchedule(duty, position, clock, through)).sort(soonestFirst);
}

export interface Standing {
  /** The periods that still call for work, by due date. The first one is the duty's only task. */
  pending: Period[];
  lastDoneOn: string | null;
  missedCount: number;
}

/** A missed period stays missed. It no longer calls for work once a later one is done, or the duty was stopped. */
export function standingOf({ schedules }: Timeline, periods: Period[]): Standing {
  const settledBefore =
    [
      ...periods.flatMap(({ doneOn, dueDate }) => (doneOn && doneOn > dueDate ? dueDate : (doneOn ?? []))),
      ...schedules.flatMap(({ from, recurrence }) => (recurrence ? [] : from)),
    ]
      .sort()
      .at(-1) ?? '';
  const isPending = ({ status, dueDate }: Period): boolean =>
    status === 'upcoming' || (status === 'missed' && dueDate >= settledBefore);
  const doneDays = periods.flatMap(({ doneOn }) => doneOn ?? []).sort();
  return {
    pending: periods.filter(isPending),
    lastDoneOn: doneDays.at(-1) ?? null,
    missedCount: periods.filter(({ status }) => status === 'missed').length,
  };
}
