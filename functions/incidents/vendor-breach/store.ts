import type { Stamp } from '../../../shared/access/stamp';
import type { VendorBreachFacts } from '../../../shared/incidents/vendor-breach/schemas';
import { ApiError } from '../../lib/errors';
import { derivedId } from '../../lib/ids';
import type { Item, Table } from '../../lib/store/table';

export const VENDOR_BREACHES = 'VENDORBREACHES';

/** The firm's record of a vendor's breach, sorted by number and id. It names no practice and no vendor. */
export interface VendorBreachItem extends Item {
  facts: VendorBreachFacts;
  /** The vendor, as the listings that stood for it at the time. */
  listingIds: string[];
  version: number;
  by: Stamp;
  requestId: string;
  /** Set before any practice gets its incident. It and `isWithdrawn` exclude each other. */
  isLogged?: true;
  isWithdrawn?: true;
}

export function breachNotFound(): ApiError {
  return new ApiError(404, 'vendor_breach_not_found', 'No such breach is recorded at a vendor of these practices.');
}

/** The oldest first, with those that were withdrawn. */
export function readVendorBreaches(table: Table): Promise<VendorBreachItem[]> {
  return table.list<VendorBreachItem>(VENDOR_BREACHES);
}

/** The latest first, with those that were withdrawn. */
export async function readLatestBreaches(table: Table, limit: number): Promise<VendorBreachItem[]> {
  return (await table.listPageBackwards<VendorBreachItem>({ pk: VENDOR_BREACHES }, { from: '0', to: '9', limit }))
    .items;
}

export async function requireVendorBreach(table: Table, id: string): Promise<VendorBreachItem> {
  const item = /^\d{8}$/.test(id) && (await table.get<VendorBreachItem>({ pk: VENDOR_BREACHES, sk: id }));
  if (!item) throw breachNotFound();
  return item;
}

export async function markLogged(table: Table, seen: VendorBreachItem): Promise<void> {
  if (seen.isLogged) return;
  await table.modify<VendorBreachItem>(seen, (item = seen) => {
    if (item.isWithdrawn) throw breachNotFound();
    return item.isLogged ? item : { ...item, isLogged: true };
  });
}

/** The request id that adds a practice's incident. It is the same at every try, and differs by practice. */
export function additionIdOf({ requestId }: VendorBreachItem, practiceId: string): string {
  return derivedId(requestId, practiceId);
}

/** The incident's id, derived as `addRecord` does. */
export function incidentIdOf(item: VendorBreachItem, practiceId: string): string {
  return derivedId(additionIdOf(item, practiceId));
}
