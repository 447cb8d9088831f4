import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { can, ownPracticeIds } from '../../shared/access/permissions';
import type { Caller } from '../lib/access/authentication';
import { INVITED, type UserRecord } from '../lib/access/directory';
import { ApiError } from '../lib/errors';
import { RateLimiter } from '../lib/http/rate-limit';
import { randomId } from '../lib/ids';
import { logFailure } from '../lib/log';
import type { Table } from '../lib/store/table';
import type { UsersContext } from './context';
import type { PoolUser } from './user-pool';

export function requireEnabled({ enabled }: PoolUser): void {
  if (!enabled) throw new ApiError(409, 'user_disabled', 'This account is disabled. Enable it first.');
}

/** An admin adds someone to a second practice in a step of its own, so that a stale list cannot do it by accident. */
export function requireNoOtherPractice(record: UserRecord, practiceId: string): void {
  const practiceIds = ownPracticeIds(record);
  if (practiceIds.length === 0 || practiceIds.includes(practiceId)) return;
  const message = `This person belongs to ${practiceIds[0]} already. To move them or add a practice, use User Management.`;
  throw new ApiError(409, 'other_practice', message);
}

export function requireInvited(user: PoolUser): void {
  requireEnabled(user);
  if (user.status !== INVITED)
    throw new ApiError(
      409,
      'not_invited',
      'This person has a password already. They can reset it on the sign-in page.',
    );
}

/** Invitations go to any address in the firm's name, so only an admin's are unlimited. */
export async function countInvitation(context: UsersContext, caller: Caller): Promise<void> {
  if (can(caller, 'users.manage')) return;
  await new RateLimiter(context, 'INVITATIONS_PER_DAY', 'invitations').use(caller.sub);
}

/** How long a repeat waits for another try's claim. After that it mails too, and the later password counts. */
const CLAIM_MS = 5000;
const CLAIM_POLL_MS = 100;

/** Returns false if the request has mailed already. Another try's claim is waited for, since that may have mailed nothing. */
async function claimMail(table: Table, record: UserRecord, claim: { id: string; requestId: string }): Promise<boolean> {
  const { id, requestId } = claim;
  for (;;) {
    const claimed = await table.modify<UserRecord>(record, (latest = record) => {
      const { invitationId, invitationClaim: other } = latest;
      const isUnderWay = other?.requestId === requestId && Math.abs(Date.now() - other.at) < CLAIM_MS;
      return invitationId === requestId || isUnderWay
        ? latest
        : { ...latest, invitationClaim: { ...claim, at: Date.now() } };
    });
    if (claimed.invitationClaim?.id === id) return true;
    if (claimed.invitationId === requestId) return false;
    await sleep(CLAIM_POLL_MS);
  }
}

/** Each mail invalidates the previous password, so a request mails only once, even if it arrives twice at once. */
export async function mailInvitation(
  { pool, table }: UsersContext,
  record: UserRecord,
  requestId: string,
): Promise<UserRecord> {
  const claim = { id: randomId(), requestId };
  async function releaseClaim(changes?: Partial<UserRecord>): Promise<void> {
    function release(latest = record): UserRecord {
      const released = latest.invitationClaim?.id === claim.id ? { ...latest, invitationClaim: undefined } : latest;
      // A mail that went out is noted even if another try has taken over the claim, since that try can fail.
      return changes ? { ...released, ...changes } : released;
    }
    // A mail that is not noted leaves the person among those who wait, to be mailed again.
    await pRetry(() => table.modify<UserRecord>(record, release), { retries: 1, minTimeout: 200 }).catch(
      (error: unknown) => logFailure('An invitation was not noted', error, { sub: record.sub }),
    );
  }
  try {
    if (!(await claimMail(table, record, claim))) return record;
    await pool.sendInvitation(record);
  } catch (error) {
    await releaseClaim();
    throw error;
  }
  await releaseClaim({ invitationId: requestId, isMailHeld: undefined });
  return record;
}
