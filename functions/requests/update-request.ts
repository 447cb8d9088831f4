import { isDeepStrictEqual } from 'node:util';
import { isByFirm } from '../../shared/access/stamps';
import type { DocumentRequest } from '../../shared/requests/routes';
import { needsAnswer } from '../../shared/requests/status';
import { findDeleted } from '../documents/public';
import type { Platform } from '../lib/platform';
import { announce, type Notice, withoutNotices } from '../lib/store/notices';
import { type DeletedIds, type RequestItem, requireRequest, withoutDeleted } from './items';
import { trackRequests } from './pointers';
import { type RequestCall, showRequests } from './read-requests';

/** The notices for a change: to the practice on a send-back, to the firm on an answer, and to a new assignee. */
function noticesOf(before: DocumentRequest, after: DocumentRequest, callerSub: string): Notice[] {
  const { clientGroup: practice, status, submitted, reviewed } = after;
  const sub = after.assignee?.sub;
  if (status === 'returned' && reviewed !== before.reviewed)
    return [{ kind: 'request-returned', practice }, ...(sub ? [{ kind: 'own-request-returned', practice, sub }] : [])];
  if (needsAnswer(before) && !needsAnswer(after) && status === 'submitted' && !isByFirm(submitted))
    return [{ kind: 'request-answered', practice }];
  const isGiven = sub !== undefined && sub !== before.assignee?.sub && sub !== callerSub;
  return isGiven && needsAnswer(after) ? [{ kind: 'work-given', practice, sub }] : [];
}

interface RequestUpdate {
  edit: (item: RequestItem, deleted: DeletedIds) => Partial<RequestItem>;
  /** The files or the person that the audit record names, given the request as it will be. */
  touched?: (next: RequestItem) => string[];
  /** Runs once the attempt is recorded, and before the write. */
  prepare?: (next: RequestItem) => Promise<void>;
}

/** Audits and writes an update. One that changes nothing writes nothing, so a retry succeeds. */
export async function updateRequest(
  platform: Platform,
  call: RequestCall,
  seen: RequestItem,
  { edit, touched, prepare }: RequestUpdate,
): Promise<DocumentRequest> {
  const { table } = platform;
  const { caller, audit } = call;
  audit.about({ targets: [seen.id] });
  const deleted = await findDeleted(platform, call, seen.files);
  const apply = (item: RequestItem): RequestItem => {
    const edited = { ...item, ...edit(item, deleted) };
    return isDeepStrictEqual(edited, item) ? item : { ...edited, version: item.version + 1 };
  };
  const planned = apply(seen);
  await audit.begin({ targets: [seen.id, ...(touched?.(planned) ?? [])] });
  await prepare?.(planned);
  const written = await trackRequests(table, seen.practice).modify<RequestItem>(seen, async (stored) => {
    const item = requireRequest(stored, caller);
    let next = apply(item);
    if (next.assignee?.sub !== item.assignee?.sub) next = withoutNotices(next, 'work-given', 'own-request-returned');
    for (const notice of noticesOf(withoutDeleted(item, deleted), withoutDeleted(next, deleted), caller.sub))
      next = await announce(table, next, notice);
    return next;
  });
  const [shown] = await showRequests(platform, call, [written], deleted);
  return shown as DocumentRequest;
}
