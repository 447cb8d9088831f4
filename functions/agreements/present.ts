import type { Agreement, Standing, VendorAgreements } from '../../shared/agreements/schemas';
import { type BaaFacts, stateOn } from '../../shared/agreements/state';
import { isBusinessAssociate } from '../../shared/scope/public';
import { dayIn } from '../../shared/site/calendar';
import { restrictedMask } from '../documents/public';
import type { PracticeContext } from '../lib/http/handlers';
import type { Table } from '../lib/store/table';
import { readProfile } from '../practices/public';
import { findVendors, readScope } from '../scope/public';
import { requireVendor } from './associates';
import { ledgerFinder, listLedgers, readLedger, unsignedOffer } from './ledger';
import { agreesWith, hasCopy, latestAgreement, latestFirst, presentFacts } from './outcome';

export function standingOn(facts: BaaFacts, isOnFile: boolean, day: string): Standing {
  const endsOn = (facts.baaSigned === 'yes' && facts.baaEnds) || null;
  return { state: stateOn(facts, day), endsOn, hasCopy: isOnFile };
}

/** Each business associate, and each former one that has agreements. File names are not masked. */
export async function readAgreements(table: Table, practiceId: string): Promise<VendorAgreements[]> {
  // The vendors are read after the ledgers, so that an outcome which has left the index is in them.
  const [ledgers, { timeZone }] = await Promise.all([listLedgers(table, practiceId), readProfile(table, practiceId)]);
  const { vendors: listed } = await readScope(table, practiceId);
  const unlisted = ledgers.map(({ vendorId }) => vendorId).filter((id) => !listed.some((vendor) => vendor.id === id));
  const trashed = await findVendors(table, practiceId, unlisted);
  const ledgerOf = ledgerFinder(practiceId, ledgers);
  const today = dayIn(timeZone);
  return [...listed, ...trashed].flatMap((vendor, index) => {
    const { id, name, service } = vendor;
    const ledger = ledgerOf(id);
    const isFormer = index >= listed.length || !isBusinessAssociate(vendor);
    if (isFormer && ledger.agreements.length === 0) return [];
    const [facts, latest] = [presentFacts(ledger, vendor), latestAgreement(ledger)];
    return {
      ...standingOn(facts, hasCopy(ledger, facts), today),
      id,
      name,
      service,
      isFormer,
      isEditedSince: latest !== undefined && !agreesWith(facts, latest),
      offer: isFormer ? undefined : unsignedOffer(ledger, vendor),
      agreements: latestFirst(ledger.agreements),
    };
  });
}

/** Gives a function that masks the file of any of these agreements, if the caller may not see it. */
async function readMask(
  table: Table,
  { practice, caller }: PracticeContext,
  agreements: Agreement[],
): Promise<(agreement: Agreement) => Agreement> {
  const files = agreements.flatMap(({ file }) => file ?? []);
  const mask = await restrictedMask(table, practice.id, caller, files);
  return (agreement) => ({ ...agreement, file: agreement.file && mask(agreement.file) });
}

export async function listAgreements(table: Table, context: PracticeContext): Promise<VendorAgreements[]> {
  const vendors = await readAgreements(table, context.practice.id);
  const all = vendors.flatMap(({ agreements }) => agreements);
  const mask = await readMask(table, context, all);
  return vendors.map((vendor) => ({ ...vendor, agreements: vendor.agreements.map(mask) }));
}

export async function listHistory(table: Table, context: PracticeContext, vendorId: string): Promise<Agreement[]> {
  const { agreements } = await readLedger(table, context.practice.id, vendorId);
  // A deleted vendor's agreements stay on record.
  if (agreements.length === 0) await requireVendor(table, context.practice.id, vendorId);
  return latestFirst(agreements).map(await readMask(table, context, agreements));
}
