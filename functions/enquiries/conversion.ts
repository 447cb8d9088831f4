import type { Enquiry } from '../../shared/enquiries/routes';
import type { Item, Table } from '../lib/store/table';
import { requireEnquiry, trackEnquiries } from './inbox';

interface Conversion {
  practiceId: string;
  name: string;
}

/** `conversion` is written before the practice is made, and `clientGroup` once it is complete. */
type ConvertibleEnquiry = Enquiry & Item & { conversion?: Conversion };

export function readEnquiry(table: Table, id: string): Promise<ConvertibleEnquiry> {
  return requireEnquiry(table, id);
}

async function modifyEnquiry(
  table: Table,
  id: string,
  change: (enquiry: ConvertibleEnquiry) => ConvertibleEnquiry,
): Promise<ConvertibleEnquiry> {
  const key = await requireEnquiry(table, id);
  // Reading again answers 404 for an enquiry that was deleted meanwhile.
  return trackEnquiries(table).modify<ConvertibleEnquiry>(key, async (latest) =>
    change(latest ?? (await requireEnquiry(table, id))),
  );
}

/** Settles which practice an enquiry becomes, and returns it. The first claim wins, so there are never two. */
export async function claimConversion(table: Table, id: string, wanted: Conversion): Promise<Conversion> {
  const claimed = await modifyEnquiry(table, id, (latest) =>
    latest.conversion ? latest : { ...latest, conversion: wanted },
  );
  return claimed.conversion ?? wanted;
}

/** Gives up a claim whose practice cannot be made. */
export async function releaseConversion(table: Table, id: string): Promise<void> {
  await modifyEnquiry(table, id, (latest) => (latest.clientGroup ? latest : { ...latest, conversion: undefined }));
}

export async function finishConversion(table: Table, id: string, by: string): Promise<void> {
  await modifyEnquiry(table, id, (latest) => ({
    ...latest,
    clientGroup: latest.conversion?.practiceId,
    handled: latest.handled ?? { at: new Date().toISOString(), by },
  }));
}
