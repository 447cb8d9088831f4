import { UTCDateMini } from '@date-fns/utc/date/mini';
import { addMonths as addMonthsTo } from 'date-fns/addMonths';
import { DAY_MS } from '../api/limits';
import { once } from '../api/once';
import { compareText } from '../text/format';
import { site } from './site-config';

// A day is a yyyy-MM-dd string. Sums on days are done in UTC, so the machine's time zone has no effect.

const officeTimeFormat = once(() => new Intl.DateTimeFormat('en-GB', { timeZone: site.timeZone, timeStyle: 'medium' }));
const displayFormat = once(() => new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' }));

/** The calendar day at the firm's office. */
export function officeDay(time: Date = new Date()): string {
  return dayIn(site.timeZone, time);
}

/** Each time zone's formatter and last answer. The firm's lists ask for today once for each of hundreds of practices. */
const lastDays = new Map<string, { format: Intl.DateTimeFormat; second: number; day: string }>();

/** The calendar day in a practice's time zone, or at the firm's office if the practice has not given one. */
export function dayIn(timeZone: string | undefined, time: Date = new Date()): string {
  if (!timeZone) return officeDay(time);
  const [last, second] = [lastDays.get(timeZone), Math.floor(time.getTime() / 1000)];
  if (last?.second === second) return last.day;
  // en-CA looks like a shortcut to yyyy-MM-dd, but a browser with ICU 72 writes it as M/d/yyyy.
  const format =
    last?.format ?? new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  const [month, dayOfMonth, year] = format.format(time).split('/');
  const day = `${year}-${month}-${dayOfMonth}`;
  lastDays.set(timeZone, { format, second, day });
  return day;
}

/** The day on which something happened at a practice, as people read it. */
export function formatDayIn(timeZone: string | undefined, iso: string): string {
  return formatCalendarDay(dayIn(timeZone, new Date(iso)));
}

/** A time at the firm's office as yyyy-MM-dd HH:mm:ss, which a spreadsheet can read and sort. */
export function officeTimestamp(iso: string): string {
  return `${officeDay(new Date(iso))} ${officeTimeFormat().format(new Date(iso))}`;
}

export function officeHour(): number {
  return parseInt(officeTimeFormat().format(new Date()));
}

/** Whether it is a weekday from 9:00 to 17:00 in a practice's time zone, or else at the firm's office. */
export function isWorkingHour(timeZone: string | undefined, time: Date = new Date()): boolean {
  const weekday = new Date(dayIn(timeZone, time)).getUTCDay();
  const hour = parseInt(time.toLocaleTimeString('en-GB', { timeZone: timeZone || site.timeZone }));
  return weekday >= 1 && weekday <= 5 && hour >= 9 && hour < 17;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The same day some months later, or the last day of a shorter month. */
export function addMonths(day: string, months: number): string {
  return addMonthsTo(new UTCDateMini(day), months).toISOString().slice(0, 10);
}

export function addYear(day: string): string {
  return addMonths(day, 12);
}

/** Formats a day for display, as "Mar 31, 2027". */
export function formatCalendarDay(day: string): string {
  return displayFormat().format(new Date(`${day}T00:00:00Z`));
}

/** Formats the office day of an ISO time for display. */
export function formatOfficeDate(time: string): string {
  return formatCalendarDay(officeDay(new Date(time)));
}

/** A due date is overdue once that day has ended at the practice, so `today` is the practice's own. */
export function isOverdue(dueDate: string | null, today: string): boolean {
  return dueDate !== null && dueDate < today;
}

/** Sorts by due date, with undated entries last. */
export function soonestFirst(a: { dueDate: string | null }, b: { dueDate: string | null }): number {
  return compareText(a.dueDate ?? '9', b.dueDate ?? '9');
}

const officeClock = once(
  () =>
    new Intl.DateTimeFormat('en-US', {
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
      timeZone: site.timeZone,
    }),
);

/** "Mar 1, 2027, 9:30 PM EST". */
export function formatOfficeTime(time: string): string {
  return `${formatOfficeDate(time)}, ${officeClock().format(new Date(time)).replace(/\s/g, ' ')}`;
}
