import { stampNow } from '../../../shared/access/stamps';
import type { BreachFacts } from '../../../shared/incidents/breach/facts';
import { breachLimits } from '../../../shared/incidents/breach/limits';
import type { Breach, BreachEntry } from '../../../shared/incidents/breach/schemas';
import type { Incident } from '../../../shared/incidents/register';
import { dayIn } from '../../../shared/site/calendar';
import { ApiError } from '../../lib/errors';
import type { PracticeContext } from '../../lib/http/handlers';
import type { Item, Key, Table } from '../../lib/store/table';
import { readProfile } from '../../practices/public';
import { requireIncident } from '../store';
import { assess } from './assess';
import { trackBreachWrites } from './count-cache';

/** All that was recorded in one incident's breach assessment. Entries are only ever added. */
interface BreachItem extends Item {
  practice: string;
  entries: BreachEntry[];
}

export type BreachCall = PracticeContext & { params: { id: string }; requestId: string };
type Entered = Pick<BreachEntry, 'id' | 'by' | 'enteredOn'>;

function breachKey(practiceId: string, incidentId: string): Key {
  return { pk: `BREACHES#${practiceId}`, sk: incidentId };
}

async function todayAt(table: Table, practiceId: string): Promise<string> {
  return dayIn((await readProfile(table, practiceId)).timeZone);
}

/**
 * An incident's assessment at the end of a day, by default today. For a past day, pass the incident as it stood then.
 * Restricted files are not masked yet.
 */
export async function readBreach(table: Table, practiceId: string, incident: Incident, asOf?: string): Promise<Breach> {
  const item = await table.get<BreachItem>(breachKey(practiceId, incident.id));
  const entries = (item?.entries ?? []).filter(({ enteredOn }) => !asOf || enteredOn <= asOf);
  return assess(incident, entries, asOf ?? (await todayAt(table, practiceId)));
}

function assessAll(incidents: Incident[], items: BreachItem[], day: string, asOf?: string): Breach[] {
  const stored = new Map(items.map(({ sk, entries }) => [sk, entries]));
  return incidents.map((incident) => {
    const entries = (stored.get(incident.id) ?? []).filter(({ enteredOn }) => !asOf || enteredOn <= asOf);
    return assess(incident, entries, day);
  });
}

/** Today's assessments of most of the log's incidents, in their order. It reads all in one query. */
export async function readBreaches(table: Table, practiceId: string, incidents: Incident[]): Promise<Breach[]> {
  if (incidents.length === 0) return [];
  const items = await table.list<BreachItem>(breachKey(practiceId, '').pk);
  return assessAll(incidents, items, await todayAt(table, practiceId));
}

/** Like `readBreach` for some incidents, in their order. It reads only theirs. */
export async function readBreachesAsOf(
  table: Table,
  practiceId: string,
  incidents: Incident[],
  asOf: string,
): Promise<Breach[]> {
  const ids = incidents.map(({ id }) => id);
  return assessAll(incidents, await table.getMany<BreachItem>(breachKey(practiceId, '').pk, ids), asOf, asOf);
}

/** The first answers of an incident that is about to be logged. Their entry has the incident's own id. */
export async function seedFacts(
  table: Table,
  practiceId: string,
  entered: Entered,
  changes: Partial<BreachFacts>,
): Promise<void> {
  const entries: BreachEntry[] = [{ ...entered, kind: 'facts', changes }];
  const seeded = { ...breachKey(practiceId, entered.id), practice: practiceId, entries };
  // Replaces what a failed try left behind, but not what someone has answered since.
  await trackBreachWrites(table, practiceId).modify<BreachItem>(seeded, (item) =>
    item?.entries.some(({ id }) => id !== entered.id) ? item : seeded,
  );
}

interface Addition {
  /** Throws if the entry is not allowed. False means that there is nothing to add. */
  check: (breach: Breach, incident: Incident) => boolean;
  /** Runs once the attempt is recorded, and again if someone else writes first. */
  make: (entered: Entered, breach: Breach, incident: Incident) => BreachEntry | Promise<BreachEntry>;
  /** The files that the audit record names. */
  touched?: string[];
}

function requireRoom(entries: BreachEntry[]): void {
  const limit = entries.at(-1)?.kind === 'facts' ? breachLimits.answerBytes : breachLimits.entryBytes;
  if (Buffer.byteLength(JSON.stringify(entries)) <= limit) return;
  throw new ApiError(409, 'assessment_full', 'This assessment’s history is full. Log a new incident to go on.');
}

/** Adds one entry, unless a first try of the same request already has. */
export async function addEntry(
  table: Table,
  call: BreachCall,
  { check, make, touched = [] }: Addition,
): Promise<Breach> {
  const { practice, requestId: id } = call;
  const incident = await requireIncident(table, practice.id, call.params.id);
  const isWanted = (breach: Breach): boolean =>
    !breach.entries.some((entry) => entry.id === id) && check(breach, incident);
  const seen = await readBreach(table, practice.id, incident);
  const { today } = seen;
  // A dry run, so that a refused change is not audited as an attempt.
  const isNew = isWanted(seen);
  await call.audit.begin({ targets: [incident.id, ...touched] });
  if (!isNew) return seen;
  const empty: BreachItem = { ...breachKey(practice.id, incident.id), practice: practice.id, entries: [] };
  const written = await trackBreachWrites(table, practice.id).modify<BreachItem>(empty, async (item = empty) => {
    const breach = assess(incident, item.entries, today);
    if (!isWanted(breach)) return item;
    const entries = [
      ...item.entries,
      await make({ id, by: stampNow(call.caller), enteredOn: today }, breach, incident),
    ];
    requireRoom(entries);
    return { ...item, entries };
  });
  return assess(incident, written.entries, today);
}
