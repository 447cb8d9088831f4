import { ArrowLeft, CalendarX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Duty } from '../../../shared/duties/schemas';
import { Empty, Loaded } from '../../components/states';
import { ArchivedNotice, useAddressAt } from '../practices/public';
import { GivenTo } from '../tasks/public';
import { DutyAction, DutyDue } from './duty-action';
import { HistoryCard } from './history-card';
import { useDuties } from './queries';
import { ScheduleCard } from './schedule-card';
import { StepsCard } from './steps-card';
import { intervalText } from './words';

function DutyDetails({ duty }: { duty: Duty }): ReactElement {
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <h1 className="title-1 wrap-anywhere">{duty.title}</h1>
          <p className="mt-2 flex flex-wrap items-center gap-x-4 gap-y-1 text-muted">
            <DutyDue duty={duty} />
            <span>{intervalText(duty)}</span>
            <GivenTo work={duty} />
          </p>
        </div>
        <DutyAction duty={duty} isPrimary />
      </div>
      <ArchivedNotice practiceId={duty.clientGroup} />
      <div className="grid items-start gap-5 lg:grid-cols-[2fr_1fr]">
        <div className="min-w-0 space-y-5">
          <StepsCard duty={duty} />
          {!duty.recordedIn && <HistoryCard duty={duty} />}
        </div>
        <ScheduleCard duty={duty} />
      </div>
    </>
  );
}

export function DutyPage({ practiceId, id }: { practiceId: string; id: string }): ReactElement {
  const query = useDuties(practiceId);
  const addressAt = useAddressAt(practiceId);
  const missing = (
    <div className="card">
      <h1 className="sr-only">Duties</h1>
      <Empty icon={CalendarX} title="There is no such duty">
        It may have been given to someone else.
      </Empty>
    </div>
  );
  return (
    <div className="page-width space-y-5 py-6 sm:py-8">
      <Link to={addressAt('/duties')} className="button button-quiet mb-1 -ml-2.5">
        <ArrowLeft /> All duties
      </Link>
      <Loaded query={query} failure="This duty could not be loaded." subject="This duty">
        {(duties) => {
          const duty = duties.find((each) => each.id === id);
          return duty ? <DutyDetails duty={duty} /> : missing;
        }}
      </Loaded>
    </div>
  );
}
