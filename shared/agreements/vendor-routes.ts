import * as z from 'zod';
import type { Routes } from '../api/contract';
import { limits } from '../api/limits';
import { allowPending, pendingCount } from '../api/pending';
import { agreementLimits } from './limits';
import { standing } from './schemas';

const forFirm = { permission: 'dashboard.read', practice: 'list' } as const;

/** One entry in one practice's list of vendors. */
const listing = z.object({
  id: z.string().describe('It changes if the entry is given a different name'),
  clientGroup: z.string(),
  practiceName: z.string(),
  vendorId: z.string(),
  name: z.string(),
  service: z.string(),
  isBusinessAssociate: z.boolean(),
  ...standing.shape,
  today: z.string().describe('yyyy-MM-dd, at the practice'),
  isAwaitingSignature: z.boolean(),
});
export type Listing = z.infer<typeof listing>;

const firmVendor = z.object({
  id: z.string().describe('That of one of its listings'),
  name: z.string().describe('Its commonest spelling'),
  listings: z.array(listing).describe('One, or several that were confirmed as the same'),
});
export type FirmVendor = z.infer<typeof firmVendor>;

function listingIds(least: number): z.ZodArray<z.ZodString> {
  return z
    .array(z.string().regex(/^[\da-f]{20}$/))
    .min(least)
    .max(agreementLimits.listingsPerDecision);
}

const decided = z.object({ listings: z.number() });

export const vendorRoutes = {
  'GET /api/vendors': {
    summary: 'The vendors of the active practices that the caller may see, the most widely used first',
    ...forFirm,
    query: z.object({
      search: z.string().max(limits.scopeLineCharacters).default(''),
      page: z.coerce.number().int().min(1).default(1),
      pageSize: z.coerce.number().int().min(1).max(100).default(25),
      allowPending,
    }),
    response: z.object({
      vendors: z.array(firmVendor),
      totalCount: z.number(),
      proposals: z.array(z.array(firmVendor)).describe('The largest few sets of vendors that look alike'),
      proposalCount: z.number(),
      pendingCount,
    }),
  },
  'POST /api/vendors/confirm': {
    summary: 'Join listings as one vendor',
    ...forFirm,
    changes: 'vendors.confirm',
    body: z.object({
      listingIds: listingIds(2),
      overridesRefusal: z
        .boolean()
        .default(false)
        .describe('Without it, listings that were refused as a match get 409'),
    }),
    response: decided,
  },
  'POST /api/vendors/separate': {
    summary: 'Undo the joining of listings. They may be proposed again',
    ...forFirm,
    changes: 'vendors.separate',
    body: z.object({ listingIds: listingIds(1) }),
    response: decided,
  },
  'POST /api/vendors/refuse': {
    summary: 'Say that these listings are not the same vendor as the others. That match is not proposed again',
    ...forFirm,
    changes: 'vendors.refuse',
    body: z.object({ listingIds: listingIds(1), otherIds: listingIds(1) }),
    response: decided,
  },
} as const satisfies Routes;
