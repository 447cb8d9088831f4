import { can } from '../../shared/access/permissions';
import type { Caller } from '../lib/access/authentication';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import type { Table } from '../lib/store/table';
import type { DutyItem } from './items';
import { dutiesOf, type Plan, readPlan } from './plan';
import { type LinkedDuty, readLinkedDuties } from './recorded-elsewhere';

export type DutyCall = PracticeContext & { params: { id: string }; requestId: string };

/** A contributor has only the duties that were given to them. */
function isVisible({ practice, assignee }: DutyItem, caller: Caller): boolean {
  return assignee?.sub === caller.sub || can(caller, 'duties.read', practice);
}

export function requireDuty(duty: DutyItem | undefined, caller: Caller): DutyItem {
  if (duty && isVisible(duty, caller)) return duty;
  throw new ApiError(404, 'duty_not_found', 'There is no such duty. It may have been given to someone else.');
}

export interface VisibleDuties {
  plan: Plan;
  duties: DutyItem[];
  linked: LinkedDuty[];
}

export async function readVisible(table: Table, { caller, practice }: PracticeContext): Promise<VisibleDuties> {
  const present = await readPlan(table, practice.id);
  // An archived practice can record nothing, so it misses nothing more.
  const plan = { ...present, today: present.archivedOn ?? present.today };
  return {
    plan,
    duties: dutiesOf(plan).filter((duty) => isVisible(duty, caller)),
    linked: can(caller, 'duties.read', practice.id) ? await readLinkedDuties(table, plan) : [],
  };
}
