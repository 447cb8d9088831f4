import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { earlierPeriodsOf } from '../../../../shared/workforce/employment';
import type { Person } from '../../../../shared/workforce/roster';
import { Badge } from '../../../components/notice';
import { BounceBadge } from '../reminders/bounce';
import { personAddress } from '../staff-address';
import type { PersonProps } from '../staff-props';

function dateText({ startedOn, leftOn }: Person, today: string): string {
  if (leftOn && leftOn <= today) return `Left ${formatCalendarDay(leftOn)}`;
  return startedOn && `${startedOn > today ? 'Starts' : 'Since'} ${formatCalendarDay(startedOn)}`;
}

export function PersonSummary({
  person,
  practiceId,
  today,
}: Pick<PersonProps, 'person' | 'practiceId' | 'today'>): ReactElement {
  const facts = [person.jobTitle, person.email, dateText(person, today)].filter(Boolean);
  return (
    <div className="min-w-0 flex-1 space-y-0.5 text-sm wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Link to={personAddress(practiceId, person.id)} className="link font-semibold">
          <bdi>{person.name}</bdi>
        </Link>
        {person.leftOn > today && <Badge tone="warn">{`Leaves ${formatCalendarDay(person.leftOn)}`}</Badge>}
        {!person.leftOn && earlierPeriodsOf(person).length > 0 && <Badge>Returned</Badge>}
        <BounceBadge {...{ practiceId, person }} />
      </div>
      {facts.length > 0 && <p className="text-muted">{facts.join(' · ')}</p>}
    </div>
  );
}
