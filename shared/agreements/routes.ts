import * as z from 'zod';
import { fileResponse, type Routes } from '../api/contract';
import { limits } from '../api/limits';
import { listPart } from '../api/list-parts';
import { fileChoices } from '../documents/public';
import { calendarDay, isBlank, typedLine } from '../text/typed-text';
import { agreementLimits } from './limits';
import { agreement, readiness, vendorAgreements, vendorOverview } from './schemas';

const reading = { permission: 'scope.read', practice: 'path' } as const;
const editing = { permission: 'scope.edit', practice: 'path' } as const;

const offerId = z.string().max(64);

const sending = z.object({
  vendorName: typedLine('The vendor’s name', limits.scopeLineCharacters)
    .refine((name) => !isBlank(name), 'Enter the vendor’s name.')
    .optional()
    .describe('As the agreement is to name it. By default, as it is listed'),
  email: z
    .string()
    .trim()
    .max(254)
    .check(z.email('Please enter a valid email address.'))
    .optional()
    .describe('Without it nothing is mailed, and the answer has the link'),
  offerId: offerId
    .nullable()
    .optional()
    .describe('The unsigned offer that the sender saw, or null. 409 if that changed'),
});
export type Sending = z.infer<typeof sending>;

const attaching = z.object({
  file: fileChoices.element,
  signedOn: z.iso.date('Enter the day on which it was signed.').regex(/^20/, 'Enter a day from 2000 on.'),
  endsOn: calendarDay('The end').describe('Null says that it has no end. It cannot be left out'),
});
export type Attaching = z.infer<typeof attaching>;

export const agreementRoutes = {
  'GET /api/agreements/{clientGroup}': {
    summary: 'Each business associate with its agreements, and each former one that has any',
    ...reading,
    query: listPart,
    response: z.array(vendorAgreements),
  },
  'GET /api/agreements/{clientGroup}/overview': {
    summary: 'Where each of those vendors stands, with the number of its agreements',
    ...reading,
    query: listPart,
    response: z.array(vendorOverview),
  },
  'GET /api/agreements/{clientGroup}/{id}/history': {
    summary: 'One vendor’s agreements, the latest signed first',
    ...reading,
    response: z.array(agreement),
  },
  'GET /api/agreements/{clientGroup}/readiness': {
    summary: 'Whether the practice has an agreement to send',
    ...reading,
    response: readiness,
  },
  'POST /api/agreements/{clientGroup}/{id}/send': {
    summary: 'Send the edition in force to a vendor for signature. Earlier links end',
    ...editing,
    changes: 'agreements.link',
    body: sending,
    response: z.object({ url: z.string().optional().describe('Never that of a mailed link'), expiresAt: z.string() }),
  },
  'POST /api/agreements/{clientGroup}/{id}/withdraw': {
    summary: 'End the link of an unsigned agreement',
    ...editing,
    changes: 'agreements.withdraw',
    body: z.object({ offerId }),
    response: z.object({ id: z.string() }),
  },
  'POST /api/agreements/{clientGroup}/{id}/attach': {
    summary:
      'Record a signed agreement with its file. If it is the latest, the vendor’s `baaSigned` and `baaEnds` follow',
    ...editing,
    changes: 'agreements.attach',
    body: attaching,
    response: z.object({ agreementId: z.string() }),
  },
  'POST /api/agreements/{clientGroup}/{id}/{agreementId}/strike': {
    summary: 'Mark an agreement as entered by mistake. It stays on record',
    ...editing,
    changes: 'agreements.strike',
    body: z.object({
      reason: typedLine('The reason', agreementLimits.reasonCharacters).refine(
        (reason) => !isBlank(reason),
        'Say what was wrong.',
      ),
    }),
    response: z.object({ agreementId: z.string() }),
  },
  'GET /api/agreements/{clientGroup}/{id}/{agreementId}/file': {
    summary: 'A download link for an attached agreement',
    ...reading,
    discloses: 'agreements.download',
    response: z.object({ url: z.string() }),
  },
  'GET /api/agreements/{clientGroup}/{id}/{agreementId}/pdf': {
    summary: 'An agreement that was signed by link, with its signature record',
    ...reading,
    discloses: 'agreements.download',
    response: fileResponse,
  },
} as const satisfies Routes;
