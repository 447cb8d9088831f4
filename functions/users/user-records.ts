import { standingOf } from '../../shared/roles';
import { type Revocation, userKey, type UserRecord } from '../lib/directory';
import { ApiError } from '../lib/errors';
import type { UsersContext } from './context';
import type { PoolUser } from './user-pool';

export function isBeingDisabled({ disabling }: Partial<UserRecord>): boolean {
  return disabling !== undefined && !disabling.confirmedAt;
}

/** The removals that Cognito has yet to confirm. */
export function openRevocations({ revocations = [] }: Partial<UserRecord>): Revocation[] {
  return revocations.filter(({ confirmedAt }) => !confirmedAt);
}

/** A record with Cognito's present details and these groups, less those whose removal is under way. */
export function toRecord(user: PoolUser, groups: string[], earlier: Partial<UserRecord> = {}): UserRecord {
  const { attributes, ...details } = user;
  const leaving = openRevocations(earlier).map(({ groupName }) => groupName);
  return {
    ...earlier,
    ...userKey(user.sub),
    ...details,
    enabled: user.enabled && !isBeingDisabled(earlier),
    email: attributes.email ?? 'Unknown',
    emailVerified: attributes.email_verified === 'true',
    name: [attributes.given_name, attributes.family_name].filter(Boolean).join(' '),
    company: attributes['custom:company_name'] ?? '',
    groups: [...new Set(groups)].filter((group) => !leaving.includes(group)).sort(),
    revocations: earlier.revocations ?? [],
  };
}

export async function requireUser({ pool }: UsersContext, username: string): Promise<PoolUser> {
  const user = await pool.findUser(username);
  if (!user) throw new ApiError(404, 'user_not_found', `There is no user named '${username}'.`);
  return user;
}

/** Copies one user from Cognito. The groups are read anew on a clash, so a newer change is not undone. */
export function refreshUser({ table, pool }: UsersContext, user: PoolUser): Promise<UserRecord> {
  return table.modify<UserRecord>(userKey(user.sub), async (earlier) =>
    toRecord(user, await pool.groupsOf(user.username), earlier),
  );
}

/** Keeps the role and status on a user's profile true, also when two changes cross. */
export async function publishStanding(context: UsersContext, record: UserRecord): Promise<void> {
  const standing = standingOf(record.groups, record.enabled);
  await context.pool.setAttributes(record.username, standing);
  const latest = await context.table.get<UserRecord>(record);
  if (latest && JSON.stringify(standingOf(latest.groups, latest.enabled)) !== JSON.stringify(standing)) {
    await publishStanding(context, latest);
  }
}
