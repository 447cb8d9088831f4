import { can, holdersOf, isPending } from '../../shared/access/permissions';
import { userKey, type UserRecord } from '../lib/access/directory';
import { findUsers, findUsersAt, FIRM_WIDE_LISTS } from '../lib/access/user-lists';
import type { Notice, NoticeKind } from '../lib/store/notices';
import type { Table } from '../lib/store/table';

async function readCandidates(table: Table, { to }: NoticeKind, { sub, practice }: Notice): Promise<UserRecord[]> {
  if (to !== 'the user') return practice ? findUsersAt(table, practice) : findUsers(table, FIRM_WIDE_LISTS);
  const user = sub && (await table.get<UserRecord>(userKey(sub)));
  return user ? [user] : [];
}

/** Who is mailed. It is decided on sending, so someone who has lost access since the event gets nothing. */
export async function findRecipients(table: Table, kind: NoticeKind, notice: Notice): Promise<UserRecord[]> {
  const { practice } = notice;
  const { to, alsoNeeds, unlessHolding } = kind;
  const users = await readCandidates(table, kind, notice);
  const reachable = users.filter(({ enabled, emailVerified, isMailHeld }) => enabled && emailVerified && !isMailHeld);
  const addressed =
    to === 'the user' ? reachable.filter((user) => !isPending(user)) : holdersOf(reachable, to, practice);
  return addressed.filter(
    (user) =>
      (!alsoNeeds || can(user, alsoNeeds, practice, 'own')) && !(unlessHolding && can(user, unlessHolding, practice)),
  );
}
