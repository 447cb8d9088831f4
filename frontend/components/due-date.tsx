import type { ReactElement } from 'react';
import { formatCalendarDay, isOverdue } from '../../shared/site/calendar';
import { useToday } from '../session/use-today';
import { TextField } from './field';
import { Badge } from './notice';

interface DueDateProps {
  day: string | null;
  /** The practice whose time zone decides when the day ends. */
  practiceId: string;
  /** Only pending work can be overdue. */
  isPending: boolean;
}

export function DueDate({ day, practiceId, isPending }: DueDateProps): ReactElement | undefined {
  const today = useToday(practiceId);
  if (!day) return undefined;
  return isPending && isOverdue(day, today) ? (
    <Badge tone="bad">{`Overdue: was due ${formatCalendarDay(day)}`}</Badge>
  ) : (
    <span className="text-sm whitespace-nowrap text-muted">{`Due ${formatCalendarDay(day)}`}</span>
  );
}

/** A day in the past is allowed, since late work is recorded too. */
function pastDayWarning(day: string | null, today: string): string | undefined {
  // A year that is still being typed, such as 0020, is no date yet.
  return day && /^[1-9]\d{3}-/.test(day) && isOverdue(day, today)
    ? `${formatCalendarDay(day)} is in the past, so this will show as overdue.`
    : undefined;
}

interface DueDateFieldProps {
  value: string | null;
  onChange: (day: string | null) => void;
  /** Left out while the date is for several practices, or for none yet. */
  practiceId?: string;
  optional?: boolean;
  isPending?: boolean;
}

export function DueDateField({
  value,
  onChange,
  practiceId,
  optional = true,
  isPending = true,
}: DueDateFieldProps): ReactElement {
  const today = useToday(practiceId);
  return (
    <TextField
      label="Due date"
      optional={optional}
      type="date"
      max="2099-12-31"
      warning={isPending ? pastDayWarning(value, today) : undefined}
      value={value ?? ''}
      onChange={(day) => onChange(day || null)}
    />
  );
}
