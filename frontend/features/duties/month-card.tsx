import { Check, Clock, type LucideIcon, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { dayOfMonthOf } from '../../../shared/duties/intervals';
import type { Duty, Period, PeriodHistory } from '../../../shared/duties/schemas';
import { addDays, addMonths } from '../../../shared/site/calendar';
import { useAddressAt } from '../practices/public';
import { ordinal, STATUSES } from './words';

type Status = Period['status'];

/** Styles by status, most pressing first. A day with several duties takes the first that applies. */
const LOOKS: { status: Status; solid: string; wash: string; Icon?: LucideIcon }[] = [
  { status: 'missed', solid: 'bg-bad text-white', wash: 'bg-bad-wash text-bad', Icon: X },
  { status: 'upcoming', solid: 'bg-brand-soft text-brand-deep', wash: 'bg-brand-soft text-brand-deep' },
  { status: 'late', solid: 'bg-sun text-night', wash: 'bg-warn-wash text-warn', Icon: Clock },
  { status: 'done', solid: 'bg-good text-white', wash: 'bg-good-wash text-good', Icon: Check },
];
const WEEKDAYS = ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'];
const monthFormat = new Intl.DateTimeFormat('en-US', { month: 'long', timeZone: 'UTC' });

export function DayMark({ status, children }: { status: Status; children: ReactNode }): ReactElement {
  const { wash = '', Icon } = LOOKS.find((look) => look.status === status) ?? {};
  return (
    <span
      className={`inline-flex h-6 min-w-6 items-center justify-center gap-0.5 rounded-full px-1.5 text-xs font-semibold ${wash}`}
    >
      {Icon && <Icon />}
      {children}
    </span>
  );
}

interface MonthProps {
  /** yyyy-MM. */
  month: string;
  periods: PeriodHistory[];
  today: string;
}

/** A month's calendar. Screen readers and phones get only the list below it, which says the same. */
function MonthGrid({ month, periods, today }: MonthProps): ReactElement {
  const first = `${month}-01`;
  const length = dayOfMonthOf(addDays(addMonths(first, 1), -1));
  const days = Array.from({ length }, (_, index) => addDays(first, index));
  return (
    <div
      aria-hidden
      className="mt-2 grid grid-cols-7 grid-rows-7 place-items-center gap-y-0.5 text-xs tabular-nums max-sm:hidden"
    >
      {WEEKDAYS.map((name) => (
        <span key={name} className="font-medium text-muted">
          {name}
        </span>
      ))}
      {days.map((day) => {
        const look = LOOKS.find((each) =>
          periods.some(({ dueDate, status }) => dueDate === day && status === each.status),
        );
        const ring = day === today ? 'ring-2 ring-ink' : '';
        return (
          <span
            key={day}
            style={day === first ? { gridColumnStart: new Date(first).getUTCDay() + 1 } : undefined}
            className={`grid size-6 place-items-center rounded-full ${look ? `font-semibold ${look.solid}` : 'text-muted'} ${ring}`}
          >
            {dayOfMonthOf(day)}
          </span>
        );
      })}
    </div>
  );
}

export function MonthCard(props: MonthProps & { practiceId: string; duties: Duty[] }): ReactElement {
  const { practiceId, month, periods, duties, today } = props;
  const addressAt = useAddressAt(practiceId);
  const name = monthFormat.format(new Date(`${month}-01`));
  const isNow = today.startsWith(month);
  const due = [...new Set(periods.map(({ dutyId }) => dutyId))].flatMap(
    (id) => duties.find((duty) => duty.id === id) ?? [],
  );
  return (
    <section aria-label={name} className={`card p-4 ${isNow ? 'ring-2 ring-brand' : ''}`}>
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="font-serif text-lg font-semibold">{name}</h2>
        <p className="text-xs text-muted">{due.length === 0 ? 'Nothing due' : isNow && 'This month'}</p>
      </div>
      <MonthGrid {...{ month, periods, today }} />
      <ul className="mt-2 space-y-2 border-t border-line pt-3 text-sm empty:hidden">
        {due.map(({ id, title }) => (
          <li key={id} className="flex flex-wrap items-start justify-between gap-x-2 gap-y-1">
            <Link
              to={addressAt(`/duties/${id}`)}
              className="min-h-6 min-w-0 flex-1 basis-32 wrap-anywhere hover:text-brand hover:underline"
            >
              {title}
            </Link>
            <span className="flex flex-wrap gap-1">
              {periods
                .filter(({ dutyId }) => dutyId === id)
                .map(({ id: periodId, dueDate, status }) => (
                  <DayMark key={periodId} status={status}>
                    {ordinal(dayOfMonthOf(dueDate))}
                    <span className="sr-only">{`: ${STATUSES[status][0]}. `}</span>
                  </DayMark>
                ))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
