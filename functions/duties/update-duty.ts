import type { Duty } from '../../shared/duties/schemas';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Table } from '../lib/store/table';
import { findBuiltIn } from './built-in';
import type { DutyItem } from './items';
import { findDuty, type Plan, presentDuty, readPlan } from './plan';
import { showDuties } from './show-duties';
import { summarize } from './summaries';
import { type DutyCall, requireDuty } from './visible';

export interface LoadedDuty {
  plan: Plan;
  duty: DutyItem;
}

export async function loadDuty(table: Table, { practice, params, caller, audit }: DutyCall): Promise<LoadedDuty> {
  if (findBuiltIn(params.id)?.recordedIn)
    throw new ApiError(409, 'recorded_elsewhere', 'This duty follows its own records, and cannot be changed here.');
  const plan = await readPlan(table, practice.id);
  const duty = requireDuty(findDuty(plan, params.id), caller);
  audit.about({ targets: [duty.id] });
  return { plan, duty };
}

export async function showDuty(table: Table, call: PracticeContext, { plan, duty }: LoadedDuty): Promise<Duty> {
  const [shown] = await showDuties(table, call, plan, [summarize(duty, plan)]);
  return shown as Duty;
}

interface DutyUpdate {
  /** Throws if the change is not allowed. If it is already made, returns its argument, so that a retry succeeds. */
  edit: (duty: DutyItem) => DutyItem;
  /** Writes what the changed duty will name. It runs once the attempt is recorded. */
  prepare?: (next: DutyItem, before: DutyItem) => Promise<DutyItem>;
  /** The files or the person that the audit record names. */
  touched?: string[];
}

export async function updateDuty(
  table: Table,
  call: DutyCall,
  { plan, duty }: LoadedDuty,
  { edit, prepare, touched = [] }: DutyUpdate,
): Promise<Duty> {
  // A dry run, so that a refused change is not audited as an attempt.
  edit(duty);
  await call.audit.begin({ targets: [duty.id, ...touched] });
  const written = await trackFactWrites(table, plan.practiceId).modify<DutyItem>(duty, (stored) => {
    const before = requireDuty(presentDuty(plan, duty.id, stored), call.caller);
    const next = edit(before);
    return next === before || !prepare ? next : prepare(next, before);
  });
  return showDuty(table, call, { plan, duty: written });
}
