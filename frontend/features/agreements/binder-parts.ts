import type { Agreement, VendorAgreements } from '../../../shared/agreements/schemas';
import { AGREEMENT_STATES, isInForce } from '../../../shared/agreements/state';
import { howSigned, signedCopyName } from '../../../shared/agreements/words';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { withoutOverrides } from '../../../shared/text/direction';
import { api } from '../../session/api';
import { type BinderPart, stampText, storedPart } from '../binder/public';
import { fetchAgreements } from './queries';

const FOLDER = '4a Business associate agreements';
const PATH = '/api/agreements/{clientGroup}/{id}/{agreementId}';

export const folders = [FOLDER];

function termText(endsOn: string | null): string {
  return endsOn ? `until ${formatCalendarDay(endsOn)}` : 'with no end date';
}

function describe({ signedOn, endsOn, entered, signing, struck }: Agreement): string {
  return [
    `Signed on ${formatCalendarDay(signedOn)}, ${termText(endsOn)}`,
    signing ? howSigned(signing.signature, signing.offer.email) : `Entered ${stampText(entered)}`,
    ...(struck ? [`STRUCK as a mistake ${stampText(struck.by)}: ${struck.reason}`] : []),
  ].join('. ');
}

function statusOf({ isFormer, state, endsOn, hasCopy }: VendorAgreements): string {
  if (isFormer) return 'No longer listed as a business associate';
  if (!isInForce(state)) return AGREEMENT_STATES[state];
  return `Signed, ${termText(endsOn)}${hasCopy ? '' : '. No copy on file'}`;
}

function summaryPart(vendors: VendorAgreements[]): BinderPart {
  const lines = vendors.flatMap((vendor) => [
    `${vendor.name}: ${statusOf(vendor)}`,
    ...vendor.agreements.map((agreement) => `    ${describe(agreement)}`),
    '',
  ]);
  return {
    folder: FOLDER,
    name: 'Business associates.txt',
    about: ['Each business associate, where its agreement stands, and every agreement on record'],
    open: () => Promise.resolve(new Blob([withoutOverrides(lines.join('\n'))])),
  };
}

/** The documents of a vendor's agreements. A struck agreement is only named in the summary. */
function documentParts(practiceId: string, { id, name, agreements }: VendorAgreements): BinderPart[] {
  return agreements.flatMap((agreement) => {
    const { file, signedOn, struck } = agreement;
    const params = { clientGroup: practiceId, id, agreementId: agreement.id };
    const about = `Agreement with ${name}. ${describe(agreement)}`;
    if (struck) return [];
    if (file) return storedPart(FOLDER, file, about, (signal) => api(`GET ${PATH}/file`, { params, signal }));
    const open: BinderPart['open'] = (signal) => api(`GET ${PATH}/pdf`, { params, signal });
    return { folder: FOLDER, name: signedCopyName(name, signedOn), about: [about], open };
  });
}

export async function listParts(practiceId: string): Promise<BinderPart[]> {
  const vendors = await fetchAgreements(practiceId);
  if (vendors.length === 0) return [];
  return [summaryPart(vendors), ...vendors.flatMap((vendor) => documentParts(practiceId, vendor))];
}
