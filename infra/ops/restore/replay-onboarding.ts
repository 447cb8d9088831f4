import { type GroupRecord, GROUPS, userKey, type UserRecord } from '../../../functions/lib/access/directory';
import type { StoredAuditRecord } from '../../../functions/lib/audit/records';
import { groupBy } from '../../../functions/lib/lists';
import { noteOnboarded } from '../../../functions/onboarding/compare';
import { readAssignments, readRole } from '../../../functions/users/audit-subjects';
import { toRecord } from '../../../functions/users/user-records';
import { practiceIdOf } from '../../../shared/access/groups';
import { membershipsOf } from '../../../shared/access/permissions';
import { practiceRoles } from '../../../shared/access/roles';
import type { Operator } from '../operator';
import { isAction, isCertain } from './access-history';

interface Grant {
  practiceId: string;
  role: string;
}

function grantsIn(record: StoredAuditRecord): Grant[] {
  const { action, practice = '' } = record;
  if (!isCertain(record)) return [];
  if (isAction(action, 'users.assign-practices'))
    return readAssignments(record).add.map((practiceId) => ({ practiceId, role: 'consultant' }));
  const choice = isAction(action, 'users.set-role') && readRole(record);
  return choice ? [{ practiceId: practice, role: choice.role }] : [];
}

/**
 * A restored table has forgotten the imports since the restore point, so importing the same file again would give back
 * roles that were taken away. This notes those roles as already imported.
 */
export async function replayOnboarding({ table, pool }: Operator, gap: StoredAuditRecord[]): Promise<void> {
  const imports = gap.filter(({ action }) => action.startsWith('onboarding.') && action !== 'onboarding.invite');
  const practiceIds = new Set(imports.flatMap(({ practice }) => practice ?? []));
  if (practiceIds.size === 0) return;
  for (const { groupName, erasure } of await table.list<GroupRecord>(GROUPS))
    if (erasure) practiceIds.delete(practiceIdOf(groupName) ?? '');
  const aboutUsers = gap.filter(({ action, targets }) => action.startsWith('users.') && targets?.[0]);

  for (const [sub, records] of groupBy(aboutUsers, ({ targets }) => targets?.[0] ?? '')) {
    const stored = await table.get<UserRecord>(userKey(sub));
    const grants = [...(stored ? membershipsOf(stored) : []), ...records.flatMap(grantsIn)].filter(({ practiceId }) =>
      practiceIds.has(practiceId),
    );
    if (grants.length === 0) continue;
    const inPool = stored ? undefined : await pool.reloadUser({ sub, username: sub });
    const user = inPool ? toRecord(inPool, []) : stored;
    if (!user) continue;
    for (const { practiceId, role: name } of grants) {
      const role = practiceRoles.find((each) => each === name);
      await noteOnboarded(table, practiceId, {
        facts: {},
        people: role ? [{ email: user.email.toLowerCase(), name: user.name, role }] : [],
        consultants: role ? [] : [sub],
      });
    }
  }
}
