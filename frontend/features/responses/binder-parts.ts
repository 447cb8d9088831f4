import pMap from 'p-map';
import type { KeptPackage, ResponseDetail, Sending } from '../../../shared/responses/schemas';
import { responseTitle } from '../../../shared/responses/words';
import { api } from '../../session/api';
import { type BinderPart, stampText, storedPart } from '../binder/public';
import { fileLink } from './queries';
import { packageName } from './save-package';
import { sendingText } from './words';

const FOLDER = '9a Responses to regulators';

export const folders = [FOLDER];

function describe(sending: Sending): string {
  const { note, entered, struck } = sending;
  const facts = [sendingText(sending), note, `Entered ${stampText(entered)}`];
  return [...facts, struck && `STRUCK as a mistake ${stampText(struck)}: ${struck.reason}`].filter(Boolean).join('. ');
}

function packageParts(response: ResponseDetail, kept: KeptPackage): BinderPart[] {
  const sendings = response.sendings.filter(({ packageId }) => packageId === kept.id);
  const title = responseTitle(response);
  const zip = { ...kept, fileName: packageName(response, kept), versionId: kept.id, lastModified: kept.saved.at };
  const history = sendings.length > 0 ? sendings.map(describe) : ['Not recorded as sent'];
  const part = (file: Parameters<typeof storedPart>[1], about: string): BinderPart =>
    storedPart(FOLDER, file, about, (signal) => fileLink(response, file.versionId, signal));
  return [
    part({ ...zip, isRestricted: false }, [`${title}, saved ${stampText(kept.saved)}`, ...history].join('; ')),
    ...sendings.flatMap((each) =>
      each.struck ? [] : each.proof.map((file) => part(file, `${title}. Proof. ${sendingText(each)}`)),
    ),
  ];
}

/** The packages that were kept, with how each was sent. A draft is no record, and is left out. */
export async function listParts(practiceId: string): Promise<BinderPart[]> {
  const listed = await api('GET /api/responses/{clientGroup}', { params: { clientGroup: practiceId } });
  const responses = await pMap(
    listed.filter(({ packageCount }) => packageCount > 0),
    (params) => api('GET /api/responses/{clientGroup}/{id}', { params }),
    { concurrency: 4 },
  );
  return responses.flatMap((response) => response.packages.flatMap((kept) => packageParts(response, kept)));
}
