import type { AssigneeChange } from '../../shared/access/assignee';
import { can } from '../../shared/access/permissions';
import { clashingFields } from '../../shared/api/field-merge';
import type { Values } from '../../shared/api/registers/definition';
import { changedFields } from '../../shared/api/registers/values';
import { type CorrectiveAction, correctiveActions, type GivenAction } from '../../shared/incidents/actions';
import type { GivenWork } from '../../shared/tasks/public';
import { requireAssignee } from '../lib/access/assignees';
import { ApiError, requireNoClash } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { readRecord } from '../lib/registers/record-set';
import { trackFactWrites } from '../lib/store/fact-writes';
import { announce, withoutNotices } from '../lib/store/notices';
import type { Table } from '../lib/store/table';
import { type GivenItem, givenKey } from './action-assignees';
import { actionStore } from './actions';

type ActionCall = PracticeContext & { params: { id: string } };
type Change = Values & { version?: number };

/** A contributor has only the actions that were given to them, and not the reason why one was dropped. */
export function isVisible({ assignee, droppedBecause }: GivenAction, { caller, practice }: PracticeContext): boolean {
  return can(caller, 'corrections.do', practice.id) || (assignee?.sub === caller.sub && !droppedBecause);
}

export async function requireAction(table: Table, call: ActionCall): Promise<CorrectiveAction> {
  const [practiceId, { id }] = [call.practice.id, call.params];
  const [action, given] = await Promise.all([
    readRecord({ table, store: actionStore, practiceId }, correctiveActions, id),
    table.get<GivenItem>(givenKey(practiceId, id)),
  ]);
  if (action && isVisible({ ...action, assignee: given?.assignee }, call)) return action;
  throw new ApiError(404, 'action_not_found', 'There is no such action. It may have been given to someone else.');
}

/** The part of a change that the caller may make. A contributor records only the day and the proof. */
export async function allowedChange(table: Table, call: ActionCall, change: Change): Promise<Change> {
  if (can(call.caller, 'incidents.write', call.practice.id)) return change;
  const action = await requireAction(table, call);
  const { doneOn = action.doneOn, proof = action.proof, version = action.version, ...others } = change;
  // An older version differs because of a colleague's edit, which the register reports as a clash.
  if (version === action.version && changedFields(correctiveActions, action, { ...action, ...others }).length > 0)
    throw new ApiError(403, 'forbidden', 'You can record only when this was done, and its proof.');
  return { doneOn, proof, version };
}

export async function giveAction(table: Table, call: ActionCall, change: AssigneeChange): Promise<GivenWork> {
  const { assignee: sub, base = {} } = change;
  const [practice, { id }] = [call.practice.id, call.params];
  if (!sub) call.audit.recordAs('corrections.give.take-back');
  await requireAction(table, call);
  const assignee = sub ? await requireAssignee(table, practice, sub) : undefined;
  await call.audit.begin({ targets: sub ? [id, sub] : [id] });
  const empty = { ...givenKey(practice, id), practice };
  await trackFactWrites(table, practice).modify<GivenItem>(empty, async (given = empty) => {
    const current = { assignee: given.assignee?.sub ?? null };
    requireNoClash(clashingFields(current, { changes: { assignee: sub }, base }), 'corrective action');
    if (current.assignee === sub) return given;
    const next = withoutNotices({ ...given, assignee }, 'work-given');
    return sub && sub !== call.caller.sub ? announce(table, next, { kind: 'work-given', practice, sub }) : next;
  });
  return { assignee };
}
