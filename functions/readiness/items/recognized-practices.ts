import { isOnline, systemName } from '../../../shared/scope/public';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import type { DutyAsOf } from '../../duties/public';
import { omitEmpty } from '../../lib/typeset/builders';
import { answer, type Answer, type Check, gap, gapFor, shown } from '../checks';
import { dutyExhibits } from '../exhibits/duties';
import { inventoryExhibits } from '../exhibits/systems';
import { yearExhibit } from '../exhibits/year';
import type { Records } from '../records';
import { checkDuty, systemsInUse } from './common';
import { policiesOfParts } from './policies';
import { START_ANALYSIS } from './risks';
import { checkTrained } from './staff';

const gapsIn = (checks: (Check | undefined)[]): Check[] => omitEmpty(checks).filter((check) => 'gap' in check);

function checkPolicies(records: Records): Check {
  const policies = policiesOfParts(records, ['security']);
  const since = policies.flatMap(({ inForce, inForceSince }) => (inForce && inForceSince) ?? []).sort();
  const [last, step] = [since.at(-1), { label: 'Keep the security policies in force', place: 'policies' } as const];
  if (!last || since.length < policies.length)
    return gap('The security policies are not all in force.', { ...step, label: 'Approve the policies' });
  return last <= records.yearBefore
    ? shown(`Every security policy has been in force since ${formatCalendarDay(last)} or before.`)
    : gap(
        `The security policies have all been in force only since ${formatCalendarDay(last)}, which is less than 12 months.`,
        step,
      );
}

/** Unlike the other items, this one is not put right by catching up: a missed period counts for twelve months. */
function checkYearOf(records: Records, duty: DutyAsOf): Check[] {
  const name = `“${duty.title}”`;
  const periods = duty.periods.filter(({ dueDate, doneOn }) => (doneOn ?? dueDate) >= records.yearBefore);
  const skipped = periods.filter(({ doneOn }) => !doneOn).length;
  const lacks = gapsIn(checkDuty(records, duty.id));
  if (lacks.length > 0) return lacks;
  const step = { label: duty.title, place: 'duties', id: duty.id } as const;
  if (periods.length === 0) return [gap(`${name} was not done in the last 12 months.`, step)];
  if (skipped > 0) return [gap(`${name} was skipped ${formatCount(skipped, 'time')} in 12 months.`, step)];
  return [shown(`${name} was done ${formatCount(periods.length, 'time')} in 12 months, and never skipped.`)];
}

export function answerRecognizedPractices(records: Records): Answer {
  const { analyses, duties, yearBefore } = records;
  const weak = systemsInUse(records).filter(
    (each) => each.encrypted !== 'yes' || (isOnline(each) && each.mfa !== 'yes'),
  );
  return answer(
    [
      checkPolicies(records),
      (!analyses.last || analyses.last.isShort || analyses.last.day < yearBefore) &&
        gap('No risk analysis of the last 12 months is on record.', START_ANALYSIS),
      ...gapsIn(checkTrained(records)),
      gapFor(
        weak.map(systemName),
        (names) => `Encryption, or online a second sign-in step, is not in place for ${names}.`,
        {
          label: 'Encrypt each system, and turn on a second sign-in step',
          place: 'systems',
        },
      ),
      ...duties.flatMap((duty) => checkYearOf(records, duty)),
    ],
    [yearExhibit(records), inventoryExhibits(records), ...duties.map(({ id }) => dutyExhibits(records, id))],
  );
}
