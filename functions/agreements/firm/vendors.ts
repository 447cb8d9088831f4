import type { Practices } from '../../../shared/access/permissions';
import type { FirmVendor, Listing } from '../../../shared/agreements/vendor-routes';
import { groupBy } from '../../lib/lists';
import type { Table } from '../../lib/store/table';
import { readMatches } from './decisions';
import { readListings } from './listings';
import { commonest, joinListings, type Matches } from './matches';

export async function readFirmVendors(
  table: Table,
  practices: Practices,
  allowPending: boolean,
): Promise<{ vendors: FirmVendor[]; matches: Matches; pendingCount?: number }> {
  const [{ listings, pendingCount }, matches] = await Promise.all([
    readListings(table, practices, allowPending),
    readMatches(table),
  ]);
  return { vendors: joinListings(listings, matches), matches, pendingCount };
}

/** An entry in a practice's list of vendors. One in the trash has no `name`. */
export type VendorUse = Pick<Listing, 'id' | 'vendorId' | 'clientGroup' | 'practiceName'> & {
  name?: string;
  timeZone: string;
};

export interface VendorIndex {
  /** The vendor that most of these listings are matched to, or else the first listing. Other practices' count too. */
  vendorOf: (listingIds: string[]) => string;
  /** Where that vendor is listed among the practices, or was until it was deleted. */
  usesOf: (listingIds: string[]) => VendorUse[];
  /** With `allowPending`, the practices that are not read yet. The index is empty meanwhile. */
  pendingCount?: number;
}

export async function readVendorIndex(table: Table, practices: Practices, allowPending = false): Promise<VendorIndex> {
  const [{ listings, deleted, pendingCount }, { groupIds }] = await Promise.all([
    readListings(table, practices, allowPending),
    readMatches(table),
  ]);
  const groupOf = (id: string): string => groupIds.get(id) ?? id;
  const groups = groupBy([...listings, ...deleted], ({ id }) => groupOf(id));
  const vendorOf = (listingIds: string[]): string =>
    commonest(listingIds.flatMap((id) => groupIds.get(id) ?? [])) ?? listingIds[0] ?? '';
  return { vendorOf, usesOf: (listingIds) => groups.get(vendorOf(listingIds)) ?? [], pendingCount };
}
