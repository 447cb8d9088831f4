import pMap from 'p-map';
import { stampNow } from '../../shared/access/stamps';
import type { DocumentRequest, NewRequests } from '../../shared/requests/routes';
import { requireAssignee } from '../lib/access/assignees';
import type { PracticeContext } from '../lib/http/handlers';
import { derivedId } from '../lib/ids';
import type { Platform } from '../lib/platform';
import { announce } from '../lib/store/notices';
import type { Item } from '../lib/store/table';
import { type RequestItem, requestKey } from './items';
import { trackRequests } from './pointers';
import { showRequests } from './read-requests';

export async function createRequests(
  platform: Platform,
  call: PracticeContext & { requestId: string },
  { documents, dueDate, assignee: sub }: NewRequests,
): Promise<DocumentRequest[]> {
  const { table } = platform;
  const { caller, audit, requestId } = call;
  const practice = call.practice.id;
  const assignee = sub ? await requireAssignee(table, practice, sub) : undefined;
  const requested = stampNow(caller);
  const common = { clientGroup: practice, practice, dueDate, assignee, requested, version: 1, note: '' };
  const firstId = derivedId(requestId, 0);
  const first = requestKey(practice, firstId);
  const items = documents.map((document, position): RequestItem => {
    const id = derivedId(requestId, position);
    return { ...requestKey(practice, id), ...common, ...document, id, position, firstId, status: 'open', files: [] };
  });
  await audit.begin({ targets: [...items.map(({ id }) => id), ...(sub ? [sub] : [])] });
  const batch = { eventId: requestId, subjects: items };
  const { announced } = await announce<Item>(table, first, { kind: 'request', practice }, batch);

  const tracked = trackRequests(table, practice);
  async function add(request: RequestItem): Promise<RequestItem> {
    const item = { ...request, announced };
    if (!sub) return tracked.getOrCreate(item);
    // Each request has a notice of its own, so that it can be taken back alone.
    const own = { eventId: item.id, subjects: [item, first] };
    return tracked.getOrCreate(await announce(table, item, { kind: 'work-given', practice, sub }, own));
  }
  const others = await pMap(items.slice(1), add, { concurrency: 16 });
  return showRequests(platform, call, [...(await pMap(items.slice(0, 1), add)), ...others]);
}
