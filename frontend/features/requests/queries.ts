import { queryOptions } from '@tanstack/react-query';
import { LIST_TOO_LONG } from '../../../shared/api/list-splitting';
import type { DocumentRequest, RequestPage, Review } from '../../../shared/requests/routes';
import { soonestFirst } from '../../../shared/site/calendar';
import { compareNames } from '../../../shared/text/file-names';
import { RequestError } from '../../lib/request';
import { api } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';

export const checklistsQuery = queryOptions({
  queryKey: ['checklists'],
  queryFn: () => fetchAllParts('GET /api/checklists', {}, (a, b) => compareNames(a.name, b.name)),
});

export function fetchRequests(practiceId: string, signal?: AbortSignal): Promise<DocumentRequest[]> {
  return fetchAllParts(
    'GET /api/requests/{clientGroup?}',
    { params: { clientGroup: practiceId }, signal },
    (a, b) => soonestFirst(a, b) || a.requested.at.localeCompare(b.requested.at),
  );
}

export async function fetchRequestPage(practiceId: string, signal: AbortSignal, before?: string): Promise<RequestPage> {
  try {
    return await api('GET /api/requests/{clientGroup}/page', {
      params: { clientGroup: practiceId },
      query: { before },
      signal,
    });
  } catch (error) {
    if (!(error instanceof RequestError) || error.body.code !== LIST_TOO_LONG) throw error;
    return { requests: await fetchRequests(practiceId, signal) };
  }
}

export function reviewRequest(request: DocumentRequest, review: Omit<Review, 'baseVersion'>): Promise<DocumentRequest> {
  const body = { ...review, baseVersion: request.version };
  return api('POST /api/requests/{clientGroup}/{id}/review', { params: request, body });
}
