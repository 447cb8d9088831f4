import type { Recent } from '../../shared/api/recent';
import {
  type CorrectiveAction,
  correctiveActions,
  type GivenAction,
  isOpenAction,
} from '../../shared/incidents/actions';
import { incidentLimits } from '../../shared/incidents/limits';
import { incidentReference } from '../../shared/incidents/register';
import { soonestFirst } from '../../shared/site/calendar';
import { formatNumber } from '../../shared/text/format';
import { ApiError } from '../lib/errors';
import { isInPart } from '../lib/http/list-parts';
import { readPresent } from '../lib/registers/present';
import { pickRecent } from '../lib/registers/recent';
import { readRecords } from '../lib/registers/record-set';
import type { RegisterStore } from '../lib/registers/store';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Table } from '../lib/store/table';
import { trackTaskWrites } from '../lib/tasks/figures';
import type { NewTask, TaskSource } from '../lib/tasks/sources';
import { readAssignees } from './action-assignees';
import { incidentStore, readIncidents } from './store';

const FULL = `A practice can keep at most ${formatNumber(incidentLimits.actions)} corrective actions.`;

export const actionStore = {
  partition: 'CORRECTIONS',
  registers: [correctiveActions],
  limit: incidentLimits.actions,
  fullError: () => new ApiError(409, 'actions_full', FULL),
  readRelated: async (table, practiceId) => ({
    incidents: (await readIncidents(table, practiceId)).map(({ id }) => ({ id, name: incidentReference({ id }) })),
  }),
  readTimeZone: incidentStore.readTimeZone,
  present: {
    version: 1,
    of: (records): Recent<CorrectiveAction> =>
      pickRecent(records.recordsOf(correctiveActions).sort(soonestFirst), {
        dayIfClosed: (action) => (isOpenAction(action) ? null : action.doneOn || action.dueDate),
        idsNamed: ({ incidentIds }) => incidentIds,
      }),
  },
  trackWrites: (table, practiceId) => trackTaskWrites(trackFactWrites(table, practiceId), practiceId, () => true),
} satisfies RegisterStore;

/** The soonest due first. Restricted files are not masked yet. */
export async function readActions(table: Table, practiceId: string): Promise<GivenAction[]> {
  const [records, assignees] = await Promise.all([
    readRecords({ table, store: actionStore, practiceId }),
    readAssignees(table, practiceId),
  ]);
  const actions = records.recordsOf(correctiveActions).sort(soonestFirst);
  return actions.map((action) => ({ ...action, assignee: assignees.get(action.id) }));
}

/** Restricted files are not masked yet. */
export async function readRecentActions(table: Table, practiceId: string): Promise<Recent<GivenAction>> {
  const recent = await readPresent({ table, store: actionStore, practiceId });
  const ids = recent.entries.map(({ id }) => id);
  const assignees = await readAssignees(table, practiceId, ids);
  return { ...recent, entries: recent.entries.map((action) => ({ ...action, assignee: assignees.get(action.id) })) };
}

/** An action's text can describe the incident, so its task quotes none of it. */
function taskOf({ id, dueDate, assignee, incidentIds: [incidentId = ''] }: GivenAction): NewTask {
  return {
    kind: 'corrective-action',
    id,
    title: 'Finish a corrective action',
    detail: incidentReference({ id: incidentId }),
    dueDate,
    assignee,
    // A contributor cannot open the incident.
    address: assignee ? `/corrective-actions/${incidentId}` : `/incidents/${incidentId}#actions`,
  };
}

export const actionTasks: TaskSource = {
  permission: 'corrections.do',
  kinds: {
    'corrective-action': {
      waitsFor: 'practice',
      attention: {
        rank: 38,
        place: 'incidents',
        withinDays: 0,
        one: 'corrective action overdue',
        many: 'corrective actions overdue',
      },
    },
  },
  list: async ({ table }, practiceId, part) =>
    (await readActions(table, practiceId)).filter((each) => isOpenAction(each) && isInPart(each.id, part)).map(taskOf),
  followsFacts: true,
  figures: 'cached',
  grants: { reads: ['CORRECTIONS#*'] },
};
