import type { LinkOrigin } from '../../../shared/access/signature';
import type { Agreement } from '../../../shared/agreements/schemas';
import type { Signer } from '../../../shared/agreements/signing-routes';
import { AGREEMENT_TITLE, authorityStatement } from '../../../shared/agreements/words';
import { dayIn } from '../../../shared/site/calendar';
import { ApiError } from '../../lib/errors';
import { derivedId } from '../../lib/ids';
import { invalidLink } from '../../lib/links/links';
import { sign } from '../../lib/signatures/signatures';
import { trackFactWrites } from '../../lib/store/fact-writes';
import { announce } from '../../lib/store/notices';
import type { Table } from '../../lib/store/table';
import { findVendor } from '../../scope/public';
import { type Ledger, modifyLedger, type StoredOffer } from '../ledger';
import { withAgreement } from '../outcome';

export interface OpenOffer {
  ledger: Ledger;
  offer: StoredOffer;
}

/** An agreement that was signed by link has its offer's id. */
export function signedAgreement({ ledger, offer }: OpenOffer): Agreement | undefined {
  return ledger.agreements.find(({ id }) => id === offer.id);
}

/** A signature counts once the ledger names it. One that loses a race with a withdrawal is never shown. */
export async function signOffer(
  table: Table,
  { ledger: { practice, vendorId }, offer }: OpenOffer,
  origin: LinkOrigin,
  { body: { name, title }, sourceAddress }: { body: Signer; sourceAddress: string },
): Promise<OpenOffer> {
  const signature = await sign(table, {
    practice,
    subject: `agreement#${offer.id}#${derivedId(name, title)}`,
    document: { name: AGREEMENT_TITLE, sha256: offer.sha256 },
    statement: authorityStatement(offer.vendorName),
    caller: { holderId: vendorId, name, origin },
    sourceAddress,
    details: { title },
  });
  const agreement: Agreement = {
    id: offer.id,
    signedOn: dayIn(offer.timeZone, new Date(signature.by.at)),
    // The library's text lasts until the vendor's services end.
    endsOn: null,
    entered: { ...signature.by, name: `${name} (the vendor, by link)`, at: new Date().toISOString() },
    signing: { offer, signature, title },
  };
  const ledger = await modifyLedger(trackFactWrites(table, practice), practice, vendorId, async (latest) => {
    const vendor = await findVendor(table, practice, vendorId);
    if (!vendor || latest.offer?.id !== offer.id) throw invalidLink();
    if (latest.offer.isSigned) return latest;
    // The signing function may not apply the waiting outcome. The job does so within a minute.
    if (latest.outcome)
      throw new ApiError(409, 'busy', 'The practice’s record is being updated. Please sign again in a minute.');
    const signed = withAgreement({ ...latest, offer: { ...latest.offer, isSigned: true } }, vendor, agreement);
    return announce(table, signed, { kind: 'agreement-signed', practice }, { eventId: offer.id });
  });
  return { ledger, offer };
}
