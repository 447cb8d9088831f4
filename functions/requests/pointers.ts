import type { Migration } from '../lib/store/migrations';
import { type PointerOf, trackPointers, writePointer } from '../lib/store/pointers';
import type { Table } from '../lib/store/table';
import { trackTaskWrites } from '../lib/tasks/figures';
import { type RequestItem, requestKey } from './items';

export const REQUEST_POINTERS = 'request-pointers';

export function statePartition(practiceId: string, state: 'open' | 'accepted'): string {
  return `${requestKey(practiceId, '').pk}#${state}`;
}

/** An accepted request's place among the others, by time. */
export function placeOf({ id, requested, reviewed }: RequestItem): string {
  return `${(reviewed ?? requested).at}_${id}`;
}

export const pointerOf: PointerOf<RequestItem> = (item) => {
  const { practice, id, status, cancelled } = item;
  if (cancelled) return undefined;
  return status === 'accepted'
    ? { pk: statePartition(practice, 'accepted'), sk: placeOf(item), practice }
    : { pk: statePartition(practice, 'open'), sk: id, practice };
};

/** Returns the table to write a practice's requests through, so that their pointers and the dashboard's counts follow. */
export function trackRequests(table: Table, practiceId: string): Table {
  const counted = trackTaskWrites(table, practiceId, ({ pk }) => pk === requestKey(practiceId, '').pk);
  return trackPointers(counted, pointerOf);
}

export const requestPointers: Migration = {
  name: REQUEST_POINTERS,
  writes: ['REQUESTS#*'],
  partitions: (practiceIds) => practiceIds.map((id) => requestKey(id, '').pk),
  migrate: (table, item) => writePointer(table, pointerOf, item as RequestItem),
};
