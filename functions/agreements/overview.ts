import type { VendorAgreements, VendorOverview } from '../../shared/agreements/schemas';
import { readDaily } from '../lib/store/daily-cache';
import type { Table } from '../lib/store/table';
import { readProfile } from '../practices/public';
import { readAgreements } from './present';

/** Raise this when `readAgreements` or `toOverview` changes. */
const VERSION = '1';

function toOverview({ agreements, ...vendor }: VendorAgreements): VendorOverview {
  const lastSignedOn = agreements.find(({ struck }) => !struck)?.signedOn;
  return { ...vendor, agreementCount: agreements.length, lastSignedOn };
}

/** Where each vendor stands. It is cached, because a ledger holds all of a vendor's past agreements. */
export function readOverview(table: Table, practiceId: string): Promise<VendorOverview[]> {
  return readDaily(table, practiceId, {
    pk: 'SUMMARIES#agreements',
    version: VERSION,
    compute: async (shared) => {
      const [vendors, { timeZone }] = await Promise.all([
        readAgreements(shared, practiceId),
        readProfile(shared, practiceId),
      ]);
      return { value: vendors.map(toOverview), timeZone };
    },
  });
}
