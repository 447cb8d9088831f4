import { addDays } from '../../../shared/site/calendar';
import type { PersonMail } from '../../../shared/workforce/mail-routes';
import type { Item, Key, Table } from '../../lib/store/table';
import { staffKey } from '../completions';
import type { Bounces } from './bounces';

const WEEK_DAYS = 7;
/** More than a day allows, so that the day's mails can be counted. */
const REMEMBERED_MAILS = 10;

export interface LoggedMail {
  /** The mail's id, which a repeated request shares. */
  id: string;
  /** New for each attempt, so that one never takes back another's entry. */
  attemptId: string;
  kind: 'link' | 'reminder';
  /** yyyy-MM-dd, at the practice. */
  on: string;
  mailbox: string;
  /** SES took it. Without this it is being sent, or nobody knows whether it went. */
  isConfirmed?: boolean;
}

/** One person's last mails, the oldest first. A mail is entered before it is sent. */
export interface MailLog extends Item {
  practice: string;
  personId: string;
  mails: LoggedMail[];
}

export function logKey(practiceId: string, personId: string): Key {
  return staffKey(practiceId, `mail#${personId}`);
}

export async function readMailLogs(
  table: Table,
  practiceId: string,
  people: { id: string }[],
): Promise<Map<string, MailLog>> {
  const { pk, sk } = logKey(practiceId, '');
  const logs = await table.getMany<MailLog>(
    pk,
    people.map(({ id }) => sk + id),
  );
  return new Map(logs.map((log) => [log.personId, log]));
}

function isInWeek({ on }: LoggedMail, today: string): boolean {
  return addDays(on, WEEK_DAYS) > today;
}

export function withMail(log: MailLog, mail: LoggedMail): MailLog {
  return { ...log, mails: [...log.mails, mail].slice(-REMEMBERED_MAILS) };
}

/** Takes back the entry of a mail that was certainly not sent. */
export async function releaseMail(table: Table, { log, mail }: { log: MailLog; mail: LoggedMail }): Promise<void> {
  await table.modify<MailLog>(log, (latest = log) => ({
    ...latest,
    mails: latest.mails.filter(({ attemptId }) => attemptId !== mail.attemptId),
  }));
}

/** Marks a mail as sent, and drops those of earlier weeks, which were kept in case it failed. */
export async function confirmMail(table: Table, { log, mail }: { log: MailLog; mail: LoggedMail }): Promise<void> {
  await table.modify<MailLog>(log, (latest = log) => ({
    ...latest,
    mails: latest.mails
      .filter((each) => isInWeek(each, mail.on))
      .map((each) => (each.id === mail.id ? { ...each, isConfirmed: true } : each)),
  }));
}

function hasBounced({ id, mailbox }: LoggedMail, bounces: Bounces): boolean {
  const bounce = bounces.get(mailbox);
  return bounce?.kind === 'bounce' && bounce.mailIds.includes(id);
}

/** Every mail lists what waits, so a link counts as the week's reminder too. One that bounced reminded nobody. */
export function wasMailedThisWeek(mails: LoggedMail[], bounces: Bounces, today: string): boolean {
  return mails.some((mail) => isInWeek(mail, today) && !hasBounced(mail, bounces));
}

export function lastMailOf(log: MailLog | undefined, bounces: Bounces): PersonMail['lastMail'] {
  const mail = log?.mails.at(-1);
  if (!mail) return undefined;
  const outcome = mail.isConfirmed ? 'sent' : 'unconfirmed';
  return { kind: mail.kind, on: mail.on, outcome: hasBounced(mail, bounces) ? 'bounced' : outcome };
}
