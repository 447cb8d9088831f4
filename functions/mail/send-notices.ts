import pMap from 'p-map';
import { DAY_MS, HOUR_MS } from '../../shared/api/limits';
import type { UserRecord } from '../lib/access/directory';
import { derivedId } from '../lib/ids';
import { MINUTE_RUN_MS, runEach } from '../lib/run-each';
import { isEventCommitted, type NoticeItem, type NoticeKinds, NOTICES } from '../lib/store/notices';
import type { Item, Table } from '../lib/store/table';
import { type Batch, completeBatches } from './batches';
import { type Mailer, NotSentError } from '../lib/mail/mailer';
import { composeMessage } from './message';
import { mailKey, wantsDigest } from './preferences';
import { findRecipients } from './recipients';

/** Mail that is still refused after this long raises the alarm. A digest is then out of date, and is dropped. */
const OVERDUE_MS = DAY_MS;
/** Far longer than any request runs, so a write that has not landed by then never will. */
const ABANDONED_MS = HOUR_MS;
const REMEMBER_MS = 30 * DAY_MS;
/** After this, the sent log may have expired, and a retry could mail some people twice. */
const GIVE_UP_MS = REMEMBER_MS - DAY_MS;
const REMEMBERED_NOTICES = 5000;

/** The notices on one topic that were sent to a user, or may have been. */
interface SentLog extends Item {
  notices: string[];
}

interface MailContext {
  table: Table;
  mailer: Mailer | undefined;
  noticeKinds: NoticeKinds;
  /** The site's address. */
  origin: string;
}

/** Writes the sent log before sending, so that a repeated or concurrent run sends nothing twice. */
async function sendTo(
  { table, mailer, origin }: MailContext,
  user: UserRecord,
  { topic, kind, notices }: Batch,
): Promise<void> {
  const idOf = ({ sk }: NoticeItem): string => derivedId(sk).slice(0, 12);
  const key = mailKey(user.sub, `sent#${derivedId(topic)}`);
  const sentLog = await table.get<SentLog>(key);
  const unsentNotices = notices.filter((notice) => !sentLog?.notices.includes(idOf(notice)));
  const latest = unsentNotices.at(-1);
  if (!latest || (kind.isDigest && !(await wantsDigest(table, user.sub)))) return;

  const ids = unsentNotices.map(idOf);
  const claim = await table.replace<SentLog>(sentLog, {
    ...key,
    notices: [...(sentLog?.notices.slice(-REMEMBERED_NOTICES) ?? []), ...ids],
    expiresAt: Math.ceil((Date.now() + REMEMBER_MS) / 1000),
  });
  if (!claim) throw new NotSentError('Another run is sending this.');
  try {
    await mailer?.(composeMessage(kind, latest, { user, amount: unsentNotices.length, origin }));
  } catch (error) {
    if (error instanceof NotSentError)
      await table.modify<SentLog>(key, (item = claim) => ({
        ...item,
        notices: item.notices.filter((id) => !ids.includes(id)),
      }));
    throw error;
  }
}

function ageOf({ at }: NoticeItem): number {
  return Date.now() - Date.parse(at);
}

/** Throws only for failures that should raise the alarm. Mail that SES refused is retried on the next run. */
async function sendBatch(context: MailContext, batch: Batch): Promise<void> {
  const { table } = context;
  const [first] = batch.notices;
  const errors = await runEach(
    first && context.mailer ? await findRecipients(table, batch.kind, first) : [],
    (user) => sendTo(context, user, batch),
    {
      failure: 'A mail was not sent, or its sending was not confirmed',
    },
  );
  const isFinished = (item: NoticeItem): boolean =>
    errors.length === 0 || ageOf(item) > (batch.kind.isDigest ? OVERDUE_MS : GIVE_UP_MS);
  // Another run may think that this run's claim was sent, and delete the notice. Rewriting it undoes that.
  const settle = (item: NoticeItem): Promise<unknown> =>
    isFinished(item) ? table.deleteUnchanged(item) : table.put<NoticeItem>({ ...item, triedAt: Date.now() });
  await pMap([...batch.uploadsBegun, ...batch.notices], settle, { concurrency: 16 });
  if (errors.some((error) => !(error instanceof NotSentError))) throw new Error('A mail was not confirmed.');
  if (errors.length > 0 && first && ageOf(first) > OVERDUE_MS) throw new Error('A mail has been refused for a day.');
}

/** Sends one mail at a time, which keeps to SES's rate. A large firm's digests therefore take several runs. */
export async function sendNotices(context: MailContext): Promise<void> {
  const { table } = context;
  const deadline = Date.now() + MINUTE_RUN_MS;
  const due: NoticeItem[] = [];
  async function check(notice: NoticeItem): Promise<void> {
    if (await isEventCommitted(table, notice)) due.push(notice);
    else if (ageOf(notice) > ABANDONED_MS) await table.delete(notice);
  }
  const waiting = await table.list<NoticeItem>(NOTICES);
  const unchecked = await runEach(waiting, check, { failure: 'A notice was not checked', concurrency: 8 });
  const batches = completeBatches(due, context.noticeKinds, Date.now());
  const unsent = await runEach(batches, (batch) => sendBatch(context, batch), {
    failure: 'A batch of mail failed',
    deadline,
  });
  const failures = unchecked.length + unsent.length;
  if (failures > 0) throw new Error(`Mail on ${failures} topics was not confirmed, or has been refused for a day.`);
}
