import { includesPractice, type Practices } from '../../../shared/access/permissions';
import type { BaaFacts } from '../../../shared/agreements/state';
import type { Listing } from '../../../shared/agreements/vendor-routes';
import { isBusinessAssociate } from '../../../shared/scope/public';
import { dayIn } from '../../../shared/site/calendar';
import { findPractices, type GroupRecord, practiceName } from '../../lib/access/directory';
import { derivedId } from '../../lib/ids';
import { FACT_SUMMARIES } from '../../lib/store/fact-writes';
import { listInTime } from '../../lib/store/in-time';
import { readSummary, type SummaryCache, writeState } from '../../lib/store/summaries';
import type { Item, Table } from '../../lib/store/table';
import { practicesToRead, readByPractice } from '../../lib/tasks/figures';
import { readProfile } from '../../practices/public';
import { readVendors } from '../../scope/public';
import { readLedgers, unsignedOffer } from '../ledger';
import { hasCopy, presentFacts } from '../outcome';
import { standingOn } from '../present';
import { nameWords } from './names';

export const VENDOR_SUMMARIES = 'SUMMARIES#vendors';
/** Raise this when `summarize` changes. */
const VERSION = 3;

type CachedListing = Pick<Listing, 'id' | 'vendorId' | 'name' | 'service' | 'isBusinessAssociate' | 'hasCopy'> &
  BaaFacts & { offerExpiresAt?: string };

interface VendorSummary {
  timeZone: string;
  listings: CachedListing[];
  deleted: Pick<Listing, 'id' | 'vendorId'>[];
}

/** The practice's time zone, cached because the firm's lists need it for hundreds of practices. */
interface Zoned {
  timeZone: string;
}

/** A vendor in a practice's trash. It keeps its match, and has no name here. */
type DeletedListing = Pick<Listing, 'id' | 'vendorId' | 'clientGroup' | 'practiceName'>;

interface Listings {
  listings: (Listing & Zoned)[];
  deleted: (DeletedListing & Zoned)[];
  /** With `allowPending`, the practices that are not read yet. A vendor's figures span practices, so nothing is listed meanwhile. */
  pendingCount?: number;
}

/** The id includes the vendor's name, so renaming an entry to another company ends its match. */
function listingId(practiceId: string, { id, name }: { id: string; name: string }): string {
  return derivedId(practiceId, id, nameWords(name).join('')).slice(0, 20);
}

async function summarize(table: Table, practiceId: string): Promise<VendorSummary> {
  const [ledgerOf, { timeZone }] = await Promise.all([readLedgers(table, practiceId), readProfile(table, practiceId)]);
  const { listed, trashed } = await readVendors(table, practiceId);
  const listings = listed.map((vendor): CachedListing => {
    const { id: vendorId, name, service } = vendor;
    const ledger = ledgerOf(vendorId);
    const [facts, offer] = [presentFacts(ledger, vendor), unsignedOffer(ledger, vendor)];
    return {
      ...facts,
      id: listingId(practiceId, vendor),
      vendorId,
      name,
      service,
      isBusinessAssociate: isBusinessAssociate(vendor),
      hasCopy: hasCopy(ledger, facts),
      offerExpiresAt: offer?.failure ? undefined : offer?.expiresAt,
    };
  });
  const deleted = trashed.map((vendor) => ({ id: listingId(practiceId, vendor), vendorId: vendor.id }));
  return { timeZone, listings, deleted };
}

/** The vendors of those of `practices` that are active. Only a practice whose facts have changed is read again. */
export async function readListings(table: Table, practices: Practices, allowPending = false): Promise<Listings> {
  const read = practicesToRead(practices);
  const byPractice = async <Stored extends Item>(pk: string): Promise<Map<string, Stored>> =>
    new Map((await readByPractice<Stored>(table, pk, read)).map((item) => [item.sk, item]));
  const [groups, facts, caches] = await Promise.all([
    findPractices(table, read),
    byPractice<SummaryCache>(FACT_SUMMARIES),
    byPractice<SummaryCache<VendorSummary>>(VENDOR_SUMMARIES),
  ]);
  const now = new Date().toISOString();

  async function listingsOf(
    { practice, group }: { practice: string; group: GroupRecord },
    reader: Table,
  ): Promise<Listings> {
    const factCache = facts.get(practice);
    const state = `${VERSION}/${factCache ? await writeState(table, factCache) : 'unwritten'}`;
    const cache = caches.get(practice) ?? { pk: VENDOR_SUMMARIES, sk: practice, practice };
    const { timeZone, listings, deleted } = await readSummary(table, cache, state, () => summarize(reader, practice));
    const today = dayIn(timeZone);
    const where = { clientGroup: practice, practiceName: practiceName(group) || practice, timeZone };
    const present = listings.map(({ baaSigned, baaEnds, offerExpiresAt = '', ...listing }) => ({
      ...listing,
      ...standingOn({ baaSigned, baaEnds }, listing.hasCopy, today),
      ...where,
      today,
      isAwaitingSignature: offerExpiresAt > now,
    }));
    return { listings: present, deleted: deleted.map((listing) => ({ ...listing, ...where })) };
  }
  const visible = [...groups].flatMap(([practice, group]) =>
    !group.archivedAt && includesPractice(practices, practice) ? { practice, group } : [],
  );
  const { results, pendingCount } = await listInTime(table, visible, listingsOf, { allowPending, concurrency: 16 });
  if (pendingCount) return { listings: [], deleted: [], pendingCount };
  return { listings: results.flatMap((each) => each.listings), deleted: results.flatMap((each) => each.deleted) };
}
