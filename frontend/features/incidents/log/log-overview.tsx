import { ChevronRight, Download, Plus, Siren } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import {
  type Incident,
  incidentLog,
  INCIDENTS_PATH,
  isComplaint,
  logTotals,
} from '../../../../shared/incidents/register';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { formatNumber } from '../../../../shared/text/format';
import { matchesSearch } from '../../../../shared/text/search';
import { ActionButton } from '../../../components/action-button';
import { Button } from '../../../components/button';
import { SearchField } from '../../../components/field';
import { Card } from '../../../components/layout';
import { useDownload } from '../../../components/register/use-download';
import { Segments } from '../../../components/segments';
import { ShowEarlier } from '../../../components/show-earlier';
import { Empty, Loaded } from '../../../components/states';
import type { Earlier } from '../../../components/use-recent';
import { ArchivedNotice, useAddressAt } from '../../practices/public';
import { PlannedActions } from '../actions/planned-actions';
import { YearlyLog } from '../papers/yearly-log';
import { useIncidents } from '../queries';
import { useCanWrite } from '../use-practice';
import { IncidentDialog } from './incident-dialog';
import { referenceLine, StatusBadge } from './incident-heading';

/** Rows are added this many at a time. The filters and the search still cover the whole log. */
const ROWS_AT_ONCE = 50;

const FILTERS = {
  all: (): boolean => true,
  open: ({ closedOn }: Incident): boolean => !closedOn,
  complaints: isComplaint,
};

function IncidentRow({ incident, address }: { incident: Incident; address: string }): ReactElement {
  return (
    <li className="border-t border-line">
      <Link
        to={address}
        className="group flex items-center gap-3 px-4 py-3.5 -outline-offset-2 hover:bg-canvas sm:px-6"
      >
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-1 wrap-anywhere">
          <span className="min-w-0 flex-1 basis-64">
            <bdi className="block font-semibold group-hover:text-brand">{incident.title}</bdi>
            <span className="text-sm text-muted">
              {`${referenceLine(incident)} · Discovered ${formatCalendarDay(incident.discoveredOn)}`}
            </span>
          </span>
          <StatusBadge incident={incident} />
        </span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}

interface IncidentListProps {
  practiceId: string;
  incidents: Incident[];
  earlier: Earlier;
  complaintCount: number;
}

function IncidentList({ practiceId, incidents, earlier, complaintCount }: IncidentListProps): ReactElement {
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all');
  const [search, setSearch] = useState('');
  const [rowCount, setRowCount] = useState(ROWS_AT_ONCE);
  const addressAt = useAddressAt(practiceId);
  const download = useDownload(
    { path: INCIDENTS_PATH, params: { clientGroup: practiceId, list: incidentLog.name } },
    'list',
  );
  // Earlier incidents are all closed, so the "open" filter has none to load.
  const unread = { ...earlier, count: filter === 'open' ? 0 : earlier.count };
  const isSearching = search !== '' || filter === 'complaints';
  const shown = incidents
    .filter(FILTERS[filter])
    .filter((each) => matchesSearch([each.title, referenceLine(each), each.description].join('\n'), search));
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 px-4 pb-4 sm:px-6">
        <Segments
          label="Show"
          options={{
            all: `All (${incidents.length + earlier.count})`,
            open: `Open (${incidents.filter(FILTERS.open).length})`,
            complaints: `Complaints (${complaintCount})`,
          }}
          value={filter}
          onChange={setFilter}
        />
        <SearchField label="Search the log" className="flex-1 basis-40" value={search} onChange={setSearch} />
        <ActionButton icon={Download} run={() => download.mutateAsync('xlsx')} failure="The export failed.">
          Export
        </ActionButton>
      </div>
      {shown.length === 0 && !(isSearching && unread.count > 0) && (
        <p className="border-t border-line py-8 text-center text-sm text-muted">
          {unread.count > 0 ? 'None is open, or from the past year.' : 'Nothing matches.'}
        </p>
      )}
      <ul aria-label="Incidents">
        {shown.slice(0, rowCount).map((incident) => (
          <IncidentRow key={incident.id} incident={incident} address={addressAt(`/incidents/${incident.id}`)} />
        ))}
      </ul>
      {shown.length > rowCount && (
        <div className="border-t border-line p-2 text-center">
          <Button variant="quiet" onClick={() => setRowCount(rowCount + ROWS_AT_ONCE)}>
            {`Show earlier incidents (${formatNumber(shown.length - rowCount + unread.count)})`}
          </Button>
        </div>
      )}
      {(shown.length <= rowCount || isSearching) && (
        <ShowEarlier earlier={unread} subject="earlier incidents" isSearching={isSearching} />
      )}
    </>
  );
}

export function LogOverview({ practiceId }: { practiceId: string }): ReactElement {
  const { query, recent, earlier } = useIncidents(practiceId);
  const { complaintCount, firstDay } = recent ?? logTotals(query.data ?? []);
  const [isAdding, setAdding] = useState(false);
  const addressAt = useAddressAt(practiceId);
  const [addedId, setAddedId] = useState<string>();
  const add = useCanWrite(practiceId) && (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      Log an incident
    </Button>
  );
  const empty = (
    <Empty icon={Siren} title="Nothing has been logged">
      A lost phone, a fax to the wrong number, a strange e-mail or a patient’s complaint belongs here. Staff can report
      one from their personal link.
    </Empty>
  );
  return (
    <>
      <ArchivedNotice practiceId={practiceId} />
      <Card title="The log" actions={add}>
        <Loaded query={query} failure="The log could not be loaded.">
          {(incidents) =>
            incidents.length + earlier.count === 0 ? (
              empty
            ) : (
              <IncidentList {...{ practiceId, incidents, earlier, complaintCount }} />
            )
          }
        </Loaded>
      </Card>
      <PlannedActions practiceId={practiceId} />
      <YearlyLog practiceId={practiceId} firstDay={firstDay} />
      {addedId && <Navigate to={addressAt(`/incidents/${addedId}`)} />}
      {isAdding && (
        <IncidentDialog
          practiceId={practiceId}
          form="add"
          onSaved={({ id }) => setAddedId(id)}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
