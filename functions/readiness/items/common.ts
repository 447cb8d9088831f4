import { isRetired, type Scope } from '../../../shared/scope/public';
import { formatCalendarDay } from '../../../shared/site/calendar';
import type { Step } from '../../../shared/readiness/schemas';
import { formatCount } from '../../../shared/text/format';
import { isBlank } from '../../../shared/text/typed-text';
import type { PolicyAsOf } from '../../policies/public';
import { type Check, emptyList, gap, gapFor, namesText, shown } from '../checks';
import type { Records } from '../records';

export const LIST_STAFF: Step = { label: 'List the staff', place: 'staff' };
export const LIST_SYSTEMS: Step = { label: 'List the systems', place: 'systems' };

export function policiesNamed({ policies }: Records, slugs: string[]): PolicyAsOf[] {
  return policies.filter(({ slug }) => slugs.includes(slug));
}

export function systemsInUse({ systems, day }: Records): Scope['systems'] {
  return systems.entries.filter((each) => !isRetired(each, day));
}

/** `subject` completes "policy on". No manual and an unapproved manual get the same sentence. */
export function checkInForce(needed: PolicyAsOf[], subject: string): Check[] {
  const [inForce, absent] = [needed.filter((each) => each.inForce), needed.filter((each) => !each.inForce)];
  if (inForce.length === 0)
    return [gap(`No approved policy on ${subject} is in force.`, { label: 'Approve the policies', place: 'policies' })];
  const found = shown(`${formatCount(inForce.length, 'approved policy', 'approved policies')} on ${subject} in force.`);
  if (!absent[0]) return [found];
  const step: Step = { label: `Approve “${absent[0].title}”`, place: 'policies', id: absent[0].slug };
  return [found, gap(`Not in force: ${namesText(absent.map(({ title }) => `“${title}”`))}.`, step)];
}

/** Whether the staff had signed those of `policies` that are theirs to read. */
export function checkSigned({ staff, roster }: Records, policies: PolicyAsOf[]): (Check | undefined)[] {
  const slugs = new Set(policies.flatMap(({ slug, inForce }) => (inForce ? slug : [])));
  if (slugs.size === 0) return [];
  if (staff.length === 0) return [emptyList(roster, 'list of present staff', LIST_STAFF)];
  const readers = staff
    .map(({ name, obligations }) => ({
      name,
      owed: obligations.filter(({ kind, slug }) => kind === 'policy' && slugs.has(slug)),
    }))
    .filter(({ owed }) => owed.length > 0);
  if (readers.length === 0) return [gap('Nobody on the staff is listed as having to read and sign.', LIST_STAFF)];
  const behind = readers.filter(({ owed }) => owed.some(({ doneOn }) => !doneOn));
  const signed = readers.length - behind.length;
  return [
    signed > 0 ? shown(`Signed by ${signed} of the ${formatCount(staff.length, 'person')} on the staff.`) : undefined,
    gapFor(
      behind.map(({ name }) => name),
      (names) => `Not signed by ${names}.`,
      { label: 'Have the staff sign', place: 'training' },
    ),
  ];
}

/** A duty is kept up if it is not overdue, and was last done with a note or a file to show for it. */
export function checkDuty({ duties }: Records, id: string): Check[] {
  const duty = duties.find((each) => each.id === id);
  if (!duty) return [];
  const name = `“${duty.title}”`;
  const step: Step = { label: duty.title, place: 'duties', id };
  const last = duty.periods.findLast(({ completion }) => completion)?.completion;
  if (!last) return [gap(`${name} is not recorded as done.`, step)];
  const done = shown(`${name} was last done on ${formatCalendarDay(last.doneOn)}.`);
  if (!duty.schedule?.recurrence) return [done, gap(`${name} has been stopped.`, step)];
  if (duty.overdueSince) return [done, gap(`${name} was due again on ${formatCalendarDay(duty.overdueSince)}.`, step)];
  if (isBlank(last.note) && last.files.length === 0) return [done, gap(`${name} has no note or file as proof.`, step)];
  return [done];
}
