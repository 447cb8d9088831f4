import type { Departure } from '../../../shared/access/departures';
import { can, membershipsOf, worksForFirm } from '../../../shared/access/permissions';
import { practiceRoles } from '../../../shared/access/roles';
import type { Account } from '../../../shared/workforce/portal-access';
import type { UserRecord } from '../../lib/access/directory';
import { findUsersAt } from '../../lib/access/user-lists';
import type { Table } from '../../lib/store/table';

export type HeldAccount = Account & { departure: Departure | undefined };

export function roleAt(record: UserRecord, practiceId: string): Account['role'] | undefined {
  if (worksForFirm(record)) return can(record, 'workforce.read', practiceId) ? 'firm' : undefined;
  const membership = membershipsOf(record).find((each) => each.practiceId === practiceId);
  return practiceRoles.find((role) => role === membership?.role);
}

/** The accounts that have a role at a practice now, the firm's too. */
export async function readAccounts(table: Table, practiceId: string): Promise<HeldAccount[]> {
  return (await findUsersAt(table, practiceId)).flatMap((record) => {
    const role = roleAt(record, practiceId);
    if (!role) return [];
    const { sub, name, email, enabled, departures } = record;
    const status = enabled && record.status === 'CONFIRMED' ? 'active' : 'inactive';
    return { sub, name, email, role, status, departure: departures?.find((each) => each.practiceId === practiceId) };
  });
}
