import { stampNow } from '../../../shared/access/stamps';
import { limits } from '../../../shared/api/limits';
import type { PersonMail, Reminders, SkipReason, staffMailRoutes } from '../../../shared/workforce/mail-routes';
import { ApiError } from '../../lib/errors';
import type { Handlers } from '../../lib/http/handlers';
import type { Mailer } from '../../lib/mail/mailer';
import type { Platform } from '../../lib/platform';
import type { Table } from '../../lib/store/table';
import { readPresentRoster, requirePerson } from '../roster';
import { clearBounce, findBounce, mailboxOf, readBounces } from './bounces';
import { lastMailOf, readMailLogs } from './mail-log';
import { knownOutcome, type Mailing, readMailing, type Recipient } from './mailing';
import { StaffSender } from './sender';
import { readMailSettings, saveMailSettings, startAutomaticMail } from './settings';

/** No mail is begun later than this, so that the last one ends within the request's 29 seconds. */
const SENDING_MS = 15_000;

const LINK_REFUSALS: Record<SkipReason, ConstructorParameters<typeof ApiError>> = {
  left: [409, 'has_left', 'This person has left, so they cannot have a link.'],
  'not-started': [409, 'not_started', 'This person has not started yet. Send their link on their first day.'],
  'nothing-owed': [409, 'nothing_owed', 'Nothing is waiting for this person.'],
  'no-address': [409, 'no_address', 'This person has no e-mail address. Add one, or print their link.'],
  bounced: [409, 'bounced', 'Mail to this address has been stopped. Change the address, or print their link.'],
  'reminded-lately': [
    429,
    'rate_limited',
    `A link can be mailed ${limits.linkMailsPerDay} times a day. Print it, or try tomorrow.`,
  ],
  'daily-limit': [
    429,
    'rate_limited',
    'The practice has sent all the mail that it can today. Print the link, or try tomorrow.',
  ],
  'out-of-time': [429, 'rate_limited', 'A lot of mail is being sent just now. Please try again in a few minutes.'],
  refused: [503, 'mail_refused', 'The mail service did not take it. Try again later, or print their link.'],
  unconfirmed: [
    409,
    'mail_unconfirmed',
    'The mail service did not answer, so it may have gone. Ask them before you send another.',
  ],
};

function findRecipients({ recipients }: Mailing, personIds: string[]): Recipient[] {
  const wanted = new Set(personIds);
  const found = recipients.filter(({ person }) => wanted.has(person.id));
  if (found.length < wanted.size) throw new ApiError(404, 'entry_not_found', 'There is no such person on the roster.');
  return found;
}

async function listPeople(table: Table, practiceId: string): Promise<PersonMail[]> {
  const [roster, bounces] = await Promise.all([readPresentRoster(table, practiceId), readBounces(table, practiceId)]);
  const logs = await readMailLogs(table, practiceId, roster);
  return roster
    .map(({ id, email }) => ({
      id,
      lastMail: lastMailOf(logs.get(id), bounces),
      bounce: findBounce(bounces, mailboxOf(practiceId, email)),
    }))
    .filter(({ lastMail, bounce }) => lastMail ?? bounce);
}

export function mailHandlers(platform: Platform, mailer: Mailer | undefined): Handlers<typeof staffMailRoutes> {
  const { table } = platform;
  function requireSender(): StaffSender {
    if (!mailer)
      throw new ApiError(
        409,
        'mail_not_set_up',
        'This portal is not set up to send e-mail. Print their links instead.',
      );
    return new StaffSender(platform, mailer, Date.now() + SENDING_MS);
  }

  async function send(sender: StaffSender, mailing: Mailing, recipients: Recipient[]): Promise<Reminders> {
    const outcomes = await sender.sendAll(mailing, recipients);
    if (outcomes.includes('sent')) await startAutomaticMail(table, mailing.practice.id);
    const results = recipients.map(({ person: { id, name } }, index) => ({ id, name, reason: outcomes[index] }));
    return {
      sent: results.filter(({ reason }) => reason === 'sent'),
      skipped: results.flatMap(({ reason, ...person }) => (reason && reason !== 'sent' ? { ...person, reason } : [])),
    };
  }

  return {
    'GET /api/workforce/{clientGroup}/mail': async ({ practice }) => {
      const [settings, people] = await Promise.all([
        readMailSettings(table, practice.id),
        listPeople(table, practice.id),
      ]);
      return { ...settings, people, canSend: mailer !== undefined };
    },
    'PUT /api/workforce/{clientGroup}/mail/settings': async ({ practice, body, caller, audit }) => {
      await audit.begin();
      return saveMailSettings(table, practice.id, { ...body, changed: stampNow(caller) });
    },
    'POST /api/workforce/{clientGroup}/remind': async ({ practice, body: { personIds }, requestId, audit }) => {
      const sender = requireSender();
      const mailing = await readMailing(table, practice, { kind: 'reminder', requestId });
      const recipients = personIds
        ? findRecipients(mailing, personIds)
        : mailing.recipients.filter(({ owed }) => owed.length > 0);
      const due = recipients.filter((each) => (knownOutcome(each, mailing.bounces) ?? 'sent') === 'sent');
      await audit.begin({ targets: due.map(({ person }) => person.id) });
      return send(sender, mailing, recipients);
    },
    'POST /api/workforce/{clientGroup}/{id}/link/mail': async ({ practice, params: { id }, requestId, audit }) => {
      const sender = requireSender();
      const mailing = await readMailing(table, practice, { kind: 'link', requestId });
      const recipients = findRecipients(mailing, [id]);
      await audit.begin({ targets: [id] });
      const [skipped] = (await send(sender, mailing, recipients)).skipped;
      if (skipped) throw new ApiError(...LINK_REFUSALS[skipped.reason]);
      return { id };
    },
    'DELETE /api/workforce/{clientGroup}/{id}/bounce': async ({ practice, params, audit }) => {
      const [{ id, email }, bounces] = await Promise.all([
        requirePerson(table, practice.id, params.id),
        readBounces(table, practice.id),
      ]);
      const bounce = findBounce(bounces, mailboxOf(practice.id, email));
      if (bounce?.kind === 'complaint')
        throw new ApiError(
          409,
          'complained',
          'Our mail was reported as spam at this address, so no more can go there.',
        );
      await audit.begin({ targets: [id] });
      if (bounce) await clearBounce(table, bounce);
      return { id };
    },
  };
}
