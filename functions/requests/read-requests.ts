import { can } from '../../shared/access/permissions';
import { limits } from '../../shared/api/limits';
import { LIST_TOO_LONG, type PageQuery } from '../../shared/api/list-parts';
import type { DocumentRequest, RequestPage, SentFile } from '../../shared/requests/routes';
import { attachmentLink, fileReader, findDeleted, type Mask, restrictedMask } from '../documents/public';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { responseBytes } from '../lib/http/response-size';
import type { Platform } from '../lib/platform';
import { withCurrentAssignees } from '../lib/tasks/assignees';
import {
  type DeletedIds,
  isVisible,
  type RequestItem,
  requestKey,
  requireRequest,
  withoutDeleted,
  withSendBackMarks,
} from './items';
import { inOrder, listRequests, readAccepted, readOpen } from './list-requests';

const ACCEPTED_PER_PAGE = 25;

export type RequestCall = PracticeContext & { params: { id: string } };

export function maskFor({ table }: Platform, call: PracticeContext, files: SentFile[]): Promise<Mask> {
  return restrictedMask(table, call.practice.id, fileReader(call, 'requests.read'), files);
}

/** Requests as the caller may see them. Every response that holds a request is made here. */
export async function showRequests(
  platform: Platform,
  call: PracticeContext,
  items: RequestItem[],
  deleted: DeletedIds = new Set(),
): Promise<DocumentRequest[]> {
  const files = items.flatMap((item) => item.files);
  const mask = await maskFor(platform, call, files);
  const shown = items.map((item) => withoutDeleted({ ...item, files: item.files.map(mask) }, deleted));
  return withCurrentAssignees(platform.table, call, shown);
}

async function showVisible(platform: Platform, call: PracticeContext, all: RequestItem[]): Promise<DocumentRequest[]> {
  const items = all.filter((item) => isVisible(item, call.caller)).map(withSendBackMarks);
  const unaccepted = items.flatMap(({ status, files }) => (status === 'accepted' ? [] : files));
  return showRequests(platform, call, items, await findDeleted(platform, call, unaccepted));
}

export async function listVisibleRequests(
  platform: Platform,
  call: PracticeContext,
  part?: string,
): Promise<DocumentRequest[]> {
  return showVisible(platform, call, await listRequests(platform.table, call.practice.id, 'all', part));
}

/** A page of the accepted requests. The first also has all the open ones. */
export async function listRequestPage(
  platform: Platform,
  call: PracticeContext,
  { pageSize = ACCEPTED_PER_PAGE, before }: PageQuery,
): Promise<RequestPage> {
  const { table } = platform;
  const practiceId = call.practice.id;
  const seesAccepted = can(call.caller, 'requests.read', practiceId);
  // The open ones are read first, so that one which is accepted meanwhile is not missed by both reads.
  const open = before ? [] : await readOpen(table, practiceId);
  const accepted = seesAccepted ? await readAccepted(table, practiceId, { pageSize, before }) : undefined;
  const distinct = new Map([...open, ...(accepted?.items ?? [])].map((item) => [item.id, item]));
  const requests = await showVisible(platform, call, await inOrder(table, practiceId, [...distinct.values()]));
  if (responseBytes(requests) > limits.responseBytes)
    throw new ApiError(
      413,
      LIST_TOO_LONG,
      'Too many requests are open for one answer. Ask for the whole list, in parts.',
    );
  return { requests, next: accepted?.next };
}

export async function readRequest(
  { table }: Platform,
  { practice, params, caller }: RequestCall,
): Promise<RequestItem> {
  return requireRequest(await table.get<RequestItem>(requestKey(practice.id, params.id)), caller);
}

export async function downloadSentFile(
  platform: Platform,
  call: RequestCall,
  versionId: string,
): Promise<{ url: string }> {
  const { id, files, status } = await readRequest(platform, call);
  const file = files.find((each) => each.versionId === versionId);
  if (!file) throw new ApiError(404, 'file_not_found', 'That file was not sent for this request.');
  call.audit.about({ targets: [id, versionId] });
  if (status !== 'accepted' && (await findDeleted(platform, call, [file])).size > 0)
    throw new ApiError(404, 'file_not_found', 'That file has been deleted.');
  return { url: await attachmentLink(platform, { ...call, caller: fileReader(call, 'requests.read') }, file) };
}
