import type { StoredAuditRecord } from '../../../functions/lib/audit/records';
import { readRole } from '../../../functions/users/audit-subjects';
import { needsGroup } from '../../../functions/users/table-roles';
import { practiceGroup } from '../../../shared/access/groups';
import type { AuditAction } from '../../../shared/features';
import { oldestFirst } from './audit-gap';

export interface Removal {
  sub: string;
  groupName: string;
  /** Whether Cognito confirmed the removal. */
  confirmed: boolean;
}

/** The sync's record names every group that a user has in Cognito. */
export const SYNC_USER_ACTION = 'users.sync-user';

/** Compares with typed action names, so that renaming one, which stored records would keep, fails to compile. */
export function isAction(action: string, ...wanted: AuditAction[]): boolean {
  return wanted.some((each) => each === action);
}

/** Whether a record is of a change that is known to have been saved. */
export function isCertain({ outcome, code }: StoredAuditRecord): boolean {
  return outcome === 'succeeded' || code === 'removal_unconfirmed';
}

/** Whether a record sets someone's role at its practice, or removes them. Invitations of 0.1.0 name groups instead. */
export function isRoleChange(record: StoredAuditRecord): boolean {
  if (record.outcome === 'refused' || !record.targets) return false;
  if (isAction(record.action, 'users.remove-person')) return true;
  return isAction(record.action, 'users.set-role', 'users.invite') && readRole(record) !== undefined;
}

/**
 * Converts a change of role to the change of groups that it implies. A successful one has recorded any removal itself.
 * An unsuccessful one may have stopped before that, so it counts as the removal.
 */
function asGroupChange(record: StoredAuditRecord): StoredAuditRecord {
  if (!isRoleChange(record)) return record;
  const { practice = '', targets: [sub = ''] = [] } = record;
  const targets = [sub, practiceGroup(practice)];
  const choice = readRole(record);
  if (choice && needsGroup(choice.role)) return { ...record, action: 'users.add-to-group', targets };
  return isCertain(record) ? record : { ...record, action: 'users.remove-from-group', outcome: 'attempted', targets };
}

/** A removal with no known outcome counts, because wrongly lacking access is the smaller harm. */
function isRemoval({ action, outcome, code }: StoredAuditRecord): boolean {
  const tookEffect = outcome === 'succeeded' || outcome === 'attempted' || code === 'removal_unconfirmed';
  return tookEffect && isAction(action, 'users.remove-from-group', 'users.remove-from-all-groups');
}

export function endsSessions({ action, outcome }: StoredAuditRecord): boolean {
  return (
    outcome !== 'refused' &&
    isAction(action, 'users.sign-out', 'users.reset-mfa', 'users.reset-password', 'users.disable')
  );
}

export function isPortalGrant(record: StoredAuditRecord): boolean {
  const { action, outcome } = asGroupChange(record);
  return outcome === 'succeeded' && isAction(action, 'users.add-to-group', 'users.approve', 'users.invite');
}

/** The removals among these records that no later grant has overruled. */
export function removalsInEffect(records: StoredAuditRecord[]): Removal[] {
  const removals = new Map<string, Removal>();
  for (const record of oldestFirst(records).map(asGroupChange)) {
    const [sub = '', ...groupNames] = record.targets ?? [];
    const confirmed = record.outcome === 'succeeded';
    const isGrant = isPortalGrant(record) || (confirmed && isAction(record.action, SYNC_USER_ACTION));
    for (const groupName of groupNames) {
      if (isRemoval(record)) removals.set(`${sub} ${groupName}`, { sub, groupName, confirmed });
      if (isGrant) removals.delete(`${sub} ${groupName}`);
    }
  }
  return [...removals.values()];
}

/** The users disabled or rejected in these records and not enabled again, and whether Cognito confirmed it. */
export function disablingsInEffect(records: StoredAuditRecord[]): Map<string, { confirmed: boolean }> {
  const disablings = new Map<string, { confirmed: boolean }>();
  for (const { action, outcome, code, targets: [sub = ''] = [] } of oldestFirst(records)) {
    const tookEffect = outcome === 'succeeded' || outcome === 'attempted' || code === 'disabling_unconfirmed';
    if (tookEffect && isAction(action, 'users.disable', 'users.reject'))
      disablings.set(sub, { confirmed: outcome === 'succeeded' });
    if (outcome === 'succeeded' && isAction(action, 'users.enable')) disablings.delete(sub);
  }
  return disablings;
}
