import pMap from 'p-map';
import { daysInForceText } from '../../../shared/policies/days-in-force';
import type { Edition, Policy } from '../../../shared/policies/schemas';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { api } from '../../session/api';
import { type BinderPart, stampText, storedPart } from '../binder/public';

const FOLDER = '6 Policies';

export const folders = [FOLDER];

type PolicyHistory = Policy & { editions: Edition[] };

function editionLine(edition: Edition, today: string): string {
  const { number, approved, isRetirement, isOwnFile } = edition;
  const days = daysInForceText(edition, today);
  if (isRetirement) return `${days}. Signed ${stampText(approved)}`;
  return `Edition ${number}${isOwnFile ? ', the practice’s own file' : ''}. ${days}. Approved ${stampText(approved)}`;
}

function indexPart(policies: PolicyHistory[], today: string): BinderPart {
  const entries = policies.map(({ title, editions }) => {
    const lines = editions.length > 0 ? editions.map((each) => editionLine(each, today)) : ['Never approved'];
    return [title, ...lines.map((line) => `  ${line}.`)].join('\r\n');
  });
  const heading = `Editions of the policy manual, as of ${formatCalendarDay(today)}. The portal keeps the text of each.`;
  return {
    folder: FOLDER,
    name: 'editions.txt',
    about: ['Every edition of every policy, with its approval and the days on which it was in force'],
    open: () => Promise.resolve(new Blob([[heading, ...entries].join('\r\n\r\n')])),
  };
}

function manualPart(practiceId: string): BinderPart {
  return {
    folder: FOLDER,
    name: 'policy manual.pdf',
    about: ['The approved policies, with their approval record. It says which are not approved or not yet in force'],
    open: (signal) =>
      api('GET /api/policies/{clientGroup}/export', {
        params: { clientGroup: practiceId },
        query: { format: 'pdf' },
        signal,
      }),
  };
}

/** The files that the practice approved in place of a text, earlier ones included. */
function ownFileParts(practiceId: string, policies: PolicyHistory[], today: string): Promise<BinderPart[][]> {
  const editions = policies.flatMap((policy) =>
    policy.editions.filter((each) => each.isOwnFile && !each.isRetirement).map((edition) => ({ ...policy, edition })),
  );
  const partsOf = async ({ id, title, edition }: (typeof editions)[number]): Promise<BinderPart[]> => {
    const params = { clientGroup: practiceId, id };
    const { file } = await api('GET /api/policies/{clientGroup}/{id}/editions/{number}', {
      params: { ...params, number: `${edition.number}` },
    });
    const link = (signal: AbortSignal): Promise<{ url: string }> =>
      api('POST /api/policies/{clientGroup}/{id}/download', { params, body: { edition: edition.number }, signal });
    return file ? [storedPart(FOLDER, file, `${title}. ${editionLine(edition, today)}`, link)] : [];
  };
  return pMap(editions, partsOf, { concurrency: 4 });
}

export async function listParts(practiceId: string): Promise<BinderPart[]> {
  const params = { clientGroup: practiceId };
  const listed = await api('GET /api/policies/{clientGroup}', { params });
  if (listed.length === 0) return [];
  const withEditions = async (policy: Policy): Promise<PolicyHistory> => ({
    ...policy,
    editions: await api('GET /api/policies/{clientGroup}/{id}/editions', { params: { ...params, id: policy.id } }),
  });
  const [{ today }, policies] = await Promise.all([
    api('GET /api/policies/{clientGroup}/overview', { params }),
    pMap(listed, withEditions, { concurrency: 4 }),
  ]);
  return [
    ...(policies.some(({ inForce, upcoming }) => inForce ?? upcoming) ? [manualPart(practiceId)] : []),
    indexPart(policies, today),
    ...(await ownFileParts(practiceId, policies, today)).flat(),
  ];
}
