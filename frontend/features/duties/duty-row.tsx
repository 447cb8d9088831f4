import { CirclePause } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Link } from 'react-router-dom';
import { dayOfMonthOf } from '../../../shared/duties/intervals';
import type { Duty } from '../../../shared/duties/schemas';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import { Badge } from '../../components/notice';
import { useAddressAt } from '../practices/public';
import { GivenTo } from '../tasks/public';
import { DutyAction, DutyDue } from './duty-action';
import { intervalText } from './words';

/** The due date, drawn as a calendar leaf. It is decoration: the row says the same in words. */
function DateLeaf({ duty: { dueDate, today } }: { duty: Duty }): ReactElement {
  const colors = !dueDate
    ? 'bg-canvas text-muted'
    : dueDate < today
      ? 'bg-bad-wash text-bad'
      : 'bg-brand-wash text-brand-deep';
  return (
    <span
      aria-hidden
      className={`grid size-12 shrink-0 place-content-center self-start rounded-lg text-center ${colors}`}
    >
      {dueDate ? (
        <>
          <span className="text-xs leading-4 font-semibold uppercase">{formatCalendarDay(dueDate).slice(0, 3)}</span>
          <span className="text-lg leading-5 font-bold">{dayOfMonthOf(dueDate)}</span>
        </>
      ) : (
        <CirclePause />
      )}
    </span>
  );
}

export function DutyRow({ duty }: { duty: Duty }): ReactElement {
  const { id, clientGroup, title, dueDate, today, lastDoneOn, missedCount } = duty;
  const heading = useId();
  const addressAt = useAddressAt(clientGroup);
  return (
    <li aria-labelledby={heading} className="flex gap-3 p-4 sm:gap-4 sm:px-6">
      <DateLeaf duty={duty} />
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-2.5">
        <div className="min-w-0 flex-1 basis-64 space-y-1">
          <h2 id={heading} className="font-semibold wrap-anywhere">
            <Link to={addressAt(`/duties/${id}`)} className="text-brand hover:underline">
              {title}
            </Link>
          </h2>
          <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-sm text-muted">
            <DutyDue duty={duty} />
            <span>{intervalText(duty)}</span>
            <span>{lastDoneOn ? `Last done ${formatCalendarDay(lastDoneOn)}` : 'None on record yet'}</span>
            {missedCount > 0 && <Badge tone="warn">{`Missed ${formatCount(missedCount, 'time')}`}</Badge>}
            <GivenTo work={duty} />
          </p>
        </div>
        <DutyAction duty={duty} isPrimary={dueDate !== null && dueDate <= today} />
      </div>
    </li>
  );
}
