import type { ReactElement } from 'react';
import type { Offer } from '../../../shared/agreements/schemas';
import { ActionButton } from '../../components/action-button';
import { Byline } from '../../components/byline';
import { Notice } from '../../components/notice';
import { showToast } from '../../components/toast';
import { formatDate } from '../../lib/format';
import { api } from '../../session/api';
import type { VendorProps } from './queries';

interface OfferNoticeProps extends VendorProps {
  offer: Offer;
  /** The edition of the practice's agreement that is in force now. */
  edition: number | undefined;
  canEdit: boolean;
}

function problemOf({ email, isMailed, failure, expiresAt }: Offer): string | undefined {
  if (failure === 'bounce') return 'The mail bounced. Check the address and send it again, or copy a link.';
  if (failure === 'complaint') return 'The mail was reported as spam. Ask the vendor where to send it, or copy a link.';
  if (new Date(expiresAt) < new Date()) return 'The link expired unsigned. Send it again.';
  return email && !isMailed ? 'The mail may not have gone out. Send it again.' : undefined;
}

export function OfferNotice({ practiceId, vendor, offer, edition, canEdit }: OfferNoticeProps): ReactElement {
  const problem = problemOf(offer);
  async function withdraw(): Promise<void> {
    const call = { params: { clientGroup: practiceId, id: vendor.id }, body: { offerId: offer.id } };
    await api('POST /api/agreements/{clientGroup}/{id}/withdraw', call);
    showToast('Withdrawn. The link no longer works.');
  }
  const action = canEdit && (
    <ActionButton run={withdraw} failure="It was not withdrawn.">
      Withdraw
    </ActionButton>
  );
  return (
    <Notice tone={problem ? 'warn' : 'info'} title={problem ?? 'Waiting for their signature'} action={action}>
      <Byline by={offer.sent} action={offer.email ? `Addressed to ${offer.email}` : 'Link copied'} />.
      {!problem && ` It works until ${formatDate(offer.expiresAt)}.`}
      {offer.edition !== edition &&
        ` It is for edition ${offer.edition}, which is no longer in force. Withdraw it or send again, unless that text is to be signed.`}
    </Notice>
  );
}
