import type { Assignee } from '../../shared/access/assignee';
import type { Item, Key, Table } from '../lib/store/table';

/** Whom a corrective action was given to. The sort key is the action's id. */
export interface GivenItem extends Item {
  practice: string;
  assignee?: Assignee;
}

const partitionOf = (practiceId: string): string => `CORRECTIONS#${practiceId}#given`;

export function givenKey(practiceId: string, actionId: string): Key {
  return { pk: partitionOf(practiceId), sk: actionId };
}

/** By the id of each action that was given to someone. */
export async function readAssignees(table: Table, practiceId: string): Promise<Map<string, Assignee | undefined>> {
  return new Map((await table.list<GivenItem>(partitionOf(practiceId))).map(({ sk, assignee }) => [sk, assignee]));
}
