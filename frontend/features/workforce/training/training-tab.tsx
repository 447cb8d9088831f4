import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, SearchX, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount, formatNumber, pluralize } from '../../../../shared/text/format';
import { matchesSearch } from '../../../../shared/text/search';
import { progressOf } from '../../../../shared/workforce/progress';
import type { Standing } from '../../../../shared/workforce/routes';
import { Button } from '../../../components/button';
import { SearchField } from '../../../components/field';
import { Card, CardBody } from '../../../components/layout';
import { Notice } from '../../../components/notice';
import { Empty, ErrorNotice, Loaded } from '../../../components/states';
import { saveBlob } from '../../../lib/save-file';
import { useUrlState } from '../../../lib/use-url-state';
import { MailSettings } from '../reminders/mail-settings';
import { RemindButton } from '../reminders/remind-button';
import type { StaffProps } from '../staff-props';
import { fetchGrid, standingQuery } from './queries';
import { StateMark, STATES } from './state-mark';
import { TrainingGrid } from './training-grid';

/** A list longer than this gets a search field. */
const SHORT_LIST_LENGTH = 10;

function Headline({ staff }: { staff: Standing[] }): ReactElement {
  const inState = (state: string): number =>
    staff.filter(({ obligations }) => progressOf(obligations).state === state).length;
  const [behind, due] = [inState('overdue'), inState('due')];
  const title =
    behind > 0
      ? `${formatNumber(behind)} of ${formatCount(staff.length, 'person')} ${pluralize(behind, 'is', 'are')} behind.`
      : `${due > 0 ? 'Nobody is behind' : 'Everyone is up to date'}.`;
  return (
    <Notice tone={behind > 0 ? 'warn' : due > 0 ? 'info' : 'good'} title={title}>
      {due > 0 &&
        `${formatCount(due, `${behind > 0 ? 'other' : 'person'} has`, `${behind > 0 ? 'others' : 'people'} have`)} something to do that is not overdue yet.`}
    </Notice>
  );
}

function Footer({ practiceId, today }: StaffProps): ReactElement {
  const download = useMutation({
    mutationFn: async () =>
      saveBlob(`training-and-signatures-${practiceId}-${today}.xlsx`, await fetchGrid(practiceId)),
  });
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 border-t border-line px-4 py-2 sm:px-6">
      <ErrorNotice title="The download failed." error={download.error} className="my-2 w-full" />
      <ul aria-label="What the symbols mean" className="flex flex-wrap gap-x-4 py-1 text-sm text-muted">
        {(['done', 'due', 'overdue'] as const).map((state) => (
          <li key={state} className="flex items-center gap-1.5">
            <StateMark state={state} />
            {STATES[state].label}
          </li>
        ))}
      </ul>
      <Button
        variant="quiet"
        icon={Download}
        className="-mx-2.5"
        busy={download.isPending}
        onClick={() => download.mutate()}
      >
        Export XLSX
      </Button>
    </div>
  );
}

function Standings({ staff, ...props }: StaffProps & { staff: Standing[] }): ReactElement {
  const [{ search }, , bind] = useUrlState({ search: '' }, { hidden: ['search'] });
  const shown = staff.filter(({ name, jobTitle }) => matchesSearch(`${name} ${jobTitle}`, search));
  const owing = shown.filter(({ obligations }) => progressOf(obligations).state !== 'done').map(({ id }) => id);
  if (staff.length === 0)
    return (
      <Empty icon={Users} title="The roster has no current staff">
        Add your staff on the Roster tab, and what each has to do appears here.
      </Empty>
    );
  return (
    <>
      <CardBody className="space-y-4">
        <Headline staff={staff} />
        <div className="flex flex-wrap items-center gap-3 empty:hidden">
          {(staff.length > SHORT_LIST_LENGTH || search) && (
            <SearchField label="Search people" className="w-full sm:max-w-sm" {...bind('search')} />
          )}
          {!props.isReadOnly && owing.length > 0 && <RemindButton practiceId={props.practiceId} personIds={owing} />}
        </div>
      </CardBody>
      {shown.length > 0 ? (
        <TrainingGrid staff={shown} practiceId={props.practiceId} />
      ) : (
        <Empty icon={SearchX} title="No items found" />
      )}
      <Footer {...props} />
    </>
  );
}

export function TrainingTab(props: StaffProps): ReactElement {
  const query = useQuery(standingQuery(props.practiceId));
  return (
    <>
      <Card
        title="Training and signatures"
        description="Each person signs the confidentiality agreement and the policies for their job, and takes their lessons every year."
      >
        <Loaded query={query} failure="Who has done what could not be loaded.">
          {(staff) => <Standings staff={staff} {...props} />}
        </Loaded>
      </Card>
      <MailSettings practiceId={props.practiceId} />
    </>
  );
}
