import pRetry from 'p-retry';
import type { LinkOrigin } from '../../shared/access/signature';
import { stampNow } from '../../shared/access/stamps';
import type { Sending } from '../../shared/agreements/routes';
import { SIGNING_PAGE } from '../../shared/site/pages';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { RateLimiter } from '../lib/http/rate-limit';
import { derivedId } from '../lib/ids';
import { issueLink } from '../lib/links/links';
import { logFailure } from '../lib/log';
import { mailTags } from '../lib/mail/failures';
import type { Mailer, Message } from '../lib/mail/mailer';
import type { Platform } from '../lib/platform';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Table } from '../lib/store/table';
import { readText } from '../policies/public';
import { readProfile } from '../practices/public';
import { requireAssociate } from './associates';
import { findEdition } from './edition';
import { freezeText } from './frozen-text';
import { type Ledger, modifyLedger, readLedger, requireRoom, type StoredOffer, unsignedOffer } from './ledger';
import { offerMail } from './offer-mail';

type VendorContext = PracticeContext & { params: { id: string }; requestId: string };
export type MailingPlatform = Platform & { mailer: Mailer | undefined };

function changedMeanwhile(): ApiError {
  const message = 'This agreement was signed, withdrawn or sent again meanwhile. Look at it again first.';
  return new ApiError(409, 'edited_meanwhile', message);
}

/** Refuses to replace an offer that the sender has not seen. Their own offer whose mail failed can be replaced. */
function requireSeen(offer: StoredOffer | undefined, { offerId }: Sending, username: string): void {
  if (offerId === undefined || offerId === (offer?.id ?? null)) return;
  const isOwnFailure = offer?.email && !offer.isMailed && offer.sent.username === username;
  if (!isOwnFailure) throw changedMeanwhile();
}

async function countMail(platform: MailingPlatform, practiceId: string, email: string): Promise<void> {
  if (!platform.mailer) throw new ApiError(409, 'no_mail', 'This portal sends no mail. Copy the link instead.');
  const toAddress = new RateLimiter(platform, 'AGREEMENT_MAILS_TO_ADDRESS_PER_DAY', 'agreement mails to one address');
  await toAddress.use(derivedId(practiceId, email.toLowerCase()));
  await new RateLimiter(platform, 'AGREEMENT_MAILS_PER_DAY', 'agreement mails').use(derivedId(practiceId));
}

/** The offer is stored already. Until it is marked as mailed, the screen says that the mail may not have gone. */
async function mailOffer({ table, mailer }: MailingPlatform, ledger: Ledger, message: Message): Promise<void> {
  await mailer?.(message).catch((error: unknown) => {
    logFailure('An agreement was not mailed', error);
    throw new ApiError(503, 'unavailable', 'The mail may not have gone out. Try again, or copy the link instead.');
  });
  const mark = (latest: Ledger): Ledger =>
    latest.offer && latest.offer.id === ledger.offer?.id
      ? { ...latest, offer: { ...latest.offer, isMailed: true } }
      : latest;
  // An error here would make the sender mail it again.
  await pRetry(() => modifyLedger(trackFactWrites(table, ledger.practice), ledger.practice, ledger.vendorId, mark), {
    retries: 1,
    minTimeout: 200,
  }).catch((error: unknown) => logFailure('An agreement’s mail was not noted', error));
}

export async function sendOffer(
  platform: MailingPlatform,
  { practice, caller, audit, params, requestId }: VendorContext,
  sending: Sending,
): Promise<{ url?: string; expiresAt: string }> {
  const { table } = platform;
  const { email } = sending;
  if (email) audit.recordAs('agreements.mail');
  const [vendor, { edition, obstacle }, profile, before] = await Promise.all([
    requireAssociate(table, practice.id, params.id),
    findEdition(table, practice.id),
    readProfile(table, practice.id),
    readLedger(table, practice.id, params.id),
  ]);
  if (!edition) throw new ApiError(409, 'no_agreement_in_force', obstacle);
  const id = derivedId(requestId);
  const repeated = before.offer?.id === id ? before.offer : undefined;
  if (!repeated) requireSeen(unsignedOffer(before, vendor), sending, caller.username);
  await audit.begin({ targets: [vendor.id] });
  if (repeated?.isMailed) return { expiresAt: repeated.expiresAt };
  requireRoom(before);
  if (email) await countMail(platform, practice.id, email);

  const parties = { practiceName: profile.legalName || practice.name, vendorName: sending.vendorName ?? vendor.name };
  const sha256 = await freezeText(table, practice.id, parties, await readText(table, practice.id, edition.textId));
  const origin: LinkOrigin = { channel: email ? 'mail' : 'printed', by: caller.name || caller.username };
  const link = { practice: practice.id, page: SIGNING_PAGE, holderId: vendor.id, generation: id, origin } as const;
  const { url, expiresAt } = await issueLink(platform, link);
  const offer: StoredOffer = {
    ...parties,
    id,
    sha256,
    email,
    expiresAt,
    edition: edition.number,
    approved: edition.approved,
    sent: stampNow(caller),
    timeZone: profile.timeZone,
    vendorAddedAt: vendor.addedAt,
  };
  const ledger = await modifyLedger(trackFactWrites(table, practice.id), practice.id, vendor.id, (latest) => {
    if (latest.offer?.id === id) return latest;
    // A late repeat must not bring back an offer that has been signed.
    if (latest.agreements.some((each) => each.id === id)) throw changedMeanwhile();
    requireSeen(unsignedOffer(latest, vendor), sending, caller.username);
    return { ...latest, offer };
  });
  if (!email) return { url, expiresAt };
  const tags = mailTags(practice.id, { vendor: vendor.id, offer: id });
  await mailOffer(platform, ledger, { ...offerMail(email, parties.practiceName, url), tags });
  return { expiresAt };
}

export async function withdrawOffer(
  table: Table,
  { practice, audit, params }: VendorContext,
  offerId: string,
): Promise<void> {
  const vendor = await requireAssociate(table, practice.id, params.id);
  await audit.begin({ targets: [params.id] });
  const { offer } = await readLedger(table, practice.id, params.id);
  if (!offer) return;
  await modifyLedger(trackFactWrites(table, practice.id), practice.id, params.id, (ledger) => {
    if (!ledger.offer) return ledger;
    if (unsignedOffer(ledger, vendor)?.id !== offerId) throw changedMeanwhile();
    return { ...ledger, offer: undefined };
  });
}
