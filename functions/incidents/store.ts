import { incidentLimits } from '../../shared/incidents/limits';
import { type Incident, incidentLog, latestDiscoveredFirst, logTotals } from '../../shared/incidents/register';
import type { RecentIncidents } from '../../shared/incidents/schemas';
import { formatNumber } from '../../shared/text/format';
import { ApiError } from '../lib/errors';
import { pickRecent } from '../lib/registers/recent';
import { readRecord, readRecords } from '../lib/registers/record-set';
import type { RegisterStore } from '../lib/registers/store';
import type { Table } from '../lib/store/table';
import { readProfile } from '../practices/public';
import { trackBreachWrites } from './breach/count-cache';
import { readNamedRecords } from './named-records';

/** A closed incident goes by its discovery, as the log's order and the yearly log do. */
function recentOf(incidents: Incident[]): RecentIncidents {
  const dayIfClosed = ({ closedOn, discoveredOn }: Incident): string => closedOn && discoveredOn;
  return { ...pickRecent(incidents.sort(latestDiscoveredFirst), { dayIfClosed }), ...logTotals(incidents) };
}

export const incidentStore = {
  partition: 'INCIDENTS',
  registers: [incidentLog],
  limit: incidentLimits.incidents,
  fullError: () =>
    new ApiError(409, 'incidents_full', `A log can hold at most ${formatNumber(incidentLimits.incidents)} incidents.`),
  readRelated: readNamedRecords,
  readTimeZone: async (table, practiceId) => (await readProfile(table, practiceId)).timeZone,
  notice: 'incident',
  present: { version: 1, of: (records): RecentIncidents => recentOf(records.recordsOf(incidentLog)) },
  trackWrites: trackBreachWrites,
} satisfies RegisterStore;

/** The latest discovered first. Restricted files are not masked yet. */
export async function readIncidents(table: Table, practiceId: string): Promise<Incident[]> {
  const records = await readRecords({ table, store: incidentStore, practiceId });
  return records.recordsOf(incidentLog).sort(latestDiscoveredFirst);
}

export async function requireIncident(table: Table, practiceId: string, id: string): Promise<Incident> {
  const incident = await readRecord({ table, store: incidentStore, practiceId }, incidentLog, id);
  if (!incident) throw new ApiError(404, 'entry_not_found', 'There is no such incident.');
  return incident;
}
