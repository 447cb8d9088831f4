import type { Interval } from '../../shared/duties/intervals';
import type { Period } from '../../shared/duties/schemas';
import { addMonths, dayIn } from '../../shared/site/calendar';
import { readRiskAnalysis } from '../assessments/public';
import type { Table } from '../lib/store/table';
import { readManual, reviewDueOf } from '../policies/public';
import { type BuiltInDuty, builtInDuties } from './built-in';
import type { Plan } from './plan';
import type { DutySummary } from './summaries';

/** A practice without a risk analysis needs one soon, and not after a whole interval. */
const FIRST_ANALYSIS_MONTHS = 3;

interface Dates {
  interval: Interval;
  dueDate: string;
  lastDoneOn: string | null;
}

/** A duty that another feature records. It has one period, the next, and no task. */
export interface LinkedDuty extends Dates {
  builtIn: BuiltInDuty;
  period: Period;
}

async function policyDates(table: Table, { practiceId, answers, timeZone }: Plan, since: string): Promise<Dates> {
  const manual = await readManual(table, practiceId);
  const isHalfYearly = manual ? manual.reviewMonths === 6 : answers.policyReviewInterval === 'half-yearly';
  const reviews = (manual?.policies ?? []).flatMap((policy) => {
    const dueDate = manual && !policy.noLongerApplies && reviewDueOf(manual, policy);
    const last = policy.reviewed ?? policy.editions.at(-1)?.approved;
    return dueDate && last ? { dueDate, doneOn: dayIn(timeZone, new Date(last.at)) } : [];
  });
  // The manual as a whole is as old as the policy that has waited longest.
  const [oldest] = reviews.sort((a, b) => a.dueDate.localeCompare(b.dueDate));
  return {
    interval: isHalfYearly ? 'half-yearly' : 'yearly',
    dueDate: oldest?.dueDate ?? addMonths(since, isHalfYearly ? 6 : 12),
    lastDoneOn: oldest?.doneOn ?? null,
  };
}

async function analysisDates(table: Table, { practiceId }: Plan, since: string): Promise<Dates> {
  const { latest, underWay } = await readRiskAnalysis(table, practiceId);
  const done = latest?.isShort ? undefined : latest;
  const dueDate = done?.nextDue ?? underWay?.dueDate ?? addMonths(since, FIRST_ANALYSIS_MONTHS);
  return { interval: 'yearly', dueDate, lastDoneOn: done?.day ?? null };
}

const READERS = { policies: policyDates, assessments: analysisDates };

export async function readLinkedDuties(table: Table, plan: Plan): Promise<LinkedDuty[]> {
  async function read(builtIn: BuiltInDuty): Promise<LinkedDuty[]> {
    if (!builtIn.recordedIn) return [];
    const since = plan.firstSchedules[builtIn.id]?.from ?? plan.today;
    const dates = await READERS[builtIn.recordedIn](table, plan, since);
    const { dueDate, lastDoneOn } = dates;
    const status = dueDate < plan.today ? 'missed' : 'upcoming';
    return [
      {
        ...dates,
        builtIn,
        period: { id: 'next', opensOn: lastDoneOn ?? since, scheduledOn: dueDate, dueDate, status },
      },
    ];
  }
  return (await Promise.all(builtInDuties.map(read))).flat();
}

export function summarizeLinked({ builtIn, interval, dueDate, lastDoneOn }: LinkedDuty, plan: Plan): DutySummary {
  const { id, title, recordedIn } = builtIn;
  const { practiceId, today } = plan;
  return {
    id,
    clientGroup: practiceId,
    title,
    dueDate,
    today,
    interval,
    lastDoneOn,
    missedCount: 0,
    openPeriods: [],
    schedules: [],
    recordedIn,
  };
}
