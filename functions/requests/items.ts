import { can } from '../../shared/access/permissions';
import type { DocumentRequest, SentFile } from '../../shared/requests/routes';
import { compareText } from '../../shared/text/format';
import type { Caller } from '../lib/access/authentication';
import { ApiError } from '../lib/errors';
import type { Item, Key } from '../lib/store/table';

export interface RequestItem extends Item, Omit<DocumentRequest, 'deletedFiles' | 'isMine' | 'isAssigneeGone'> {
  practice: string;
  /** The request's index in the batch that it was created with. */
  position: number;
  /** The id of the batch's first request. That is written last, and the batch is hidden until it exists. */
  firstId?: string;
  cancelled?: true;
  /** The `requestId` of the last response, so that a late retry is not taken as a new answer after a send-back. */
  responseId?: string;
}

/** The version ids of files that are in the trash or gone. */
export type DeletedIds = ReadonlySet<string>;

export function requestKey(practiceId: string, id: string): Key {
  return { pk: `REQUESTS#${practiceId}`, sk: id };
}

/** Release 0.1.0 did not store what was sent back, so for its items that is worked out from the times. */
export function withSendBackMarks(item: RequestItem): RequestItem {
  const { status, reviewed, files, note, isNoteSentBack } = item;
  if (!reviewed || status === 'accepted' || isNoteSentBack !== undefined) return item;
  const isReturned = status === 'returned';
  const isEarlier = (file: SentFile): boolean => isReturned || compareText(file.lastModified, reviewed.at) <= 0;
  const review = !isReturned && files.every(isEarlier) ? 'sent-again' : 'sent-back';
  return {
    ...item,
    files: files.map((file) => (isEarlier(file) ? { ...file, review } : file)),
    isNoteSentBack: isReturned && note !== '',
  };
}

/** A contributor has only the requests that were given to them, until accepted: after that nobody could take one back. */
export function isVisible({ practice, assignee, status }: RequestItem, caller: Caller): boolean {
  return (assignee?.sub === caller.sub && status !== 'accepted') || can(caller, 'requests.read', practice);
}

export function requireRequest(item: RequestItem | undefined, caller: Caller): RequestItem {
  if (item && !item.cancelled && isVisible(item, caller)) return withSendBackMarks(item);
  throw new ApiError(
    404,
    'request_not_found',
    'There is no such request. It may have been cancelled, or given to someone else.',
  );
}

export function requireUnaccepted({ status }: RequestItem): void {
  if (status === 'accepted')
    throw new ApiError(409, 'request_accepted', 'This request has been accepted and is closed.');
}

/** Moves deleted files from `files` to `deletedFiles`, unless the request was accepted. */
export function withoutDeleted(item: RequestItem, deleted: DeletedIds): DocumentRequest {
  const deletedFiles = item.status === 'accepted' ? [] : item.files.filter(({ versionId }) => deleted.has(versionId));
  return { ...item, files: item.files.filter((file) => !deletedFiles.includes(file)), deletedFiles };
}
