import { type Ledger, modifyLedger, readLedger } from '../../../functions/agreements/ledger';
import type { StoredAuditRecord } from '../../../functions/lib/audit/records';
import { trackFactWrites } from '../../../functions/lib/store/fact-writes';
import type { Table } from '../../../functions/lib/store/table';
import { readMailSettings, saveMailSettings } from '../../../functions/workforce/mail/settings';
import { revokeLinks } from '../../../functions/workforce/personal-links';
import { findPerson } from '../../../functions/workforce/roster';
import type { AuditAction } from '../../../shared/features';
import { formatCount } from '../../../shared/text/format';
import type { Operator } from '../operator';
import { isAction } from './access-history';
import type { Report } from './report';

/** An audit record does not name the changed fields, so any of these may be a leaving or a new address. */
const ROSTER_CHANGES: AuditAction[] = ['workforce.change', 'workforce.delete', 'workforce.import', 'workforce.rehire'];
const OFFER_CHANGES: AuditAction[] = ['agreements.withdraw', 'agreements.mail', 'agreements.link', 'scope.delete'];

function targetsOf(changes: StoredAuditRecord[], actions: AuditAction[]): Set<string> {
  return new Set(changes.flatMap(({ action, targets = [] }) => (isAction(action, ...actions) ? targets : [])));
}

async function endStaffLinks(table: Table, practice: string, changes: StoredAuditRecord[]): Promise<string[]> {
  let count = 0;
  for (const id of targetsOf(changes, [...ROSTER_CHANGES, 'workforce.revoke-links'])) {
    if (!(await findPerson(table, practice, id))) continue;
    await revokeLinks(table, practice, id);
    count++;
  }
  return count > 0 ? [`the personal links of ${formatCount(count, 'person')} are revoked`] : [];
}

/** Stops automatic mail, which could send a new link to someone who has left or who complained. */
async function stopStaffMail(table: Table, practice: string, changes: StoredAuditRecord[]): Promise<string[]> {
  const isInDoubt =
    targetsOf(changes, ROSTER_CHANGES).size > 0 ||
    changes.some(({ action }) => isAction(action, 'workforce.mail-settings', 'workforce.bounce'));
  const { isAutomatic, startedAt } = await readMailSettings(table, practice);
  if (!isInDoubt || !isAutomatic || !startedAt) return [];
  await saveMailSettings(table, practice, { isAutomatic: false, changed: undefined });
  return ['automatic mail to staff is stopped, until someone has checked the roster and resumes it'];
}

const hasUnsignedOffer = ({ offer }: Ledger): boolean => offer !== undefined && !offer.isSigned;

async function withdrawOffers(table: Table, practice: string, changes: StoredAuditRecord[]): Promise<string[]> {
  let count = 0;
  for (const vendorId of targetsOf(changes, OFFER_CHANGES)) {
    if (!hasUnsignedOffer(await readLedger(table, practice, vendorId))) continue;
    await modifyLedger(trackFactWrites(table, practice), practice, vendorId, (ledger) =>
      hasUnsignedOffer(ledger) ? { ...ledger, offer: undefined } : ledger,
    );
    count++;
  }
  return count > 0 ? [`${formatCount(count, 'unsigned agreement is', 'unsigned agreements are')} withdrawn`] : [];
}

/** A restore brings back links that had stopped working. This ends each one that may have. */
export async function endLinks({ table }: Operator, gap: StoredAuditRecord[], report: Report): Promise<void> {
  const changes = gap.filter(({ outcome }) => outcome !== 'refused');
  for (const practice of new Set(changes.flatMap((change) => change.practice ?? []))) {
    const own = changes.filter((change) => change.practice === practice);
    for (const step of [endStaffLinks, stopStaffMail, withdrawOffers])
      for (const message of await step(table, practice, own)) report.done(`${practice}: ${message}.`);
  }
}
