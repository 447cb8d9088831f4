import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { DocumentRequest, RequestPage } from '../../../shared/requests/routes';
import { queryClient } from '../../lib/query-client';
import { fetchRequestPage } from './queries';

async function fetchPages(practiceId: string, signal: AbortSignal, count: number): Promise<RequestPage> {
  const byId = new Map<string, DocumentRequest>();
  let next: string | undefined;
  for (let page = 0; page < count && (page === 0 || next); page++) {
    const answer = await fetchRequestPage(practiceId, signal, next);
    for (const request of answer.requests) byId.set(request.id, request);
    next = answer.next;
  }
  return { requests: [...byId.values()], next };
}

/** The open requests, and as many pages of accepted ones as were asked for. A refresh reads them all again. */
export function useRequests(practiceId: string): { query: UseQueryResult<RequestPage>; showEarlier: () => void } {
  const [counts, setCounts] = useState<Record<string, number>>({});
  const count = counts[practiceId] ?? 1;
  const query = useQuery({
    queryKey: ['requests', practiceId, count],
    queryFn: ({ signal }) => fetchPages(practiceId, signal, count),
    // The rows stay on screen while the next page comes, and if it does not.
    initialData: () => queryClient.getQueryData<RequestPage>(['requests', practiceId, count - 1]),
  });
  return { query, showEarlier: () => setCounts({ ...counts, [practiceId]: count + 1 }) };
}
