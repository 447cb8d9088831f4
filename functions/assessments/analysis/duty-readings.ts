import type { Reading } from '../../../shared/assessments/basis';
import { addDays, addYear, formatCalendarDay, isOverdue } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import type { DutySummary } from '../../duties/public';
import { starterId } from '../../questions/public';
import type { Facts } from './conditions';
import type { DutyReadingRule } from './rules';

/** What a duty's record says about a question. A stopped duty may be done in another way, so nothing is said of it. */
export function readDuty(rule: DutyReadingRule, { duties, day }: Facts): Reading | undefined {
  const duty = duties?.find(({ id }) => id === rule.duty);
  if (!duty?.dueDate) return undefined;
  const { id, title, dueDate, lastDoneOn, missedCount } = duty;
  const address = `/duties/${id}`;
  const about = { categoryId: starterId(rule.question), systemIds: [], vendorIds: [] };
  const lastDay = lastDoneOn && formatCalendarDay(lastDoneOn);
  const isWithinYear = lastDoneOn !== null && !isOverdue(addYear(lastDoneOn), day);

  if (isOverdue(dueDate, day) && !(rule.withinYear && isWithinYear)) {
    const before = lastDay ? `It was last done on ${lastDay}.` : 'Work that was done counts once it is recorded.';
    return {
      ...about,
      answer: lastDoneOn && !rule.withinYear ? 'partly' : 'no',
      // The practice may have done the duty without recording it.
      isProposed: false,
      message: `“${title}” was due on ${formatCalendarDay(dueDate)}, and is not recorded as done. ${before}`,
      recordIds: [`${id}#${dueDate}`],
      correction: { label: 'Open the duty', address },
    };
  }
  if (!lastDay || (rule.withinYear && !isWithinYear)) return undefined;
  const misses = missedCount > 0 ? ` It has been missed ${formatCount(missedCount, 'time')}.` : '';
  return {
    ...about,
    answer: 'yes',
    isProposed: rule.settles === true && missedCount === 0,
    message: `“${title}” was last done on ${lastDay}.${misses}`,
    evidence: [{ label: `${title}, done ${lastDay}`, address }],
  };
}

/** The days on which a duty's reading can change, though nothing is written. Some are past. */
export function dutyChangeDays({ dueDate, lastDoneOn, openPeriods }: DutySummary): string[] {
  const ends = [dueDate, lastDoneOn && addYear(lastDoneOn), ...openPeriods.map((period) => period.dueDate)];
  return ends.flatMap((day) => (day ? addDays(day, 1) : []));
}
