import { Check } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Duty } from '../../../shared/duties/schemas';
import { formatCalendarDay, isOverdue } from '../../../shared/site/calendar';
import { Button, LinkButton } from '../../components/button';
import { Badge } from '../../components/notice';
import { useCan } from '../../session/use-can';
import { useAddressAt } from '../practices/public';
import { CompleteDialog } from './complete-dialog';
import { useDutyRights } from './use-practice';

/** Overdue goes by the practice's day, wherever the reader is. */
export function DutyDue({ duty: { dueDate, today } }: { duty: Duty }): ReactElement | undefined {
  if (!dueDate) return undefined;
  const day = formatCalendarDay(dueDate);
  if (isOverdue(dueDate, today)) return <Badge tone="bad">{`Overdue: was due ${day}`}</Badge>;
  return dueDate === today ? <Badge tone="warn">Due today</Badge> : <span>{`Due ${day}`}</span>;
}

/** Records a duty as done, or leads to where that is recorded. */
export function DutyAction({ duty, isPrimary }: { duty: Duty; isPrimary: boolean }): ReactElement {
  const { clientGroup, recordedIn, openPeriods } = duty;
  const addressAt = useAddressAt(clientGroup);
  const assessments = useCan('dashboard.read', clientGroup) ? '/client-assessment-management' : '/assessments';
  const { canDo } = useDutyRights(clientGroup);
  // The dialog keeps the periods that it opened with, so a colleague's save does not take away what was typed.
  const [periods, setPeriods] = useState<Duty['openPeriods']>();
  const variant = isPrimary ? 'primary' : 'secondary';
  if (recordedIn)
    return (
      <LinkButton variant={variant} to={addressAt(recordedIn === 'policies' ? '/policies' : assessments)}>
        {`Go to ${recordedIn}`}
      </LinkButton>
    );
  return (
    <>
      {canDo && openPeriods.length > 0 && (
        <Button variant={variant} icon={Check} onClick={() => setPeriods(openPeriods)}>
          Record as done
        </Button>
      )}
      {openPeriods.length === 0 && duty.interval && <Badge>Nothing to do yet</Badge>}
      {periods && <CompleteDialog {...{ duty, periods }} onClose={() => setPeriods(undefined)} />}
    </>
  );
}
