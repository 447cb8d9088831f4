import { limits } from '../../../shared/api/limits';
import { employmentOn } from '../../../shared/workforce/employment';
import type { SkipReason } from '../../../shared/workforce/mail-routes';
import type { Obligation } from '../../../shared/workforce/obligations';
import type { Person } from '../../../shared/workforce/roster';
import { derivedId, randomId } from '../../lib/ids';
import type { Table } from '../../lib/store/table';
import { readRoster } from '../roster';
import { readStandings } from '../standing';
import { type Bounces, findBounce, mailboxOf, readBounces } from './bounces';
import { type LoggedMail, logKey, type MailLog, readMailLogs, wasMailedThisWeek } from './mail-log';

export type Outcome = 'sent' | SkipReason;

export interface Recipient {
  person: Person;
  owed: Obligation[];
  /** The person's mail log. It has no `revision` until it is stored. */
  log: MailLog;
  /** The mail that they would get. */
  mail: LoggedMail;
}

/** One round of mail at one practice, with everyone on its roster. */
export interface Mailing {
  practice: { id: string; name: string };
  bounces: Bounces;
  recipients: Recipient[];
}

export async function readMailing(
  table: Table,
  practice: Mailing['practice'],
  { kind, requestId = randomId() }: { kind: LoggedMail['kind']; requestId?: string },
): Promise<Mailing> {
  const roster = await readRoster(table, practice.id);
  const [{ requirements, staff }, logs, bounces] = await Promise.all([
    readStandings(table, practice.id, roster),
    readMailLogs(table, practice.id, roster),
    readBounces(table, practice.id),
  ]);
  const obligations = new Map(staff.map((each) => [each.id, each.obligations]));
  const recipients = roster.map((person) => ({
    person,
    owed: obligations.get(person.id)?.filter(({ state }) => state !== 'done') ?? [],
    log: logs.get(person.id) ?? {
      ...logKey(practice.id, person.id),
      practice: practice.id,
      personId: person.id,
      mails: [],
    },
    mail: {
      id: derivedId(requestId, kind, person.id),
      attemptId: randomId(),
      kind,
      on: requirements.today,
      mailbox: mailboxOf(practice.id, person.email),
    },
  }));
  return { practice, bounces, recipients };
}

/** The outcome, if it is known without sending: why someone gets no mail, or that this very mail went before. */
export function knownOutcome({ person, owed, log, mail }: Recipient, bounces: Bounces): Outcome | undefined {
  const repeated = log.mails.find(({ id }) => id === mail.id);
  if (repeated) return repeated.isConfirmed ? 'sent' : 'unconfirmed';
  const employment = employmentOn(person, mail.on);
  if (employment !== 'current') return employment === 'left' ? 'left' : 'not-started';
  if (mail.kind === 'reminder' && owed.length === 0) return 'nothing-owed';
  if (!person.email) return 'no-address';
  if (findBounce(bounces, mail.mailbox)) return 'bounced';
  const hasHadEnough =
    mail.kind === 'reminder'
      ? wasMailedThisWeek(log.mails, bounces, mail.on)
      : log.mails.filter(({ kind, on }) => kind === 'link' && on === mail.on).length >= limits.linkMailsPerDay;
  return hasHadEnough ? 'reminded-lately' : undefined;
}
