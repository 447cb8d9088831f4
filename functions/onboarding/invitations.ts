import { membershipsOf } from '../../shared/access/permissions';
import type { HeldInvitations, SentInvitations } from '../../shared/onboarding/schemas';
import { compareNames } from '../../shared/text/file-names';
import { findPractices, INVITED, type UserRecord } from '../lib/access/directory';
import { findUsers, MAIL_HELD } from '../lib/access/user-lists';
import { withAudit } from '../lib/audit/audit';
import { hasErrorName } from '../lib/errors';
import { derivedId } from '../lib/ids';
import { groupBy } from '../lib/lists';
import { runEach } from '../lib/run-each';
import type { Table } from '../lib/store/table';
import { mailInvitation, type UsersContext } from '../users/public';
import { roleAt } from './accounts';
import { shownName } from './practice-names';

/** Short enough for a screen to show progress. */
const SENDING_MS = 5000;

interface Waiting {
  record: UserRecord;
  practice: string;
  practiceName: string;
}

function isWaiting(record: UserRecord | undefined): record is UserRecord {
  return Boolean(record?.isMailHeld && record.enabled && record.status === INVITED);
}

/** Each person who has had no invitation, once for each of their practices that is not archived. */
async function listWaiting(table: Table): Promise<Waiting[]> {
  const [users, practices] = await Promise.all([findUsers(table, [MAIL_HELD]), findPractices(table, 'all')]);
  return users
    .filter(isWaiting)
    .flatMap((record) =>
      membershipsOf(record).flatMap(({ practiceId: practice }) => {
        const group = practices.get(practice);
        return group && !group.archivedAt && roleAt(record, practice)
          ? { record, practice, practiceName: shownName(group) }
          : [];
      }),
    )
    .sort((a, b) => compareNames(a.practiceName, b.practiceName) || compareNames(a.record.email, b.record.email));
}

export async function listHeldInvitations(table: Table): Promise<HeldInvitations[]> {
  const byPractice = groupBy(await listWaiting(table), ({ practice }) => practice);
  return [...byPractice].map(([practiceId, waiting]) => ({
    clientGroup: practiceId,
    name: waiting[0]?.practiceName ?? practiceId,
    people: waiting.map(({ record }) => ({ ...record, role: roleAt(record, practiceId) ?? 'contributor' })),
  }));
}

async function sendOne(context: UsersContext, { record, practice }: Waiting, actor: string): Promise<void> {
  // Someone may have invited this person since the list was read, and a second mail voids the first one's password.
  if (!isWaiting(await context.table.get<UserRecord>(record))) return;
  // The id is the same whoever asks, so two admins at once send one mail.
  const mail = (): Promise<unknown> => mailInvitation(context, record, derivedId('first-invitation', record.sub));
  await withAudit(context, 'onboarding.invite', { practice, targets: [record.sub] }, mail, actor);
}

/** Sends the invitations that wait at these practices, until time or Cognito's daily allowance runs out. */
export async function sendInvitations(
  context: UsersContext,
  practiceIds: string[],
  actor: string,
): Promise<SentInvitations> {
  const chosen = new Set(practiceIds);
  const waiting = (await listWaiting(context.table)).filter(({ practice }) => chosen.has(practice));
  const people = [...new Map(waiting.map((each) => [each.record.sub, each])).values()];
  const deadline = Date.now() + SENDING_MS;
  let sent = 0;
  let isLimitReached = false;

  async function send(person: Waiting): Promise<void> {
    if (isLimitReached || Date.now() > deadline) return;
    try {
      await sendOne(context, person, actor);
      if (!isWaiting(await context.table.get<UserRecord>(person.record))) sent++;
    } catch (error) {
      if (!hasErrorName(error, 'LimitExceededException')) throw error;
      isLimitReached = true;
    }
  }

  const [error] = await runEach(people, send, { failure: 'An invitation was not sent', concurrency: 3 });
  if (error && sent === 0 && !isLimitReached) throw error;
  return { sent, remaining: people.length - sent, isLimitReached };
}
