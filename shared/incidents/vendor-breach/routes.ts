import * as z from 'zod';
import type { Routes } from '../../api/contract';
import { allowPending, pendingCount } from '../../api/pending';
import { vendorBreachLimits } from './limits';
import { vendorBreach, vendorBreachFacts } from './schemas';

const forFirm = { permission: 'dashboard.read', practice: 'list' } as const;

export const vendorBreachRoutes = {
  'GET /api/vendor-breaches': {
    summary: 'The breaches at vendors of the caller’s practices, the latest recorded first',
    ...forFirm,
    query: z.object({
      page: z.coerce.number().int().min(1).max(vendorBreachLimits.records).default(1),
      pageSize: z.coerce.number().int().min(1).max(vendorBreachLimits.pageSize).default(vendorBreachLimits.pageSize),
      allowPending,
    }),
    response: z.object({
      breaches: z.array(vendorBreach),
      hasOlder: z.boolean().describe('The next page may have more'),
      pendingCount,
    }),
  },
  'POST /api/vendor-breaches': {
    summary: 'Record a vendor’s breach. One whose days overlap a recorded one gets 409',
    ...forFirm,
    changes: 'incidents.vendor.record',
    body: vendorBreachFacts.extend({
      listingId: z
        .string()
        .regex(/^[\da-f]{20}$/)
        .describe('Any of the vendor’s listings in `GET /api/vendors`'),
    }),
    status: 201,
    response: vendorBreach,
  },
  'PUT /api/vendor-breaches/{id}': {
    summary: 'Correct the record. Incidents that were logged from it stay as they are',
    ...forFirm,
    changes: 'incidents.vendor.change',
    body: vendorBreachFacts.extend({ version: z.int().optional() }),
    response: vendorBreach,
  },
  'POST /api/vendor-breaches/{id}/withdraw': {
    summary: 'Withdraw a record that nobody has logged at any practice',
    ...forFirm,
    changes: 'incidents.vendor.withdraw',
    response: z.object({ id: z.string() }),
  },
  'POST /api/vendor-breaches/{id}/practices/{clientGroup}': {
    summary: 'Give one practice its incident. Any repeat, by anyone, answers with the same one',
    permission: 'dashboard.read',
    practice: 'path',
    changes: 'incidents.add',
    response: z.object({ incidentId: z.string() }),
  },
} as const satisfies Routes;
