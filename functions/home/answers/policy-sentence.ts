import { formatCalendarDay } from '../../../shared/site/calendar';
import type { PolicyState } from '../../policies/public';

export function policySentence(name: string, { inForce, status, upcomingDays: [nextDay] }: PolicyState): string {
  if (inForce) {
    const change = status === 'draft' ? ', and a change to it awaits approval' : '';
    return `${name} has been in force since ${formatCalendarDay(inForce.effectiveOn)}${change}.`;
  }
  if (nextDay) return `${name} takes effect on ${formatCalendarDay(nextDay)}.`;
  return `${name} is ${status === 'retired' ? 'retired' : 'only a draft'}.`;
}
