import { dropDepartures, hasDeparted } from '../../shared/access/departures';
import { includesAdmin, isPracticeGroup, practiceGroup } from '../../shared/access/groups';
import { userKey, type UserRecord } from '../lib/access/directory';
import { ApiError, hasErrorName } from '../lib/errors';
import { randomId } from '../lib/ids';
import { logFailure } from '../lib/log';
import { announce } from '../lib/store/notices';
import type { UsersContext } from './context';
import { cancelAdminRemoval, claimAdminRemoval } from './last-admin';
import { without, withoutGroups } from './table-roles';
import type { PoolUser } from './user-pool';
import { pendingRevocations, saveStatusAttributes, toRecord } from './user-records';

export const WITHDRAWN_UNCONFIRMED =
  'Access has been withdrawn, but the sign-in service has not confirmed it yet. It will be repeated automatically.';

/** A further change to a user's record. It is saved in one write with a change of groups, so neither shows alone. */
export type RecordChange = (record: UserRecord) => UserRecord;

/** A failure is only logged: the membership has already changed, and the next sync retries. */
export async function trySaveStatusAttributes(context: UsersContext, record: UserRecord): Promise<void> {
  await saveStatusAttributes(context, record).catch((error: unknown) => {
    logFailure('A role and status were not updated', error, { sub: record.sub });
  });
}

async function addInPool({ pool }: UsersContext, user: PoolUser, groupName: string): Promise<void> {
  try {
    await pool.addToGroup(user, groupName);
  } catch (error) {
    if (hasErrorName(error, 'ResourceNotFoundException')) {
      throw new ApiError(404, 'group_not_found', `Group '${groupName}' was deleted in Cognito. Create it there again.`);
    }
    if (hasErrorName(error, 'LimitExceededException'))
      throw new ApiError(409, 'too_many_groups', 'A user can be in at most 100 groups.');
    throw error;
  }
}

export async function changeRecord(context: UsersContext, user: PoolUser, change: RecordChange): Promise<UserRecord> {
  const record = await context.table.modify<UserRecord>(userKey(user.sub), async (earlier) =>
    change(earlier ?? toRecord(user, await context.pool.groupsOf(user))),
  );
  await trySaveStatusAttributes(context, record);
  return record;
}

/** Adds the groups in Cognito one by one, and to our record all at once, so a half-approved user still shows as pending. */
export async function addToGroups(
  context: UsersContext,
  user: PoolUser,
  names: string[],
  { announcesApproval = false, alongWith }: { announcesApproval?: boolean; alongWith?: RecordChange } = {},
): Promise<UserRecord> {
  const { table, pool } = context;
  const beganAt = Date.now();
  const known = await table.get<UserRecord>(userKey(user.sub));
  if (known?.isConsultant && names.some(isPracticeGroup))
    throw new ApiError(
      409,
      'works_for_firm',
      'A consultant cannot join a practice. Assign it to them under Consultants.',
    );
  const knownRevocations = known?.revocations.map(({ id }) => id) ?? [];
  for (const groupName of names) await addInPool(context, user, groupName);
  const record = await table.modify<UserRecord>(userKey(user.sub), async (earlier) => {
    const concurrentRemoval = earlier?.revocations.find(
      ({ id, groupName }) => names.includes(groupName) && !knownRevocations.includes(id),
    );
    if (concurrentRemoval) {
      throw new ApiError(
        409,
        'busy',
        `Someone removed this user from '${concurrentRemoval.groupName}' at the same moment. Please try again.`,
      );
    }
    const groups = earlier?.groups ?? (await pool.groupsOf(user));
    const revocations = earlier?.revocations.filter(({ groupName }) => !names.includes(groupName));
    // Whoever joins a practice's group is its manager, whatever they were there before.
    const added = names.filter((name) => !groups.includes(name));
    const inGroups = without(toRecord(user, [...groups, ...names], { ...earlier, revocations }), ({ practiceId }) =>
      added.includes(practiceGroup(practiceId)),
    );
    const back = dropDepartures(
      inGroups,
      (each) => names.includes(practiceGroup(each.practiceId)) && hasDeparted(each),
    );
    const joined = alongWith?.(back) ?? back;
    // One event for each user, so that a repeat mails nothing more.
    return announcesApproval
      ? announce(table, joined, { kind: 'approval', sub: user.sub }, { eventId: user.sub })
      : joined;
  });
  if (includesAdmin(names)) await cancelAdminRemoval(context, user.sub, beganAt);
  await trySaveStatusAttributes(context, record);
  return record;
}

/** Completes in Cognito the removals that our record lists as unconfirmed. */
export async function completeRevocations(context: UsersContext, record: UserRecord): Promise<UserRecord> {
  const open = pendingRevocations(record);
  if (open.length === 0) return record;
  if (await context.pool.reloadUser(record))
    for (const { groupName } of open) await context.pool.removeFromGroup(record, groupName);
  const confirmedAt = Date.now();
  return context.table.modify<UserRecord>(record, (latest = record) => {
    const isDone = (groupName: string): boolean => open.some((done) => done.groupName === groupName);
    return {
      ...latest,
      groups: latest.groups.filter((group) => !isDone(group)),
      revocations: [
        ...latest.revocations.filter(({ groupName }) => !isDone(groupName)),
        ...open.map((revocation) => ({ ...revocation, confirmedAt })),
      ],
    };
  });
}

/** Records the revocations in our table first, so that access ends at once even if Cognito fails. */
export async function removeFromGroups(
  context: UsersContext,
  user: PoolUser,
  names: string[],
  alongWith?: RecordChange,
): Promise<UserRecord & { removed: string[] }> {
  const { table, pool } = context;
  const held = await pool.groupsOf(user);
  const removed = names.filter((name) => held.includes(name)).sort();
  if (includesAdmin(removed)) await claimAdminRemoval(context, user.sub);

  const revoked = await table.modify<UserRecord>(userKey(user.sub), (earlier) => {
    const groups = earlier?.groups ?? held;
    const revocations = [
      ...(earlier?.revocations ?? []).filter(({ groupName }) => !names.includes(groupName)),
      ...names.map((groupName) => ({ id: randomId(), groupName })),
    ];
    const left = withoutGroups(toRecord(user, groups, { ...earlier, revocations }), names);
    return alongWith?.(left) ?? left;
  });

  try {
    return { ...(await completeRevocations(context, revoked)), removed };
  } catch (error) {
    logFailure('A removal was not confirmed', error, { sub: user.sub });
    throw new ApiError(503, 'removal_unconfirmed', WITHDRAWN_UNCONFIRMED);
  } finally {
    // Access has ended either way, and a repeat may find nothing left to do.
    await trySaveStatusAttributes(context, revoked);
  }
}
