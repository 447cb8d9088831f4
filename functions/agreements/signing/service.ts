import { type OfferToSign, signingRoutes } from '../../../shared/agreements/signing-routes';
import { isBusinessAssociate } from '../../../shared/scope/public';
import { SIGNING_PAGE } from '../../../shared/site/pages';
import { withAudit } from '../../lib/audit/audit';
import { ApiError } from '../../lib/errors';
import { apiService, type Service } from '../../lib/http/service';
import { type Link, linkOpener } from '../../lib/links/links';
import type { Platform } from '../../lib/platform';
import type { Table } from '../../lib/store/table';
import { findVendor } from '../../scope/public';
import { readFrozenText } from '../frozen-text';
import { readLedger, standingOffer } from '../ledger';
import { agreementBlocks } from '../agreement-blocks';
import { signedCopyResponse } from '../signed-copy';
import { type OpenOffer, signedAgreement, signOffer } from './sign-offer';

async function findOffer(table: Table, { practice, holderId, generation }: Link): Promise<OpenOffer | undefined> {
  const [ledger, vendor] = await Promise.all([
    readLedger(table, practice, holderId),
    findVendor(table, practice, holderId),
  ]);
  const offer = vendor && isBusinessAssociate(vendor) ? standingOffer(ledger, vendor) : undefined;
  return offer?.id === generation ? { ledger, offer } : undefined;
}

async function showOffer(table: Table, open: OpenOffer): Promise<OfferToSign> {
  const { ledger, offer } = open;
  const agreement = signedAgreement(open);
  const { signing, signedOn = '' } = agreement ?? {};
  return {
    practiceName: offer.practiceName,
    vendorName: offer.vendorName,
    approvedBy: offer.approved.name || offer.approved.username,
    blocks: agreementBlocks(await readFrozenText(table, ledger.practice, offer), offer, agreement),
    signed: signing && { name: signing.signature.by.name, title: signing.title, on: signedOn },
  };
}

export function createService(platform: Platform): Service {
  const { table } = platform;
  const open = linkOpener(platform, SIGNING_PAGE, (link) => findOffer(table, link));
  return apiService(platform, signingRoutes, {
    'POST /api/signing/open': async (call) => showOffer(table, (await open(call)).holder),
    'POST /api/signing/sign': async (call) => {
      const { link, holder } = await open(call);
      if (holder.offer.isSigned) return showOffer(table, holder);
      const subject = { practice: link.practice, targets: [link.holderId] };
      const sign = (): Promise<OpenOffer> => signOffer(table, holder, link.origin, call);
      return showOffer(table, await withAudit(platform, 'agreements.sign', subject, sign, 'link'));
    },
    'POST /api/signing/pdf': async (call) => {
      const { link, holder } = await open(call);
      const agreement = signedAgreement(holder);
      if (!agreement) throw new ApiError(409, 'not_signed', 'This agreement has not been signed yet.');
      const subject = { practice: link.practice, targets: [link.holderId, agreement.id] };
      const download = (): Promise<Response> => signedCopyResponse(table, link.practice, agreement);
      return withAudit(platform, 'agreements.download', subject, download, 'link');
    },
  });
}
