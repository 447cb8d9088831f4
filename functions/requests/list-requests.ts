import { compareText } from '../../shared/text/format';
import { isInPart } from '../lib/http/list-parts';
import { readMigrated } from '../lib/store/migrations';
import { followPointers, type Pointer } from '../lib/store/pointers';
import type { Table } from '../lib/store/table';
import { type RequestItem, requestKey } from './items';
import { placeOf, pointerOf, REQUEST_POINTERS, statePartition } from './pointers';

const LAST_PLACE = '~';

const isAccepted = ({ status }: RequestItem): boolean => status === 'accepted';

function readAll(table: Table, practiceId: string): Promise<RequestItem[]> {
  return table.list<RequestItem>(requestKey(practiceId, '').pk);
}

function follow(table: Table, practiceId: string, pointers: Pointer[]): Promise<RequestItem[]> {
  return followPointers(table, requestKey(practiceId, '').pk, pointers, pointerOf);
}

export function readOpen(table: Table, practiceId: string): Promise<RequestItem[]> {
  return readMigrated(table, REQUEST_POINTERS, {
    after: async () => follow(table, practiceId, await table.list<Pointer>(statePartition(practiceId, 'open'))),
    before: async () => (await readAll(table, practiceId)).filter((item) => !isAccepted(item)),
  });
}

/** A page of the accepted requests, from the last that was accepted before the place `before`. */
export async function readAccepted(
  table: Table,
  practiceId: string,
  { pageSize, before = LAST_PLACE }: { pageSize: number; before?: string },
): Promise<{ items: RequestItem[]; next?: string }> {
  async function followAccepted(): Promise<RequestItem[]> {
    const found: RequestItem[] = [];
    for (let to: string | undefined = before; to && found.length <= pageSize;) {
      const end: string = to;
      // A range includes its end, which the previous page has shown, so later pages read one more.
      const range = { from: '0', to: end, limit: pageSize + (end === LAST_PLACE ? 1 : 2) };
      const { items, next } = await table.listPageBackwards<Pointer>(
        { pk: statePartition(practiceId, 'accepted') },
        range,
      );
      found.push(
        ...(await follow(
          table,
          practiceId,
          items.filter(({ sk }) => sk < end),
        )),
      );
      to = next;
    }
    return found;
  }
  async function filterAccepted(): Promise<RequestItem[]> {
    const earlier = (await readAll(table, practiceId)).filter((item) => isAccepted(item) && placeOf(item) < before);
    return earlier.sort((a, b) => compareText(placeOf(b), placeOf(a)));
  }
  const found = await readMigrated(table, REQUEST_POINTERS, { after: followAccepted, before: filterAccepted });
  const items = found.slice(0, pageSize);
  return { items, next: found.length > pageSize ? items.map(placeOf).at(-1) : undefined };
}

/** Sorts requests, the soonest due first, and leaves out the cancelled and those of a batch that is not complete. */
export async function inOrder(table: Table, practiceId: string, items: RequestItem[]): Promise<RequestItem[]> {
  const ids = new Set(items.map(({ id }) => id));
  const missing = items.flatMap(({ firstId }) => (firstId && !ids.has(firstId) ? firstId : []));
  const firsts = await table.getMany<RequestItem>(requestKey(practiceId, '').pk, missing);
  // A retry can give a batch's first request a later time than the rest, so all are sorted by the first one's.
  const askedAt = new Map([...items, ...firsts].map(({ id, requested }) => [id, requested.at]));
  const order = ({ dueDate, id, firstId = id }: RequestItem): string =>
    `${dueDate ?? '9'} ${askedAt.get(firstId)} ${firstId}`;
  return items
    .filter(({ cancelled, id, firstId = id }) => !cancelled && askedAt.has(firstId))
    .sort((a, b) => compareText(order(a), order(b)) || a.position - b.position);
}

/** A practice's requests, the soonest due first. Requests from one batch are in the same `part`. */
export async function listRequests(
  table: Table,
  practiceId: string,
  which: 'all' | 'open',
  part?: string,
): Promise<RequestItem[]> {
  const items = await (which === 'all' ? readAll : readOpen)(table, practiceId);
  const inPart = items.filter(({ id, firstId = id }) => isInPart(firstId, part));
  return inOrder(table, practiceId, inPart);
}
