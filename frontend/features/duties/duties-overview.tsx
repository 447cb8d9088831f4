import { CalendarCheck, CalendarPlus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Duty } from '../../../shared/duties/schemas';
import { ActionButton } from '../../components/action-button';
import { Button } from '../../components/button';
import { Empty, Loaded } from '../../components/states';
import { Tabs } from '../../components/tabs';
import { saveBlob } from '../../lib/save-file';
import { api } from '../../session/api';
import { ArchivedNotice, useAddressAt } from '../practices/public';
import { DutyRow } from './duty-row';
import { useDuties } from './queries';
import { useDutyRights } from './use-practice';
import { AddDutyDialog } from './wording-dialogs';
import { YearCalendar } from './year-calendar';

const TABS = { next: 'What is next', calendar: 'The year' };

async function saveCalendar(practiceId: string): Promise<void> {
  saveBlob(
    'HIPAA duties.ics',
    await api('GET /api/duties/{clientGroup}/calendar', { params: { clientGroup: practiceId } }),
  );
}

export function DutiesOverview({ practiceId }: { practiceId: string }): ReactElement {
  const tab = useSearchParams()[0].get('tab') === 'calendar' ? 'calendar' : 'next';
  const query = useDuties(practiceId);
  const addressAt = useAddressAt(practiceId);
  const { canPlan } = useDutyRights(practiceId);
  const [isAdding, setAdding] = useState(false);

  function content(duties: Duty[]): ReactElement {
    const [first] = duties;
    if (!first)
      return (
        <div className="card">
          <Empty icon={CalendarCheck} title="No duty has been given to you">
            When someone gives you one, it appears here.
          </Empty>
        </div>
      );
    return (
      <>
        {tab === 'calendar' ? (
          <YearCalendar today={first.today} {...{ practiceId, duties }} />
        ) : (
          <ul aria-label="Duties" className="card divide-y divide-line overflow-clip">
            {duties.map((duty) => (
              <DutyRow key={duty.id} duty={duty} />
            ))}
          </ul>
        )}
        <div className="flex flex-wrap items-center gap-2 max-sm:*:grow">
          {canPlan && (
            <Button icon={Plus} onClick={() => setAdding(true)}>
              Add a duty
            </Button>
          )}
          <ActionButton icon={CalendarPlus} run={() => saveCalendar(practiceId)} failure="The file was not made.">
            Add to my calendar
          </ActionButton>
          <p className="basis-72 text-sm text-muted sm:ml-2 sm:grow">
            Saves the next twelve months as a file (ICS) for Outlook, Google or Apple Calendar. It does not update
            itself.
          </p>
        </div>
        {isAdding && <AddDutyDialog practiceId={practiceId} today={first.today} onClose={() => setAdding(false)} />}
      </>
    );
  }

  return (
    <>
      <ArchivedNotice practiceId={practiceId} />
      <Tabs label="Duties" tabs={TABS} current={tab} addressOf={(each) => addressAt(`/duties?tab=${each}`)} />
      <Loaded query={query} failure="The duties could not be loaded.">
        {content}
      </Loaded>
    </>
  );
}
