import { isOnline, isRetired, type Scope, systemName } from '../../../shared/scope/public';
import { dayIn } from '../../../shared/site/calendar';
import { truncate } from '../../../shared/text/typed-text';
import { earlierPeriodsOf } from '../../../shared/workforce/employment';
import { isLongGone, openLeavingOf, PORTAL_STEP } from '../../../shared/workforce/leaving';
import type { Leaving, LeavingStep } from '../../../shared/workforce/leaving-routes';
import { accessEnding, OBSTACLES } from '../../../shared/workforce/portal-access';
import type { Person } from '../../../shared/workforce/roster';
import type { Table } from '../../lib/store/table';
import { readProfile } from '../../practices/public';
import { readScope } from '../../scope/public';
import { namesPerson } from '../payroll/names';
import type { HeldAccount } from './accounts';
import { type Mark, readMarks, ticksOf } from './marks';

const MAX_DETAIL = 400;

export interface LeavingFacts {
  roster: Person[];
  systems: Scope['systems'];
  marks: Map<string, Mark[]>;
  timeZone: string;
  /** The practice's accounts. Empty to leave out the step for portal access. */
  accounts: HeldAccount[];
}

export type PeriodLeaving = Leaving & { period: number };
type Step = Omit<LeavingStep, 'done'>;

export async function readLeavingFacts(
  table: Table,
  practiceId: string,
  roster: Person[],
  accounts: HeldAccount[] = [],
): Promise<LeavingFacts> {
  const [{ systems }, marks, { timeZone }] = await Promise.all([
    readScope(table, practiceId),
    readMarks(table, practiceId),
    readProfile(table, practiceId),
  ]);
  return { roster, systems, marks, timeZone, accounts };
}

function officeSteps(person: Person, leftOn: string, { systems }: LeavingFacts): Step[] {
  const inUse = systems.filter((each) => !isRetired(each, leftOn));
  const kept = inUse.filter((each) => namesPerson(each.custodian, person.name) && !isOnline(each)).map(systemName);
  const devices =
    kept.length > 0
      ? `The inventory has them as custodian of: ${kept.join('; ')}.`
      : 'The inventory names no device of theirs. Ask about phones, drives and badges.';
  return [
    ...inUse
      .filter(({ id }) => person.systemIds.includes(id))
      .map((system) => ({
        id: system.id,
        title: `End access to ${systemName(system)}`,
        detail: 'Turn off their sign-in, and change any password that they shared.',
      })),
    { id: 'keys', title: 'Get back keys', detail: 'Also change any door or alarm code that they know.' },
    { id: 'devices', title: 'Get back devices', detail: truncate(devices, MAX_DETAIL) },
  ];
}

/** An account that is still open, and will not close by itself. Removing it under People takes the step away. */
function portalSteps(person: Person, { roster, accounts }: LeavingFacts): Step[] {
  if (!person.leftOn || accounts.some(({ departure }) => departure?.personId === person.id)) return [];
  const ending = accessEnding(person, { roster, accounts, mayRemoveOwners: false });
  if (!ending) return [];
  const why = ending.obstacle ? OBSTACLES[ending.obstacle] : 'It got its role after the leaving was entered.';
  const detail = `${ending.account.email} can still sign in. ${why} Remove it under People, or tick this to keep it.`;
  return [{ id: PORTAL_STEP, title: 'Decide on their portal access', detail }];
}

export function hasLeavings({ leftOn, earlierPeriods }: Person): boolean {
  return Boolean(leftOn || earlierPeriods);
}

/** Someone's leavings, the latest first. */
export function leavingsOf(person: Person, facts: LeavingFacts, today = dayIn(facts.timeZone)): PeriodLeaving[] {
  const days = [...earlierPeriodsOf(person), person].map(({ leftOn }) => leftOn).filter(Boolean);
  const openDay = openLeavingOf(person, today);
  const leavings = days.map((leftOn, period): PeriodLeaving => {
    const ticks = ticksOf(facts.marks.get(person.id) ?? [], { period, leftOn });
    const done = [...ticks.values()].map(({ stepId: id, title, detail, by }) => ({ id, title, detail, done: by }));
    if (isLongGone(leftOn, person, facts.timeZone)) return { period, leftOn, state: 'long-gone', steps: done };
    if (leftOn !== openDay) return { period, leftOn, state: 'past', steps: done };

    const asked = [...officeSteps(person, leftOn, facts), ...portalSteps(person, facts)];
    const steps = [
      ...asked.map((step) => done.find(({ id }) => id === step.id) ?? { ...step, done: null }),
      ...done.filter(({ id }) => !asked.some((step) => step.id === id)),
    ];
    const endingAccount = facts.accounts.find(({ departure }) => departure?.personId === person.id)?.email;
    return { period, leftOn, state: 'open', steps, endingAccount };
  });
  return leavings.reverse();
}
