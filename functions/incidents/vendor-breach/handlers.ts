import type { vendorBreachRoutes } from '../../../shared/incidents/vendor-breach/routes';
import type { VendorBreach } from '../../../shared/incidents/vendor-breach/schemas';
import { readVendorIndex } from '../../agreements/public';
import type { Handlers } from '../../lib/http/handlers';
import { sharingReads } from '../../lib/store/shared-reads';
import type { Table } from '../../lib/store/table';
import { logAtPractice } from './log-at-practice';
import { readReach } from './reach';
import { canChange, correctBreach, type FirmCall, recordBreach, withdrawBreach } from './record';
import { readLatestBreaches, readVendorBreaches, type VendorBreachItem } from './store';

/** Practices and the vendor's name come only from listings that the caller may see. */
async function present(call: FirmCall, item: VendorBreachItem): Promise<VendorBreach> {
  const { sk: id, facts, version, by } = item;
  const uses = call.index.usesOf(item.listingIds);
  return {
    ...{ ...facts, id, version, by },
    vendorName: uses.find(({ name }) => name)?.name ?? 'A vendor that is no longer listed',
    canChange: canChange(call, item),
    isLogged: item.isLogged ?? false,
    practices: await readReach(call.table, item, uses),
  };
}

/** The latest `count` records that the caller sees. If `latest` has too few of those, all are read. */
async function keepVisible(
  { table, index }: FirmCall,
  latest: VendorBreachItem[],
  count: number,
): Promise<{ visible: VendorBreachItem[]; hasOlder: boolean }> {
  const isVisible = ({ isWithdrawn, listingIds }: VendorBreachItem): boolean =>
    !isWithdrawn && index.usesOf(listingIds).length > 0;
  // Records are numbered from 1, so the last that was read tells whether there are more.
  const hasOlder = Number(latest.at(-1)?.sk) > 1;
  const visible = latest.filter(isVisible);
  if (!hasOlder || visible.length === count) return { visible, hasOlder };
  const all = (await readVendorBreaches(table)).reverse().filter(isVisible);
  return { visible: all.slice(0, count), hasOlder: all.length > count };
}

export function vendorBreachHandlers(table: Table): Handlers<typeof vendorBreachRoutes> {
  async function withVendors(context: Omit<FirmCall, 'table' | 'index'>): Promise<FirmCall> {
    return { ...context, table, index: await readVendorIndex(table, context.practices) };
  }

  return {
    'GET /api/vendor-breaches': async (context) => {
      const { page, pageSize, allowPending } = context.query;
      const latest = await readLatestBreaches(table, page * pageSize);
      if (latest.length === 0) return { breaches: [], hasOlder: false };
      const index = await readVendorIndex(table, context.practices, allowPending);
      if (index.pendingCount) return { breaches: [], hasOlder: false, pendingCount: index.pendingCount };
      // Several breaches reach the same practices.
      const call = { ...context, index, table: sharingReads(table) };
      const { visible, hasOlder } = await keepVisible(call, latest, page * pageSize);
      const shown = visible.slice((page - 1) * pageSize);
      return { breaches: await Promise.all(shown.map((item) => present(call, item))), hasOlder };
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
