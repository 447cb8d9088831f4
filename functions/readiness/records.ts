import type { Incident } from '../../shared/incidents/public';
import type { ReadinessQuestion } from '../../shared/readiness/routes';
import { addMonths, dayIn } from '../../shared/site/calendar';
import { readLedgers } from '../agreements/public';
import { type AnalysesAsOf, readAnalysesAsOf } from '../assessments/public';
import { type DutyAsOf, readDutiesAsOf } from '../duties/public';
import { readLogAsOf, requireIncident } from '../incidents/public';
import { findPractice } from '../lib/access/directory';
import { type Cutoff, cutoffAt } from '../lib/cutoff';
import { invalidField } from '../lib/errors';
import type { ListAsOf } from '../lib/registers/list-as-of';
import type { Table } from '../lib/store/table';
import { type PolicyAsOf, readPoliciesAsOf, readText } from '../policies/public';
import { type ProfileOnRecord, readProfile, readProfileOnRecord } from '../practices/public';
import { readScopeAsOf, type ScopeAsOf } from '../scope/public';
import { readSanctionsAsOf, readStaffAsOf, type StaffAsOf } from '../workforce/public';
import { type Case, readCases } from './cases';

export const APPOINTMENTS = 'officer-designations';

/** What a practice had on record at the end of a day. What came later is kept apart, as each list's `since`. */
export interface Records extends Cutoff, ProfileOnRecord, ScopeAsOf, StaffAsOf {
  /** The table, for the reads that only an opened exhibit needs. */
  table: Table;
  practiceId: string;
  today: string;
  yearBefore: string;
  /** The day on which the portal got the practice. For one from release 0.1.0, the day of its group's record. */
  joinedOn?: string;
  presentProfile: ProfileOnRecord;
  policies: PolicyAsOf[];
  /** The text of the officers' appointments, unless that is a file of the practice's. */
  appointments?: string;
  analyses: AnalysesAsOf;
  duties: DutyAsOf[];
  ledgerOf: Awaited<ReturnType<typeof readLedgers>>;
  sanctions: Awaited<ReturnType<typeof readSanctionsAsOf>>;
  log: ListAsOf<Incident>;
  /** The incident that was asked about, as it is today. */
  asked?: Incident;
  /** The incident that was asked about, or else those that a regulator would ask about on the day. */
  cases: Case[];
}

function readStaff(
  table: Table,
  practiceId: string,
  cutoff: Cutoff,
  policies: PolicyAsOf[],
  scope: ScopeAsOf,
): Promise<StaffAsOf> {
  const inForce = policies.flatMap((each) =>
    each.inForce ? { ...each, ...each.inForce, edition: each.inForce.number } : [],
  );
  return readStaffAsOf(table, practiceId, cutoff, { policies: inForce, systems: scope.systems.entries });
}

export async function readRecords(
  table: Table,
  practiceId: string,
  { asOf, incidentId }: ReadinessQuestion,
): Promise<Records> {
  const [group, present, asked] = await Promise.all([
    findPractice(table, practiceId),
    readProfile(table, practiceId),
    incidentId ? requireIncident(table, practiceId, incidentId) : undefined,
  ]);
  const today = dayIn(present.timeZone);
  if (asOf && asOf > today) throw invalidField('asOf', 'The day cannot be in the future.');
  const day = asOf ?? (asked ? asked.occurredOn || asked.discoveredOn : today);
  const isToday = day >= today;
  const presentProfile = {
    profile: present,
    enteredOn: present.changed && dayIn(present.timeZone, new Date(present.changed.at)),
  };
  const onRecord = isToday ? presentProfile : await readProfileOnRecord(table, practiceId, day);
  const cutoff = cutoffAt(day, onRecord.profile.timeZone, isToday);

  const [scope, policies, analyses, duties, ledgerOf, sanctions, log] = await Promise.all([
    readScopeAsOf(table, practiceId, cutoff),
    readPoliciesAsOf(table, practiceId, cutoff),
    readAnalysesAsOf(table, practiceId, cutoff),
    readDutiesAsOf(table, practiceId, cutoff),
    readLedgers(table, practiceId),
    readSanctionsAsOf(table, practiceId, cutoff),
    readLogAsOf(table, practiceId, cutoff),
  ]);
  const yearBefore = addMonths(day, -12);
  const joinedOn = group && cutoff.dayOf(group.addedAt ?? new Date(group.claimedAt).toISOString());
  const paper = policies.find(({ slug }) => slug === APPOINTMENTS)?.inForce;
  const [staff, cases, appointments] = await Promise.all([
    readStaff(table, practiceId, cutoff, policies, scope),
    readCases(table, practiceId, { cutoff, today, yearBefore, log, asked }),
    paper && !paper.file ? readText(table, practiceId, paper.textId) : undefined,
  ]);
  return {
    ...{ ...cutoff, ...onRecord, ...scope, ...staff, table, practiceId, today, yearBefore, presentProfile },
    ...{ policies, appointments, analyses, duties, ledgerOf, sanctions, log, asked, cases, joinedOn },
  };
}
