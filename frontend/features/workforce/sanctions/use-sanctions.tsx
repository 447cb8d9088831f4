import { Gavel } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { type Incident, incidentReference } from '../../../../shared/incidents/public';
import { formatCalendarDay, formatDayIn } from '../../../../shared/site/calendar';
import { type Sanction, sanctions, SANCTIONS_PATH } from '../../../../shared/workforce/sanctions';
import type { RecordLists, ShownList } from '../../../components/register/register-view';
import { type ListSource, reloadList } from '../../../components/use-recent';
import { api } from '../../../session/api';
import { useIncidents } from '../../incidents/public';
import type { StaffProps } from '../staff-props';
import { type StaffRecords, useStaffRecords } from '../use-staff-records';

type SanctionSummaryProps = Pick<StaffProps, 'timeZone'> & { sanction: Sanction; name?: string };

export function SanctionSummary({ sanction, name, timeZone }: SanctionSummaryProps): ReactElement {
  const { incidentIds, decidedOn, whatHappened, actionTaken, decidedBy, addedAt } = sanction;
  const heading = [name, formatCalendarDay(decidedOn), ...incidentIds.map((id) => incidentReference({ id }))];
  return (
    <div className="min-w-0 flex-1 space-y-0.5 text-sm wrap-anywhere whitespace-pre-line">
      <p className="font-semibold">{heading.filter(Boolean).join(' · ')}</p>
      <p>{whatHappened}</p>
      <p>{`Action taken: ${actionTaken}`}</p>
      <p className="text-muted">{`Decided by ${decidedBy}${addedAt ? ` · Entered ${formatDayIn(timeZone, addedAt)}` : ''}`}</p>
    </div>
  );
}

interface Sanctions {
  query: StaffRecords<Sanction>['query'];
  list: ShownList;
  reload: () => Promise<RecordLists>;
}

function sanctionSource(practiceId: string): ListSource<Sanction> {
  const params = { clientGroup: practiceId };
  return {
    queryKey: ['sanctions', practiceId],
    fetchRecent: (signal) => api(`GET ${SANCTIONS_PATH}/recent`, { params, signal }),
    fetchAll: (signal) => api(`GET ${SANCTIONS_PATH}`, { params, signal }),
  };
}

function incidentOption({ id, discoveredOn, title }: Incident): { id: string; name: string } {
  return { id, name: `${incidentReference({ id })}, ${formatCalendarDay(discoveredOn)}: ${title}` };
}

/** The recent sanctions, or all of one person's. Only for a user who holds `sanctions.manage`. */
export function useSanctions({ practiceId, timeZone, today }: StaffProps, personId?: string): Sanctions {
  const source = sanctionSource(practiceId);
  const { query, earlier, roster: staff, loadRoster } = useStaffRecords(practiceId, source, personId);
  const log = useIncidents(practiceId);
  const loadLog = log.earlier.load;
  const loadRelated = useCallback(() => {
    loadRoster();
    loadLog();
  }, [loadRoster, loadLog]);
  const incidents = (log.query.data ?? []).filter(
    ({ id, personIds }) =>
      (personId ? personIds.includes(personId) : personIds.length > 0) ||
      query.data?.some(({ incidentIds }) => incidentIds.includes(id)),
  );
  const options = staff.map(({ id, name, jobTitle }) => ({ id, name: jobTitle ? `${name} (${jobTitle})` : name }));
  const nameOf = ({ personIds }: Sanction): string =>
    staff.find(({ id }) => id === personIds[0])?.name ?? 'No longer listed';
  const list: ShownList = {
    register: sanctions,
    path: SANCTIONS_PATH,
    params: { clientGroup: practiceId, list: sanctions.name },
    related: { staff: options, incidents: incidents.map(incidentOption) },
    loadRelated,
    earlier,
    timeZone,
    icon: Gavel,
    description:
      'What was done when someone broke your privacy or security policies. Only owners and your consultants see this.',
    emptyHint: 'Record a warning, retraining, a suspension or a dismissal here.',
    hints: {
      incidentIds: 'If this is about a logged incident that names them, choose it. Only then does Readiness count it.',
      whatHappened: 'Do not name a patient.',
      actionTaken: 'Such as a written warning, and retraining.',
    },
    preset: { decidedOn: today },
    summary: (record) => (
      <SanctionSummary sanction={record as Sanction} name={nameOf(record as Sanction)} timeZone={timeZone} />
    ),
  };
  return { query, list, reload: async () => ({ sanctions: await reloadList(source) }) };
}
