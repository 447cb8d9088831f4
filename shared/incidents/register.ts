import type { FieldProblem, RecordOf, Register, Values } from '../api/registers/definition';
import { compareText } from '../text/format';
import { incidentLimits } from './limits';

export const INCIDENTS_PATH = '/api/incidents/{clientGroup}';

export const INCIDENT_KINDS = {
  theft: 'Stolen device or papers',
  loss: 'Lost device or papers',
  hacking: 'Hacking, phishing or ransomware',
  misdirected: 'Sent or given to the wrong person',
  snooping: 'Looked at or shared without a need',
  disposal: 'Thrown away unsafely',
  vendor: 'At a vendor',
  complaint: 'Privacy complaint',
  other: 'Something else',
};

/** Deadlines and exhibits go by these, so a change to either is pointed out. */
export const DATES = ['occurredOn', 'discoveredOn'] as const;

const text = { kind: 'notes', maxLength: incidentLimits.textCharacters } as const;
const line = { kind: 'text', maxLength: incidentLimits.lineCharacters } as const;
const named = { kind: 'records', max: incidentLimits.named } as const;
const pastDay = { kind: 'day', isPast: true } as const;

function findProblems({ occurredOn, discoveredOn, closedOn, outcome }: Values): FieldProblem[] {
  const problems: FieldProblem[] = [];
  if (occurredOn && discoveredOn && occurredOn > discoveredOn)
    problems.push({ field: 'discoveredOn', message: 'It cannot have been discovered before it happened.' });
  if (closedOn && discoveredOn && closedOn < discoveredOn) {
    // Both fields get the message, since they are in different forms.
    const message = 'It cannot be closed before it was discovered.';
    problems.push({ field: 'closedOn', message }, { field: 'discoveredOn', message });
  }
  if (closedOn && !outcome) problems.push({ field: 'outcome', message: 'Say how it ended before you close it.' });
  return problems;
}

/** Security incidents and privacy complaints. Every field may hold patient data. There is no trash. */
export const incidentLog = {
  name: 'incidents',
  title: 'Incidents',
  noun: 'incident',
  fields: {
    title: { kind: 'text', maxLength: incidentLimits.titleCharacters, label: 'Title' },
    kind: { kind: 'choice', options: INCIDENT_KINDS, label: 'Kind' },
    occurredOn: { ...pastDay, label: 'Happened on' },
    discoveredOn: { ...pastDay, label: 'Discovered on', isRequired: true },
    description: { ...text, label: 'What happened' },
    systemIds: { ...named, to: 'systems', label: 'Systems' },
    vendorIds: { ...named, to: 'vendors', label: 'Vendors' },
    personIds: { ...named, to: 'staff', label: 'Staff involved' },
    reportedBy: { ...line, label: 'Raised by' },
    files: { kind: 'files', label: 'Files' },
    mitigation: { ...text, label: 'What was done to limit the harm' },
    outcome: { ...text, label: 'Outcome' },
    closedOn: { ...pastDay, label: 'Closed on' },
  },
  identity: ['title', 'discoveredOn'],
  allowsNamesakes: true,
  // A PUT keeps whatever else it leaves out.
  firstFields: ['title'],
  showsDayEntered: true,
  referenceOf: incidentReference,
  findProblems,
} as const satisfies Register;

export type Incident = RecordOf<typeof incidentLog>;

export function latestDiscoveredFirst(a: Incident, b: Incident): number {
  return compareText(b.discoveredOn, a.discoveredOn) || compareText(b.addedAt ?? '', a.addedAt ?? '');
}

/** The day as of which records are shown: when it happened or, if nobody knows, when it was discovered. */
export function incidentDay({ occurredOn, discoveredOn }: Incident): string {
  return occurredOn || discoveredOn;
}

export function isComplaint({ kind }: Incident): boolean {
  return kind === 'complaint';
}

/** What the screen says of a whole log, whichever incidents it shows. */
export function logTotals(incidents: Incident[]): { complaintCount: number; firstDay?: string } {
  return {
    complaintCount: incidents.filter(isComplaint).length,
    firstDay: incidents.map(incidentDay).sort(compareText)[0],
  };
}

export function incidentCode({ id }: { id: string }): string {
  return id.slice(0, 6).toUpperCase();
}

/** A name for an incident that says nothing of it, for tasks, mail and the audit trail. */
export function incidentReference({ id }: { id: string }): string {
  return `Incident ${incidentCode({ id })}`;
}

export function incidentAddress(practiceId: string, id: string): string {
  return `/incidents/${id}?client=${practiceId}`;
}
