import { vendorBreachLimits } from '../../../shared/incidents/vendor-breach/limits';
import type { vendorBreachRoutes } from '../../../shared/incidents/vendor-breach/routes';
import type { VendorBreach } from '../../../shared/incidents/vendor-breach/schemas';
import { readVendorIndex } from '../../agreements/public';
import type { Handlers } from '../../lib/http/handlers';
import { sharingReads } from '../../lib/store/shared-reads';
import type { Table } from '../../lib/store/table';
import { logAtPractice } from './log-at-practice';
import { readReach } from './reach';
import { canChange, correctBreach, type FirmCall, recordBreach, withdrawBreach } from './record';
import { readVendorBreaches, type VendorBreachItem } from './store';

/** Practices and the vendor's name come only from listings that the caller may see. */
async function present(call: FirmCall, item: VendorBreachItem): Promise<VendorBreach> {
  const { sk: id, facts, version, by } = item;
  const uses = call.index.usesOf(item.listingIds);
  return {
    ...{ ...facts, id, version, by },
    vendorName: uses.find(({ name }) => name)?.name ?? 'A vendor that is no longer listed',
    canChange: canChange(call, item),
    practices: await readReach(call.table, item, uses),
  };
}

export function vendorBreachHandlers(table: Table): Handlers<typeof vendorBreachRoutes> {
  async function withVendors(context: Omit<FirmCall, 'table' | 'index'>): Promise<FirmCall> {
    return { ...context, table, index: await readVendorIndex(table, context.practices) };
  }

  return {
    'GET /api/vendor-breaches': async (context) => {
      const standing = (await readVendorBreaches(table)).filter(({ isWithdrawn }) => !isWithdrawn);
      if (standing.length === 0) return { breaches: [], totalCount: 0 };
      // Several breaches reach the same practices.
      const call = { ...(await withVendors(context)), table: sharingReads(table) };
      const visible = standing.filter(({ listingIds }) => call.index.usesOf(listingIds).length > 0).reverse();
      const { pageSize } = vendorBreachLimits;
      const shown = visible.slice((context.query.page - 1) * pageSize, context.query.page * pageSize);
      return { breaches: await Promise.all(shown.map((item) => present(call, item))), totalCount: visible.length };
    },
    'POST /api/vendor-breaches': async (context) => {
      const call = await withVendors(context);
      const { listingId, ...facts } = context.body;
      return present(call, await recordBreach(call, listingId, facts));
    },
    'PUT /api/vendor-breaches/{id}': async (context) => {
      const call = await withVendors(context);
      return present(call, await correctBreach(call, context.params.id, context.body));
    },
    'POST /api/vendor-breaches/{id}/withdraw': async (context) => {
      await withdrawBreach(await withVendors(context), context.params.id);
      return { id: context.params.id };
    },
    'POST /api/vendor-breaches/{id}/practices/{clientGroup}': async (call) => ({
      incidentId: await logAtPractice(table, call, call.params.id),
    }),
  };
}
