import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Incident } from '../../../shared/incidents/public';
import type { ReadinessItem, ReadinessQuestion } from '../../../shared/readiness/public';
import type { ResponseDetail, ResponseSummary } from '../../../shared/responses/schemas';
import { compareText } from '../../../shared/text/format';
import { type RecentList, useRecent } from '../../components/use-recent';
import { saveLink } from '../../lib/save-link';
import { api, apiQuery } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';

export function useResponses(practiceId: string): RecentList<ResponseSummary> {
  const params = { clientGroup: practiceId };
  return useRecent({
    queryKey: ['responses', practiceId],
    fetchRecent: (signal) => api('GET /api/responses/{clientGroup}/recent', { params, signal }),
    fetchAll: (signal) => api('GET /api/responses/{clientGroup}', { params, signal }),
  });
}

export function useResponse(practiceId: string, id: string): UseQueryResult<ResponseDetail> {
  const params = { clientGroup: practiceId, id };
  return useQuery(apiQuery(['responses', practiceId, id], 'GET /api/responses/{clientGroup}/{id}', { params }));
}

export function useIncident(practiceId: string, id: string | null): UseQueryResult<Incident> {
  const params = { clientGroup: practiceId, id: id ?? '' };
  return useQuery({
    ...apiQuery(['incidents', practiceId, id], 'GET /api/incidents/{clientGroup}/{id}', { params }),
    enabled: id !== null,
  });
}

export function useIncidents(practiceId: string): UseQueryResult<Incident[]> {
  return useQuery({
    queryKey: ['responses', 'incidents', practiceId],
    queryFn: ({ signal }) =>
      fetchAllParts('GET /api/incidents/{clientGroup}', { params: { clientGroup: practiceId }, signal }, (a, b) =>
        compareText(b.discoveredOn, a.discoveredOn),
      ),
  });
}

export function questionOf({ asOf, incidentId }: ResponseSummary): ReadinessQuestion {
  return { asOf, incidentId: incidentId ?? undefined };
}

export function fetchReadiness(response: ResponseSummary, signal: AbortSignal): Promise<ReadinessItem[]> {
  const query = { ...questionOf(response), withLater: 'true' };
  return api('GET /api/readiness/{clientGroup}', { params: response, query, signal });
}

export function useReadinessFor(response: ResponseSummary): UseQueryResult<ReadinessItem[]> {
  return useQuery({
    queryKey: ['responses', 'readiness', response.clientGroup, questionOf(response)],
    queryFn: ({ signal }) => fetchReadiness(response, signal),
  });
}

export function fileLink(response: ResponseSummary, versionId: string, signal?: AbortSignal): Promise<{ url: string }> {
  return api('POST /api/responses/{clientGroup}/{id}/download', { params: response, body: { versionId }, signal });
}

export async function downloadFile(
  response: ResponseSummary,
  file: { versionId: string; fileName: string; size: number },
): Promise<void> {
  await saveLink((await fileLink(response, file.versionId)).url, file);
}
