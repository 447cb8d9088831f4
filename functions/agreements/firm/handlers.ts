import { agreementLimits } from '../../../shared/agreements/limits';
import type { FirmVendor, vendorRoutes } from '../../../shared/agreements/vendor-routes';
import { hasWords, searchWords } from '../../../shared/text/search';
import { ApiError } from '../../lib/errors';
import type { Handlers } from '../../lib/http/handlers';
import { derivedId } from '../../lib/ids';
import type { Table } from '../../lib/store/table';
import { addDecision } from './decisions';
import { commonest, partsAny } from './matches';
import { proposeMatches } from './proposals';
import { readFirmVendors } from './vendors';

export function vendorHandlers(table: Table): Handlers<typeof vendorRoutes> {
  return {
    'GET /api/vendors': async ({ practices, query: { search, page, pageSize, allowPending } }) => {
      const { vendors, matches, pendingCount } = await readFirmVendors(table, practices, allowPending);
      const words = searchWords(search);
      const isFound = ({ listings }: FirmVendor): boolean => listings.some(({ name }) => hasWords(name, words));
      const found = vendors.filter(isFound);
      const proposals = proposeMatches(vendors, matches).filter((proposal) => proposal.some(isFound));
      return {
        vendors: found.slice((page - 1) * pageSize, page * pageSize),
        totalCount: found.length,
        proposals: proposals.slice(0, agreementLimits.proposalsShown),
        proposalCount: proposals.length,
        pendingCount,
      };
    },
    'POST /api/vendors/confirm': (context) => {
      const { listingIds, overridesRefusal } = context.body;
      const ids = new Set(listingIds);
      return addDecision(table, context, listingIds, ({ groupIds, refusals }) => {
        if (!overridesRefusal && refusals.some((sides) => partsAny(sides, ids)))
          throw new ApiError(409, 'edited_meanwhile', 'Someone has said that these are not the same vendor.');
        const groupId = commonest(listingIds.flatMap((id) => groupIds.get(id) ?? [])) ?? derivedId(context.requestId);
        return { kind: 'confirm', listingIds, groupId, overridesRefusal };
      });
    },
    'POST /api/vendors/separate': (context) => {
      const { listingIds } = context.body;
      return addDecision(table, context, listingIds, () => ({ kind: 'separate', listingIds }));
    },
    'POST /api/vendors/refuse': (context) => {
      const { listingIds, otherIds } = context.body;
      return addDecision(table, context, [...listingIds, ...otherIds], ({ groupIds }) => {
        const groupOf = (id: string): string => groupIds.get(id) ?? id;
        const groups = new Set(listingIds.map(groupOf));
        if (otherIds.some((id) => groups.has(groupOf(id))))
          throw new ApiError(409, 'edited_meanwhile', 'These are joined as one vendor. Separate them first.');
        return { kind: 'refuse', listingIds, otherIds };
      });
    },
  };
}
