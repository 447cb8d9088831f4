import { isDeepStrictEqual } from 'node:util';
import type { Assignee } from '../../shared/access/assignee';
import { clashingFields } from '../../shared/api/field-merge';
import { entryIdsOf } from '../../shared/assessments/basis';
import { type Finding, planOf } from '../../shared/assessments/findings';
import { planFieldsOf } from '../../shared/assessments/plan-fields';
import type { PlanChange } from '../../shared/assessments/finding-routes';
import { ApiError, requireNoClash, requireVersion } from '../lib/errors';
import { acceptanceAfter } from './acceptance';
import type { AuthorizedAssessment } from './access';
import type { AttachmentChange } from './attachment-change';
import { completionAfter } from './completion';
import type { ContentItem } from './contents';
import { planBeingHandedOver } from './plan-handover';
import { applyChange, type FindingItem } from './save-finding';

function reportBeingMade(): ApiError {
  return new ApiError(409, 'finalizing', 'The report is being made. The plan can be changed again in a few minutes.');
}

export function requireNotFinalizing({ record }: AuthorizedAssessment): void {
  if (record.stage === 'finalizing') throw reportBeingMade();
}

/** Refuses a write to a plan that was signed or handed over after this request had read it. */
export function requireNotOvertaken({ record }: AuthorizedAssessment, seen: ContentItem, item: ContentItem): void {
  if (item.sealed && !record.signing) throw reportBeingMade();
  if (item.handover?.attempt !== seen.handover?.attempt) throw planBeingHandedOver();
}

export interface PlanEdit {
  seen: ContentItem<'finding'>;
  source: Pick<Finding, 'question' | 'risk'>;
  change: PlanChange;
  /** The person whom `change` names. */
  chosen: Assignee | undefined;
  proof?: AttachmentChange;
  /** Whether Done needs proof or a statement, as in a risk analysis. */
  checksDone: boolean;
}

/** A finding's item with an edit to its plan, or the same item if that changes nothing. */
export function replan(assessment: AuthorizedAssessment, edit: PlanEdit, item: FindingItem): FindingItem {
  const { seen, source, change, chosen, proof, checksDone } = edit;
  requireNotOvertaken(assessment, seen, item);
  const earlier = planOf(source, item.part);
  const current = planFieldsOf(earlier);
  requireNoClash(clashingFields(current, { changes: change, base: change.base ?? {} }), 'plan');
  const next = applyChange(current, { ...change, proof: proof?.applyTo(current.proof) });
  const { action, owner, dueDate, status, acceptedReason } = next;
  const members = source.risk && entryIdsOf(source.risk);
  const plan = {
    ...{ action, owner, dueDate, status, acceptedReason, proof: next.proof, by: assessment.by },
    statement: next.statement || undefined,
    acceptance: acceptanceAfter(assessment, earlier, next, change, members),
    assignee: next.assignee === current.assignee ? earlier.assignee : next.assignee ? chosen : undefined,
    completion: checksDone ? completionAfter(assessment, { earlier, next, change }, source.risk) : earlier.completion,
    sentBack: status === 'done' || status === 'accepted' ? undefined : earlier.sentBack,
  };
  if (isDeepStrictEqual(planFieldsOf(plan), current) && plan.completion === earlier.completion) return item;
  requireVersion(change.baseVersion, item.part.version, 'finding');
  const entryIds = members?.length ? members : item.part.entryIds;
  const stored = status === 'done' ? plan : { ...plan, completion: undefined };
  return { ...item, part: { ...item.part, entryIds, plan: stored } };
}
