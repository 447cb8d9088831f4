import { limits } from '../../shared/api/limits';
import type { Recent } from '../../shared/api/recent';
import { dayIn } from '../../shared/site/calendar';
import { formatNumber } from '../../shared/text/format';
import { type Person, roster } from '../../shared/workforce/roster';
import { ApiError } from '../lib/errors';
import { readPresent } from '../lib/registers/present';
import { pickRecent } from '../lib/registers/recent';
import { readRecord, readRecords } from '../lib/registers/record-set';
import type { RegisterStore } from '../lib/registers/store';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Table } from '../lib/store/table';
import { readProfile } from '../practices/public';

/** False only for someone whose leaving date has come in every time zone. */
function mayStillWork({ leftOn }: Person): boolean {
  return !leftOn || leftOn >= dayIn('UTC');
}

export const rosterStore = {
  partition: 'ROSTER',
  registers: [roster],
  limit: limits.rosterPeople,
  fullError: () =>
    new ApiError(
      409,
      'roster_full',
      `A roster can list at most ${formatNumber(limits.rosterPeople)} people, with those who have left.`,
    ),
  readTimeZone: async (table, practiceId) => (await readProfile(table, practiceId)).timeZone,
  present: {
    version: 2,
    of: (records): Recent<Person> =>
      pickRecent(records.recordsOf(roster), { dayIfClosed: (person) => (mayStillWork(person) ? null : person.leftOn) }),
  },
  trackWrites: trackFactWrites,
} satisfies RegisterStore;

/** The whole roster, with everyone who has left. */
export async function readRoster(table: Table, practiceId: string): Promise<Person[]> {
  return (await readRecords({ table, store: rosterStore, practiceId })).recordsOf(roster);
}

export function readRecentRoster(table: Table, practiceId: string): Promise<Recent<Person>> {
  return readPresent({ table, store: rosterStore, practiceId });
}

/** The roster without those who left before today. */
export async function readPresentRoster(table: Table, practiceId: string): Promise<Person[]> {
  return (await readRecentRoster(table, practiceId)).entries.filter(mayStillWork);
}

/** Undefined for someone in the trash. */
export function findPerson(table: Table, practiceId: string, id: string): Promise<Person | undefined> {
  return readRecord({ table, store: rosterStore, practiceId }, roster, id);
}

export async function requirePerson(table: Table, practiceId: string, id: string): Promise<Person> {
  const person = await findPerson(table, practiceId, id);
  if (!person) throw new ApiError(404, 'entry_not_found', 'There is no such person on the roster.');
  return person;
}
