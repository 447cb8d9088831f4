import pMap from 'p-map';
import { incidentLog } from '../../../shared/incidents/register';
import type { Reach, VendorBreachFacts } from '../../../shared/incidents/vendor-breach/schemas';
import { vendors } from '../../../shared/scope/public';
import { dayIn } from '../../../shared/site/calendar';
import { compareNames } from '../../../shared/text/file-names';
import type { VendorUse } from '../../agreements/public';
import { groupBy } from '../../lib/lists';
import { readArchive } from '../../lib/registers/archive';
import type { RecordItem } from '../../lib/registers/items';
import { readRecord, readRecords, readSomeRecords } from '../../lib/registers/record-set';
import type { Table } from '../../lib/store/table';
import { scopeStore } from '../../scope/public';
import { incidentStore } from '../store';
import { incidentIdOf, type VendorBreachItem } from './store';

type Status = Reach['status'];

/** Where a practice lists the vendor twice, the first of these counts. */
const STRONGEST_FIRST: Status[] = ['listed', 'unknown', 'earlier', 'later'];

/** When a practice listed the vendor, by the history of its list. */
async function readUse(table: Table, practiceId: string, uses: VendorUse[], days: VendorBreachFacts): Promise<Status> {
  const ref = { table, store: scopeStore, practiceId };
  const ids = uses.map(({ vendorId }) => vendorId);
  const own = await readSomeRecords(ref, vendors, ids);
  const dayOf = (time: string | undefined): string => (time ? dayIn(uses[0]?.timeZone, new Date(time)) : '');
  // A version that was replaced before the breach began says nothing of it.
  const changedSince = own.all.filter(({ previous, saved }) => previous && dayOf(saved?.at) >= days.startedOn);
  const versionsOf = await readArchive(
    ref,
    changedSince.map(({ sk }) => sk),
  );

  async function hadList(): Promise<boolean> {
    const { all } = await readRecords(ref);
    return all.some(
      ({ list, historyFrom }) => list === vendors.name && historyFrom && dayOf(historyFrom) <= days.endedOn,
    );
  }

  async function statusOf(item: RecordItem): Promise<Status> {
    const versions = versionsOf(item);
    const begun = versions.filter(({ saved }) => dayOf(saved?.at) <= days.endedOn);
    if (begun.length === 0) return (await hadList()) ? 'later' : 'unknown';
    const inForce = begun.filter((version, index) => {
      const next = versions[index + 1];
      return !version.isDeleted && (!next || dayOf(next.saved?.at) >= days.startedOn);
    });
    if (inForce.length === 0) return 'earlier';
    // A version under another name may be another company, and one without a stamp may not have existed yet.
    return inForce.some(({ name, saved }) => saved && name === item.name) ? 'listed' : 'unknown';
  }
  const statuses = await Promise.all(own.all.map(statusOf));
  return STRONGEST_FIRST.find((status) => statuses.includes(status)) ?? 'unknown';
}

export async function findIncidentId(
  table: Table,
  item: VendorBreachItem,
  practiceId: string,
): Promise<string | undefined> {
  return (await readRecord({ table, store: incidentStore, practiceId }, incidentLog, incidentIdOf(item, practiceId)))
    ?.id;
}

export async function readReach(table: Table, item: VendorBreachItem, uses: VendorUse[]): Promise<Reach[]> {
  async function reachOf([practiceId, own]: [string, VendorUse[]]): Promise<Reach> {
    const incidentId = await findIncidentId(table, item, practiceId);
    const status = incidentId ? 'logged' : await readUse(table, practiceId, own, item.facts);
    return { clientGroup: practiceId, practiceName: own[0]?.practiceName ?? practiceId, status, incidentId };
  }
  const reach = await pMap(
    groupBy(uses, ({ clientGroup }) => clientGroup),
    reachOf,
    { concurrency: 16 },
  );
  return reach.sort((a, b) => compareNames(a.practiceName, b.practiceName));
}
