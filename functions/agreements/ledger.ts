import type { Stamp } from '../../shared/access/stamp';
import { agreementLimits } from '../../shared/agreements/limits';
import type { Agreement, Offer } from '../../shared/agreements/schemas';
import type { BaaFacts } from '../../shared/agreements/state';
import type { Vendor } from '../../shared/scope/public';
import { ApiError } from '../lib/errors';
import type { Item, Key, Table } from '../lib/store/table';

// A ledger is one item with all of a vendor's agreements, so one conditional write signs, withdraws or strikes. A write
// that changes the agreements also gives the ledger an outcome, and puts it in the index, until the vendors' list has
// followed. Only one outcome waits at a time, so a slow request can never write an older one over a newer.

export const UNAPPLIED = 'AGREEMENTS#unapplied';

export interface StoredAgreement extends Agreement {
  /** The vendor's facts, and the agreement that they came from, before this agreement was entered. */
  displaced: { facts: BaaFacts; agreementId?: string };
}

export interface StoredOffer extends Offer {
  /** The link still opens, so that the vendor can download its copy. */
  isSigned?: true;
  /** The vendor's `addedAt` when the offer was sent. Restoring it from the trash changes that, and ends the offer. */
  vendorAddedAt?: string;
}

export interface Ledger extends Item {
  practice: string;
  vendorId: string;
  /** In the order of their entry. */
  agreements: StoredAgreement[];
  /** The newest offer. No other offer's link works. */
  offer?: StoredOffer;
  /** A change that has yet to be copied to the vendors' list, and who made it. */
  outcome?: { from: BaaFacts; to: BaaFacts; by: Stamp };
}

export function agreementKey(practiceId: string, sk: string): Key {
  return { pk: `AGREEMENTS#${practiceId}`, sk };
}

function emptyLedger(practice: string, vendorId: string): Ledger {
  return { ...agreementKey(practice, `vendor#${vendorId}`), practice, vendorId, agreements: [] };
}

export async function readLedger(table: Table, practiceId: string, vendorId: string): Promise<Ledger> {
  const empty = emptyLedger(practiceId, vendorId);
  return (await table.get<Ledger>(empty)) ?? empty;
}

export function listLedgers(table: Table, practiceId: string): Promise<Ledger[]> {
  const { pk, sk } = agreementKey(practiceId, 'vendor#');
  return table.list<Ledger>(pk, sk);
}

export function ledgerFinder(practiceId: string, ledgers: Ledger[]): (vendorId: string) => Ledger {
  const byVendor = new Map(ledgers.map((ledger) => [ledger.vendorId, ledger]));
  return (vendorId) => byVendor.get(vendorId) ?? emptyLedger(practiceId, vendorId);
}

export async function readLedgers(table: Table, practiceId: string): Promise<(vendorId: string) => Ledger> {
  return ledgerFinder(practiceId, await listLedgers(table, practiceId));
}

/** Pass a table from `trackFactWrites`, or the cached overview goes stale. */
export function modifyLedger(
  table: Table,
  practiceId: string,
  vendorId: string,
  change: (ledger: Ledger) => Ledger | Promise<Ledger>,
): Promise<Ledger> {
  const empty = emptyLedger(practiceId, vendorId);
  return table.modify<Ledger>(empty, (ledger = empty) => change(ledger));
}

export function requireAgreement({ agreements }: Ledger, agreementId: string): StoredAgreement {
  const agreement = agreements.find(({ id }) => id === agreementId);
  if (!agreement) throw agreementNotFound();
  return agreement;
}

export function agreementNotFound(): ApiError {
  return new ApiError(404, 'agreement_not_found', 'This vendor has no such agreement.');
}

export function requireRoom({ agreements }: Ledger): void {
  if (agreements.length < agreementLimits.perVendor) return;
  const message = `A vendor can have at most ${agreementLimits.perVendor} agreements on record.`;
  throw new ApiError(409, 'too_many_agreements', message);
}

/** The offer whose link works, unless it has expired. Deleting the vendor ends it for good. */
export function standingOffer({ offer }: Ledger, vendor: Vendor): StoredOffer | undefined {
  return offer?.vendorAddedAt === vendor.addedAt ? offer : undefined;
}

export function unsignedOffer(ledger: Ledger, vendor: Vendor): StoredOffer | undefined {
  const offer = standingOffer(ledger, vendor);
  return offer?.isSigned ? undefined : offer;
}
