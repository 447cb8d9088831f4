import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { RateLimiter } from '../../lib/http/rate-limit';
import { logFailure } from '../../lib/log';
import { mailTags } from '../../lib/mail/failures';
import { type Mailer, type Message, NotSentError } from '../../lib/mail/mailer';
import type { Platform } from '../../lib/platform';
import { issuePersonalLink } from '../personal-links';
import type { Bounces } from './bounces';
import { confirmMail, type MailLog, releaseMail, withMail } from './mail-log';
import { knownOutcome, type Mailing, type Outcome, type Recipient } from './mailing';
import { composeStaffMail } from './message';

const AT_ONCE = 4;

/** Sends mail to staff until `deadline`, within the rates that all requests and jobs share. */
export class StaffSender {
  private readonly perSecond: RateLimiter;
  private readonly perDay: RateLimiter;

  constructor(
    private readonly platform: Platform,
    private readonly mailer: Mailer,
    private readonly deadline: number,
  ) {
    this.perSecond = new RateLimiter(platform, 'STAFF_MAILS_PER_SECOND', 'staff mails');
    this.perDay = new RateLimiter(platform, 'STAFF_MAILS_PER_DAY', 'staff mails');
  }

  /** The outcomes, in order. Every mail that is under way ends before a failure is thrown, so no claim is left behind. */
  async sendAll(mailing: Mailing, recipients: Recipient[]): Promise<Outcome[]> {
    const errors: unknown[] = [];
    const attempt = (recipient: Recipient): Promise<Outcome> =>
      this.send(mailing, recipient).catch((error: unknown) => {
        errors.push(error);
        return 'refused';
      });
    const outcomes = await pMap(recipients, attempt, { concurrency: AT_ONCE });
    if (errors.length > 0) throw errors[0];
    return outcomes;
  }

  private async send({ practice, bounces }: Mailing, recipient: Recipient): Promise<Outcome> {
    const known = knownOutcome(recipient, bounces);
    if (known) return known;
    if (!(await this.waitForTurn())) return 'out-of-time';
    if (!(await this.perDay.tryUse(`practice#${practice.id}`))) return 'daily-limit';

    const { person, mail } = recipient;
    const { url } = await issuePersonalLink(this.platform, practice.id, person, { channel: 'mail' });
    const message = {
      ...composeStaffMail(recipient, practice.name, url),
      tags: mailTags(practice.id, { mailbox: mail.mailbox, mail: mail.id }),
    };
    // The claim is the last step before sending, so that a crash at any other step loses nothing.
    const outcome = await this.claim(recipient, bounces).catch(async (error: unknown) => {
      // The claim may have been written all the same.
      await releaseMail(this.platform.table, recipient);
      throw error;
    });
    return outcome ?? this.deliver(message, recipient);
  }

  /** Enters the mail in the person's log. Gives an outcome only if another run or request has come first. */
  private async claim(recipient: Recipient, bounces: Bounces): Promise<Outcome | undefined> {
    const { table } = this.platform;
    const { log, mail } = recipient;
    if (await table.replace(log.revision ? log : undefined, withMail(log, mail))) return undefined;
    const latest = { ...recipient, log: (await table.get<MailLog>(log)) ?? { ...log, revision: undefined } };
    return knownOutcome(latest, bounces) ?? this.claim(latest, bounces);
  }

  private async waitForTurn(): Promise<boolean> {
    while (Date.now() < this.deadline) {
      if (await this.perSecond.tryUse('ses')) return true;
      await sleep(1000 - (Date.now() % 1000));
    }
    return false;
  }

  private async deliver(message: Message, recipient: Recipient): Promise<Outcome> {
    const { table } = this.platform;
    const { practice } = recipient.log;
    try {
      await this.mailer(message);
    } catch (error) {
      logFailure('A mail to staff was not sent, or its sending was not confirmed', error, { practice });
      if (!(error instanceof NotSentError)) return 'unconfirmed';
      await releaseMail(table, recipient);
      return 'refused';
    }
    // The mail has gone, so noting it is retried once, and a failure to note it is only logged.
    await confirmMail(table, recipient)
      .catch(() => confirmMail(table, recipient))
      .catch((error: unknown) => logFailure('A mail to staff was not noted as sent', error, { practice }));
    return 'sent';
  }
}
