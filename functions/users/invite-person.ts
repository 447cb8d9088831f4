import { managerGroups } from '../../shared/access/groups';
import { can } from '../../shared/access/permissions';
import type { Invitation, UserStatus } from '../../shared/users/lifecycle-routes';
import type { UserRecord } from '../lib/access/directory';
import { addressList, findUsers, practiceList } from '../lib/access/user-lists';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { roleSubject } from './audit-subjects';
import type { UsersContext } from './context';
import { countInvitation, mailInvitation, requireEnabled, requireInvited, requireNoOtherPractice } from './invitations';
import { requireDayToCome } from './last-days';
import { awaits, createAccount, earlierInvitation, hasAddress } from './new-accounts';
import { requireRoom, toPerson } from './people';
import { applyRole } from './practice-roles';
import { separateAccount } from './separate-account';
import { needsGroup } from './table-roles';
import type { PoolUser } from './user-pool';
import { withEveryGroup } from './user-records';

type InvitationCall = PracticeContext & { body: Invitation; requestId: string };

/** The practice's own person with this address, if the invitation only repeats theirs. It changes nobody's role. */
async function repeatedInvitee(
  { pool }: UsersContext,
  { practice, body: { email, role, until } }: InvitationCall,
  known: UserRecord[],
): Promise<PoolUser | undefined> {
  const record = known.find((each) => hasAddress(each, email) && toPerson(each, practice.id));
  const user = record && (await pool.reloadUser(record));
  if (!user) return undefined;
  const person = toPerson(record, practice.id);
  if (awaits(user, email) && person?.role === role && person.until === until) return user;
  const message = 'Someone with this address is among the practice’s people already. You can change their role there.';
  throw new ApiError(409, 'user_exists', message, { email: message });
}

/** An admin is told of an account elsewhere, and can then decide what to do with it. */
async function accountForAdmin(context: UsersContext, call: InvitationCall, known: UserRecord[]): Promise<PoolUser> {
  const earlier = await earlierInvitation(context, call.body.email, known);
  if (!earlier) return createAccount(context, call.body.email, call.body);
  requireEnabled(earlier);
  requireNoOtherPractice(await withEveryGroup(context, earlier), call.practice.id);
  return earlier;
}

/** The mail goes last, so nobody is invited to an account that is half made. */
export async function invitePerson(context: UsersContext, call: InvitationCall): Promise<UserStatus> {
  const { practice, caller, audit, body } = call;
  requireDayToCome(body, practice);
  const seesEveryAccount = can(caller, 'users.manage');
  const known = await findUsers(context.table, [practiceList(practice.id), addressList(body.email)]);
  const repeated = await repeatedInvitee(context, call, known);
  if (!repeated) requireRoom(known, practice.id);
  await countInvitation(context, caller);
  await audit.begin();

  const user =
    repeated ??
    (await (seesEveryAccount ? accountForAdmin(context, call, known) : separateAccount(context, practice.id, body)));
  requireInvited(user);
  audit.about(roleSubject(user, practice.id, body));
  const record = await applyRole(context, { user, practiceId: practice.id, choice: body, actor: caller.sub });
  await mailInvitation(context, record, call.requestId);
  if (seesEveryAccount) return record;
  const groups = needsGroup(body.role) ? managerGroups(practice.id).sort() : [];
  return { sub: user.sub, username: body.email, enabled: true, groups };
}
