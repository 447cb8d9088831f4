import { can } from '../../shared/access/permissions';
import { isByFirm } from '../../shared/access/stamps';
import type { PlanFields } from '../../shared/assessments/plan-fields';
import type { PlanChange } from '../../shared/assessments/finding-routes';
import type { Acceptance, Plan } from '../../shared/assessments/schemas';
import { isBlank } from '../../shared/text/typed-text';
import { forbidden } from '../lib/access/authorization';
import { invalidField } from '../lib/errors';
import type { AuthorizedAssessment } from './access';

/** Who accepted a risk, after a change to its plan. A new reason is a new decision, and needs the same permission. */
export function acceptanceAfter(
  { caller, record, by }: AuthorizedAssessment,
  earlier: Plan,
  next: PlanFields,
  change: PlanChange,
  entryIds: string[] | undefined,
): Acceptance | undefined {
  if (next.status !== 'accepted') return undefined;
  const isSameDecision =
    earlier.status === 'accepted' &&
    next.acceptedReason === earlier.acceptedReason &&
    (!isByFirm(by) || next.decidedBy === (earlier.acceptance?.decidedBy ?? ''));
  if (isSameDecision) return earlier.acceptance;
  if (!can(caller, 'risks.accept', record.practice))
    throw forbidden('Only an owner of the practice can accept a risk, or change why it is accepted.');
  if (isBlank(next.acceptedReason)) throw invalidField('acceptedReason', 'Give a reason for accepting this risk.');
  if (!isByFirm(by)) return { decidedBy: by.name || by.username, by, entryIds };
  if (!change.decidedBy || isBlank(change.decidedBy))
    throw invalidField('decidedBy', 'Say who at the practice decided to accept this risk.');
  return { decidedBy: change.decidedBy, by, entryIds };
}
