import type { Copy } from '../../../shared/incidents/papers/schemas';
import type { Incident } from '../../../shared/incidents/register';
import type { Profile } from '../../../shared/practices/public';
import { systems, vendors } from '../../../shared/scope/public';
import type { Practice } from '../../lib/access/authorization';
import { readRecords } from '../../lib/registers/record-set';
import type { Table } from '../../lib/store/table';
import { readProfile } from '../../practices/public';
import { readScope, scopeStore } from '../../scope/public';
import { readBreach } from '../breach/store';
import { requireIncident } from '../store';
import type { Sources } from './draft';
import { readPapers } from './store';

/** The practice's name for a letter. Empty if it has only its id. */
export function nameOnPaper({ id, name }: Practice, { legalName }: Profile): string {
  return (legalName || (name === id ? '' : name)).replace(/\s+/g, ' ');
}

type Named = Pick<Sources, 'systems' | 'vendors'>;

/** The systems and vendors that an incident names. The trash is read only for one that is no longer listed. */
async function readNamed(table: Table, practiceId: string, { systemIds, vendorIds }: Incident): Promise<Named> {
  const count = systemIds.length + vendorIds.length;
  if (count === 0) return { systems: [], vendors: [] };
  const scope = await readScope(table, practiceId);
  const listed = {
    systems: systemIds.flatMap((id) => scope.systems.find((each) => each.id === id) ?? []),
    vendors: vendorIds.flatMap((id) => scope.vendors.find((each) => each.id === id) ?? []),
  };
  if (listed.systems.length + listed.vendors.length === count) return listed;

  const records = await readRecords({ table, store: scopeStore, practiceId });
  const named = (list: string, ids: string[]): unknown[] =>
    ids.flatMap((id) => records.find(list, id) ?? []).map((item) => records.toRecord(item));
  return { systems: named(systems.name, systemIds), vendors: named(vendors.name, vendorIds) } as Named;
}

export async function readSources(
  table: Table,
  practice: Practice,
  incidentId: string,
): Promise<Sources & { copies: Copy[] }> {
  const practiceId = practice.id;
  const incident = await requireIncident(table, practiceId, incidentId);
  const [profile, breach, { wording, copies }, named] = await Promise.all([
    readProfile(table, practiceId),
    readBreach(table, practiceId, incident),
    readPapers({ table, practiceId, incidentId }),
    readNamed(table, practiceId, incident),
  ]);
  return { practiceName: nameOnPaper(practice, profile), profile, incident, breach, wording, copies, ...named };
}
