import { hasDeparted } from '../../shared/access/departures';
import { hasEnded } from '../../shared/access/permissions';
import type { RoleChoice } from '../../shared/users/role-choice';
import type { Practice } from '../lib/access/authorization';
import { findPractices, type UserRecord } from '../lib/access/directory';
import { invalidField } from '../lib/errors';
import { runEach } from '../lib/run-each';
import type { Table } from '../lib/store/table';

export function requireDayToCome({ until }: RoleChoice, { timeZone }: Practice): void {
  if (until && hasEnded({ until, timeZone }))
    throw invalidField('until', 'The last day has passed. Choose today or a later day.');
}

/** A user's last days and leaving dates that are still to come. Access that has ended never comes back by a change of zone. */
function comingEnds({ memberships = [], departures = [] }: UserRecord): { practiceId: string; timeZone?: string }[] {
  return [
    ...memberships.filter((each) => each.until && !hasEnded(each)),
    ...departures.filter((each) => !hasDeparted(each)),
  ];
}

/** Each end of access holds a copy of its practice's time zone. This corrects those that are out of date, or missing. */
export async function followTimeZones(table: Table, records: UserRecord[]): Promise<void> {
  const practiceIds = new Set(records.flatMap(comingEnds).map(({ practiceId }) => practiceId));
  const practices = await findPractices(table, [...practiceIds]);
  function withTimeZones(record: UserRecord): UserRecord {
    const copy = structuredClone(record);
    const outdated = comingEnds(copy).filter(({ practiceId, timeZone = '' }) => {
      const practice = practices.get(practiceId);
      return practice && (practice.timeZone ?? '') !== timeZone;
    });
    for (const each of outdated) each.timeZone = practices.get(each.practiceId)?.timeZone ?? '';
    return outdated.length > 0 ? copy : record;
  }
  async function update(seen: UserRecord): Promise<void> {
    const updated = withTimeZones(seen);
    // After a conflict, the next run tries again.
    if (updated !== seen) await table.replace(seen, updated);
  }
  const ending = records.filter((record) => comingEnds(record).length > 0);
  await runEach(ending, update, { failure: 'The end of someone’s access keeps an earlier time zone' });
}
