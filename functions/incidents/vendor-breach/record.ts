import type { Practices } from '../../../shared/access/permissions';
import { stampNow } from '../../../shared/access/stamps';
import { keysOf } from '../../../shared/api/keys-of';
import { vendorBreachLimits } from '../../../shared/incidents/vendor-breach/limits';
import type { VendorBreachFacts } from '../../../shared/incidents/vendor-breach/schemas';
import { officeDay } from '../../../shared/site/calendar';
import type { VendorIndex } from '../../agreements/public';
import { forbidden } from '../../lib/access/authorization';
import { ApiError, invalidField, requireVersion } from '../../lib/errors';
import type { SignedInContext } from '../../lib/http/handlers';
import type { Table } from '../../lib/store/table';
import {
  breachNotFound,
  readVendorBreaches,
  requireVendorBreach,
  VENDOR_BREACHES,
  type VendorBreachItem,
} from './store';

const ATTEMPTS = 12;

export type FirmCall = SignedInContext & { table: Table; practices: Practices; requestId: string; index: VendorIndex };

/** A consultant cannot reword what a colleague will log at other practices. */
export function canChange({ caller, practices }: FirmCall, { by }: VendorBreachItem): boolean {
  return practices === 'all' || by.username === caller.username;
}

function requirePossibleDays({ startedOn, endedOn, vendorKnewOn, learnedOn }: VendorBreachFacts): void {
  for (const [field, day] of Object.entries({ startedOn, endedOn, vendorKnewOn, learnedOn })) {
    if (day && day > officeDay()) throw invalidField(field, 'No day can be in the future.');
    if (day && day < startedOn) throw invalidField(field, 'No day can be before the first day of the breach.');
  }
}

/** A second record of one breach would give each practice a second incident. */
function requireUnrecorded(
  { vendorOf }: VendorIndex,
  others: VendorBreachItem[],
  { facts: own, listingIds }: Pick<VendorBreachItem, 'facts' | 'listingIds'>,
): void {
  const vendor = vendorOf(listingIds);
  const isSame = ({ facts, ...other }: VendorBreachItem): boolean =>
    !other.isWithdrawn &&
    facts.startedOn <= own.endedOn &&
    own.startedOn <= facts.endedOn &&
    vendorOf(other.listingIds) === vendor;
  if (others.some(isSame))
    throw new ApiError(
      409,
      'already_recorded',
      'A breach at this vendor on these days is already recorded. Use that one.',
    );
}

export async function recordBreach(
  call: FirmCall,
  listingId: string,
  facts: VendorBreachFacts,
): Promise<VendorBreachItem> {
  const { table, index, requestId } = call;
  const visible = index.usesOf([listingId]).map(({ id }) => id);
  const listingIds = [...new Set([listingId, ...visible])];
  if (!visible.includes(listingId))
    throw new ApiError(404, 'vendor_not_found', 'This vendor has been renamed. Look for it again.');
  requirePossibleDays(facts);
  // The audit record names no practice, since each one's trail would then show the others.
  await call.audit.begin({ targets: [listingId] });
  // Records are numbered, so of two that are made at once, the second sees the first.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const all = await readVendorBreaches(table);
    const repeated = all.find((item) => item.requestId === requestId);
    if (repeated) return repeated;
    requireUnrecorded(index, all, { facts, listingIds });
    if (all.length >= vendorBreachLimits.records)
      throw new ApiError(409, 'too_many_vendor_breaches', 'No more breaches at vendors can be recorded.');
    const key = { pk: VENDOR_BREACHES, sk: String(all.length + 1).padStart(8, '0') };
    const item = { ...key, facts, listingIds, version: 1, by: stampNow(call.caller), requestId };
    if (await table.replace<VendorBreachItem>(undefined, item)) return item;
  }
  throw new ApiError(409, 'busy', 'Others are changing this at the same moment. Please try again.');
}

async function requireOwn(call: FirmCall, id: string): Promise<VendorBreachItem> {
  const item = await requireVendorBreach(call.table, id);
  if (call.index.usesOf(item.listingIds).length === 0) throw breachNotFound();
  if (!canChange(call, item)) throw forbidden('Only whoever recorded this, or an admin, can change it.');
  return item;
}

export async function correctBreach(
  call: FirmCall,
  id: string,
  { version, ...facts }: VendorBreachFacts & { version?: number },
): Promise<VendorBreachItem> {
  const { table, index, audit } = call;
  const seen = await requireOwn(call, id);
  requirePossibleDays(facts);
  const others = (await readVendorBreaches(table)).filter(({ sk }) => sk !== id);
  requireUnrecorded(index, others, { ...seen, facts });
  await audit.begin({ targets: [id] });
  return table.modify<VendorBreachItem>(seen, (item = seen) => {
    if (item.isWithdrawn) throw breachNotFound();
    // Checked before the version, so that a retried request succeeds.
    if (keysOf(facts).every((name) => facts[name] === item.facts[name])) return item;
    requireVersion(version, item.version, 'record');
    return { ...item, facts, version: item.version + 1 };
  });
}

export async function withdrawBreach(call: FirmCall, id: string): Promise<void> {
  const seen = await requireOwn(call, id);
  await call.audit.begin({ targets: [id] });
  await call.table.modify<VendorBreachItem>(seen, (item = seen) => {
    if (item.isLogged)
      throw new ApiError(409, 'already_logged', 'Someone has begun to log this at a practice, so the record stays.');
    return { ...item, isWithdrawn: true };
  });
}
