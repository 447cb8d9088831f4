import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { RecordChange } from '../../../shared/api/registers/history';
import { type Incident, latestDiscoveredFirst } from '../../../shared/incidents/register';
import type { RecentIncidents, RecordedInventory } from '../../../shared/incidents/schemas';
import { type RecentList, useRecent } from '../../components/use-recent';
import { api, apiQuery } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';

export function fetchIncidents(practiceId: string, signal?: AbortSignal): Promise<Incident[]> {
  return fetchAllParts(
    'GET /api/incidents/{clientGroup}',
    { params: { clientGroup: practiceId }, signal },
    latestDiscoveredFirst,
  );
}

export function useIncidents(practiceId: string): RecentList<Incident, RecentIncidents> {
  return useRecent({
    queryKey: ['incidents', practiceId],
    fetchRecent: (signal) =>
      api('GET /api/incidents/{clientGroup}/recent', { params: { clientGroup: practiceId }, signal }),
    fetchAll: (signal) => fetchIncidents(practiceId, signal),
  });
}

export function useIncident(practiceId: string, id: string): UseQueryResult<Incident> {
  const params = { clientGroup: practiceId, id };
  return useQuery(apiQuery(['incidents', practiceId, id], 'GET /api/incidents/{clientGroup}/{id}', { params }));
}

/** An incident's changes, the oldest first. */
export function useChanges(practiceId: string, id: string): UseQueryResult<RecordChange[]> {
  const oldestFirst = (a: RecordChange, b: RecordChange): number => a.number - b.number;
  return useQuery({
    queryKey: ['incidents', practiceId, id, 'history'],
    queryFn: async ({ signal }) => {
      const call = { params: { clientGroup: practiceId, id }, signal };
      return (await fetchAllParts('GET /api/incidents/{clientGroup}/{id}/history', call, oldestFirst)).sort(
        oldestFirst,
      );
    },
  });
}

export function fileLink(
  practiceId: string,
  id: string,
  versionId: string,
  signal?: AbortSignal,
): Promise<{ url: string }> {
  return api('POST /api/incidents/{clientGroup}/{id}/download', {
    params: { clientGroup: practiceId, id },
    body: { versionId },
    signal,
  });
}

export function useRecordedInventory(practiceId: string, { id, version }: Incident): UseQueryResult<RecordedInventory> {
  const key = ['incidents', practiceId, id, 'inventory', version];
  return useQuery(
    apiQuery(key, 'GET /api/incidents/{clientGroup}/{id}/inventory', { params: { clientGroup: practiceId, id } }),
  );
}
