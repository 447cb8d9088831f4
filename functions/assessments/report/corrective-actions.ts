import { type GivenAction, incidentReference } from '../../../shared/incidents/public';
import { withoutOverrides } from '../../../shared/text/direction';
import { formatCount } from '../../../shared/text/format';

const COLUMNS: Record<string, (action: GivenAction) => string | undefined> = {
  Incident: ({ incidentIds: [id = ''] }) => incidentReference({ id }),
  Action: ({ action }) => action,
  Owner: ({ owner }) => owner,
  'Given To': ({ assignee }) => assignee?.name,
  'Due Date': ({ dueDate }) => dueDate,
  Status: ({ doneOn, droppedBecause }) => (doneOn ? 'Done' : droppedBecause ? 'Dropped' : 'Open'),
  'Done On': ({ doneOn }) => doneOn,
  'Dropped Because': ({ droppedBecause }) => droppedBecause,
  // Only the number of files is given, since a file's name can be restricted.
  Proof: ({ proof }) => (proof.length > 0 ? formatCount(proof.length, 'file') : ''),
};

/** The part of the plan that follows from incidents, as a sheet. Without any actions there is none. */
export function actionSheet(actions: GivenAction[]): Record<string, string[][]> {
  const rows = actions.map((each) => Object.values(COLUMNS).map((column) => withoutOverrides(column(each) ?? '')));
  return rows.length > 0 ? { 'Corrective actions': [Object.keys(COLUMNS), ...rows] } : {};
}
