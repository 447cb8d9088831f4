import { agreementRoutes } from '../../shared/agreements/routes';
import { vendorRoutes } from '../../shared/agreements/vendor-routes';
import { dayIn } from '../../shared/site/calendar';
import { attachmentLink } from '../documents/public';
import { partOf } from '../lib/http/list-parts';
import { apiService, type Service } from '../lib/http/service';
import type { Mailer } from '../lib/mail/mailer';
import type { Platform } from '../lib/platform';
import { readProfile } from '../practices/public';
import { applyWaitingOutcomes } from './apply-outcome';
import { recordMailEvent } from './bounces';
import { countEarlierVendors } from './count-earlier-vendors';
import { findEdition } from './edition';
import { vendorHandlers } from './firm/handlers';
import { agreementNotFound, readLedger, requireAgreement } from './ledger';
import { sendOffer, withdrawOffer } from './offers';
import { readOverview } from './overview';
import { listAgreements, listHistory } from './present';
import { attachAgreement, strikeAgreement } from './record';
import { signedCopyResponse } from './signed-copy';

const routes = { ...agreementRoutes, ...vendorRoutes };

export function createService(platform: Platform, { mailer }: { mailer?: Mailer }): Service {
  const { table } = platform;
  const service = apiService(platform, routes, {
    'GET /api/agreements/{clientGroup}': async (context) =>
      partOf(await listAgreements(table, context), context.query.part),
    'GET /api/agreements/{clientGroup}/overview': async ({ practice, query }) =>
      partOf(await readOverview(table, practice.id), query.part),
    'GET /api/agreements/{clientGroup}/{id}/history': (context) => listHistory(table, context, context.params.id),
    'GET /api/agreements/{clientGroup}/readiness': async ({ practice }) => {
      const [{ edition, obstacle }, { timeZone }] = await Promise.all([
        findEdition(table, practice.id),
        readProfile(table, practice.id),
      ]);
      return { today: dayIn(timeZone), canMail: mailer !== undefined, edition: edition?.number, obstacle };
    },
    'POST /api/agreements/{clientGroup}/{id}/send': (context) =>
      sendOffer({ ...platform, mailer }, context, context.body),
    'POST /api/agreements/{clientGroup}/{id}/withdraw': async (context) => {
      await withdrawOffer(table, context, context.body.offerId);
      return { id: context.params.id };
    },
    'POST /api/agreements/{clientGroup}/{id}/attach': async (context) => ({
      agreementId: await attachAgreement(platform, context, context.body),
    }),
    'POST /api/agreements/{clientGroup}/{id}/{agreementId}/strike': async (context) => {
      const { agreementId } = context.params;
      await strikeAgreement(platform, context, agreementId, context.body.reason);
      return { agreementId };
    },
    'GET /api/agreements/{clientGroup}/{id}/{agreementId}/file': async (context) => {
      const { practice, params, audit } = context;
      const { file } = requireAgreement(await readLedger(table, practice.id, params.id), params.agreementId);
      if (!file) throw agreementNotFound();
      audit.about({ targets: [params.id, file.versionId] });
      return { url: await attachmentLink(platform, context, file) };
    },
    'GET /api/agreements/{clientGroup}/{id}/{agreementId}/pdf': async ({ practice, params, audit }) => {
      const agreement = requireAgreement(await readLedger(table, practice.id, params.id), params.agreementId);
      audit.about({ targets: [params.id, agreement.id] });
      return signedCopyResponse(table, practice.id, agreement);
    },
    ...vendorHandlers(table),
  });
  async function scheduled(): Promise<void> {
    await applyWaitingOutcomes(platform);
    await countEarlierVendors(table);
  }
  return { ...service, scheduled, onMailEvent: (event) => recordMailEvent(platform, event) };
}
