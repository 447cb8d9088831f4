import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ACTIONS_PATH, type GivenAction } from '../../../../shared/incidents/actions';
import { soonestFirst } from '../../../../shared/site/calendar';
import { api } from '../../../session/api';
import { fetchAllParts } from '../../../session/fetch-all-parts';

export function fetchActions(clientGroup: string, signal?: AbortSignal): Promise<GivenAction[]> {
  return fetchAllParts(`GET ${ACTIONS_PATH}`, { params: { clientGroup }, signal }, soonestFirst);
}

export function useActions(practiceId: string): UseQueryResult<GivenAction[]> {
  return useQuery({
    queryKey: ['incidents', practiceId, 'actions'],
    queryFn: ({ signal }) => fetchActions(practiceId, signal),
  });
}

export function proofLink(
  clientGroup: string,
  id: string,
  versionId: string,
  signal?: AbortSignal,
): Promise<{ url: string }> {
  return api(`POST ${ACTIONS_PATH}/{id}/download`, { params: { clientGroup, id }, body: { versionId }, signal });
}
