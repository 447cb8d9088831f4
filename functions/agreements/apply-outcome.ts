import { withAudit } from '../lib/audit/audit';
import { ApiError } from '../lib/errors';
import type { Platform } from '../lib/platform';
import { MINUTE_RUN_MS, runEach } from '../lib/run-each';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Table } from '../lib/store/table';
import { findVendor, trySaveVendor } from '../scope/public';
import { type Ledger, modifyLedger, readLedger, UNAPPLIED } from './ledger';
import { presentFacts } from './outcome';

const ATTEMPTS = 12;

/** Copies a ledger's outcome to the vendors' list, then clears it from the ledger. Safe to interrupt. */
async function applyOutcome(table: Table, practiceId: string, vendorId: string): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // The vendor is read first, so that the save fails if someone else has applied this outcome since.
    const vendor = await findVendor(table, practiceId, vendorId);
    const ledger = await readLedger(table, practiceId, vendorId);
    if (!ledger.outcome) return;
    const followed = vendor && { ...vendor, ...presentFacts(ledger, vendor) };
    if (followed && !(await trySaveVendor(table, practiceId, followed, ledger.outcome.by))) continue;
    const applied = { ...ledger, outcome: undefined, gsi1pk: undefined, gsi1sk: undefined };
    if (await trackFactWrites(table, practiceId).replace(ledger, applied)) return;
  }
  throw new ApiError(409, 'busy', 'Others are changing this at the same moment. Please try again.');
}

/** Changes a vendor's agreements, and makes the vendors' list follow. `change` gets a ledger with no outcome waiting. */
export async function changeAgreements(
  table: Table,
  practiceId: string,
  vendorId: string,
  change: (ledger: Ledger) => Promise<Ledger>,
): Promise<void> {
  await modifyLedger(trackFactWrites(table, practiceId), practiceId, vendorId, async (ledger) => {
    if (!ledger.outcome) return change(ledger);
    await applyOutcome(table, practiceId, vendorId);
    // `applyOutcome` has rewritten the ledger, so writing this stale copy fails and `modify` starts again.
    return { ...ledger };
  });
  await applyOutcome(table, practiceId, vendorId);
}

/** Applies the outcomes that still wait: signings by link, and requests that broke off. */
export async function applyWaitingOutcomes(platform: Platform): Promise<void> {
  const { table } = platform;
  const apply = ({ practice, vendorId }: Ledger): Promise<void> =>
    withAudit(platform, 'scope.change', { practice, targets: [vendorId] }, () =>
      applyOutcome(table, practice, vendorId),
    );
  const errors = await runEach(await table.listIndexed<Ledger>(UNAPPLIED, '0', '9'), apply, {
    failure: 'A vendor’s entry did not follow its agreement',
    concurrency: 8,
    deadline: Date.now() + MINUTE_RUN_MS,
  });
  if (errors.length > 0) throw new AggregateError(errors, 'Some vendors’ entries did not follow their agreements.');
}
