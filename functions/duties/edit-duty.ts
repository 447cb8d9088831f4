import type { AssigneeChange } from '../../shared/access/assignee';
import { stampNow } from '../../shared/access/stamps';
import { clashingFields } from '../../shared/api/field-merge';
import { dutyLimits } from '../../shared/duties/limits';
import type { NewDuty, WordingChange } from '../../shared/duties/routes';
import type { Duty } from '../../shared/duties/schemas';
import { requireAssignee } from '../lib/access/assignees';
import { ApiError, requireNoClash } from '../lib/errors';
import { trackFactWrites } from '../lib/store/fact-writes';
import { announce, withoutNotices } from '../lib/store/notices';
import type { Table } from '../lib/store/table';
import { requireStartAhead, toRecurrence } from './change-schedule';
import { type DutyItem, dutyKey } from './items';
import { readPlan } from './plan';
import { loadDuty, showDuty, updateDuty } from './update-duty';
import type { DutyCall } from './visible';

export async function addDuty(table: Table, call: Omit<DutyCall, 'params'>, added: NewDuty): Promise<Duty> {
  const { practice, requestId: id, caller, audit } = call;
  const plan = await readPlan(table, practice.id);
  const recurrence = toRecurrence(added, plan.today);
  if (!plan.stored.some((each) => each.id === id)) {
    requireStartAhead(recurrence, plan.today);
    if (plan.stored.filter(({ wording }) => wording).length >= dutyLimits.ownDuties)
      throw new ApiError(409, 'too_many_duties', `A practice can add at most ${dutyLimits.ownDuties} duties.`);
  }
  await audit.begin({ targets: [id] });
  const duty = await trackFactWrites(table, practice.id).getOrCreate<DutyItem>({
    ...dutyKey(practice.id, id),
    practice: practice.id,
    id,
    wording: { title: added.title, instructions: added.instructions },
    schedules: [{ from: plan.today, source: 'person', by: stampNow(caller), recurrence }],
    records: {},
  });
  return showDuty(table, call, { plan, duty });
}

export async function rewordDuty(table: Table, call: DutyCall, change: WordingChange): Promise<Duty> {
  const { base = {}, ...changes } = change;
  return updateDuty(table, call, await loadDuty(table, call), {
    edit: (duty) => {
      const { wording } = duty;
      if (!wording) throw new ApiError(409, 'built_in_duty', 'Only a duty that your practice added can be reworded.');
      requireNoClash(clashingFields(wording, { changes, base }), 'duty');
      const { title = wording.title, instructions = wording.instructions } = changes;
      const isSame = title === wording.title && instructions === wording.instructions;
      return isSame ? duty : { ...duty, wording: { title, instructions } };
    },
  });
}

export async function giveDuty(table: Table, call: DutyCall, change: AssigneeChange): Promise<Duty> {
  const { assignee: sub, base = {} } = change;
  if (!sub) call.audit.recordAs('duties.give.take-back');
  const loaded = await loadDuty(table, call);
  const practice = call.practice.id;
  const assignee = sub ? await requireAssignee(table, practice, sub) : undefined;
  const person = assignee ?? loaded.duty.assignee;
  return updateDuty(table, call, loaded, {
    edit: (duty) => {
      const current = { assignee: duty.assignee?.sub ?? null };
      requireNoClash(clashingFields(current, { changes: { assignee: sub }, base }), 'duty');
      return current.assignee === sub ? duty : withoutNotices({ ...duty, assignee }, 'work-given');
    },
    prepare: async (next) =>
      sub && sub !== call.caller.sub ? announce(table, next, { kind: 'work-given', practice, sub }) : next,
    touched: person ? [person.sub] : [],
  });
}
