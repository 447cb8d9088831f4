import { basisOf } from '../../shared/assessments/basis';
import { toFinding } from '../../shared/assessments/findings';
import type { PlanChange } from '../../shared/assessments/finding-routes';
import type { FindingRecord } from '../../shared/assessments/schemas';
import { requireAssignee } from '../lib/access/assignees';
import { forbidden } from '../lib/access/authorization';
import { type AuthorizedAssessment, isLimitedToOwn } from './access';
import { attachmentChange } from './attachment-change';
import { type ContentItem, getItem, readContents } from './contents';
import { isContinued, toOwnTask } from './own-work';
import { requirePlanEditable } from './plan-handover';
import { assessmentNotFound } from './records';
import { replan, requireNotFinalizing } from './replan';
import { type FindingItem, findingNotFound, requireFinding, saveFinding } from './save-finding';

const FIELDS_OF_MANAGERS = ['action', 'owner', 'dueDate', 'acceptedReason', 'decidedBy', 'assignee'] as const;

/** Lets a contributor change only the status, the statement and the proof of their own task. */
function requireOwnTask({ caller }: AuthorizedAssessment, { part }: ContentItem<'finding'>, change: PlanChange): void {
  if (part?.plan?.assignee?.sub !== caller.sub) throw assessmentNotFound();
  if (FIELDS_OF_MANAGERS.some((field) => change[field] !== undefined))
    throw forbidden('You can change the status of your task, and its proof.');
  if (part.plan.status === 'accepted')
    throw forbidden('The practice has accepted this risk, so there is nothing to do.');
}

export async function planFinding(
  assessment: AuthorizedAssessment,
  namedId: string,
  change: PlanChange,
): Promise<FindingRecord> {
  const { table, record } = assessment;
  const isLimited = isLimitedToOwn(assessment);
  if (isLimited && (await isContinued(assessment))) throw assessmentNotFound();
  if (isLimited) requireOwnTask(assessment, await getItem(table, record, 'finding', namedId), change);
  requireNotFinalizing(assessment);
  const { id, item: seen, ...source } = await requireFinding(assessment, namedId);
  if (source.risk?.needsAction === false) throw findingNotFound();
  await requirePlanEditable(table, record, seen);
  const stored = seen.part?.plan;
  const proof = await attachmentChange(assessment, {
    field: 'proof',
    chosen: change.proof,
    base: change.base?.proof,
    stored: stored?.proof,
  });
  // Someone who has lost access can keep a task, but cannot be given one.
  const isGiven = change.assignee && change.assignee !== stored?.assignee?.sub;
  const chosen =
    change.assignee && isGiven ? await requireAssignee(table, record.practice, change.assignee) : stored?.assignee;
  // Only a change that bears on Done is worth reading the whole assessment for.
  const bearsOnDone = change.status === 'done' || change.statement !== undefined || change.proof !== undefined;
  const checksDone = bearsOnDone && basisOf(await readContents(table, record)) !== undefined;

  const apply = (item: FindingItem): FindingItem => {
    if (isLimited) requireOwnTask(assessment, item, change);
    return replan(assessment, { seen, source, change, chosen, proof, checksDone }, item);
  };
  const saved = await saveFinding(assessment, id, seen, apply, proof);
  return isLimited ? toOwnTask(record, toFinding(id, saved, source)) : saved;
}
