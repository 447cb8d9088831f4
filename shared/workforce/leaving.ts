import { addDays, dayIn } from '../site/calendar';
import { earlierPeriodsOf } from './employment';
import type { Person } from './roster';

/** A leaving this long before someone was listed is history, of which the portal asks and claims nothing. */
export const LONG_GONE_DAYS = 30;

export const PORTAL_STEP = 'portal';

export function isLongGone(leftOn: string, { addedAt }: Pick<Person, 'addedAt'>, timeZone: string): boolean {
  return addedAt !== undefined && leftOn < addDays(dayIn(timeZone, new Date(addedAt)), -LONG_GONE_DAYS);
}

/** The leaving date whose checklist is open. After a rehire, it stays open until the new start. */
export function openLeavingOf(person: Person, today: string): string | undefined {
  return person.leftOn || (person.startedOn > today ? earlierPeriodsOf(person).at(-1)?.leftOn : undefined);
}
