import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ACTIONS_PATH, type GivenAction } from '../../../../shared/incidents/actions';
import { soonestFirst } from '../../../../shared/site/calendar';
import { type RecentList, useRecent } from '../../../components/use-recent';
import { api } from '../../../session/api';
import { fetchAllParts } from '../../../session/fetch-all-parts';

export function fetchActions(practiceId: string, signal?: AbortSignal): Promise<GivenAction[]> {
  return fetchAllParts(`GET ${ACTIONS_PATH}`, { params: { clientGroup: practiceId }, signal }, soonestFirst);
}

/** Every action that the caller may see. */
export function useAllActions(practiceId: string): UseQueryResult<GivenAction[]> {
  return useQuery({
    queryKey: ['incidents', practiceId, 'actions'],
    queryFn: ({ signal }) => fetchActions(practiceId, signal),
  });
}

/** The open and the recent actions, with all those of `incidentId`. Only for a user who holds `incidents.read`. */
export function useActions(practiceId: string, incidentId = ''): RecentList<GivenAction> {
  return useRecent(
    {
      queryKey: ['incidents', practiceId, 'actions'],
      fetchRecent: (signal) => api(`GET ${ACTIONS_PATH}/recent`, { params: { clientGroup: practiceId }, signal }),
      fetchAll: (signal) => fetchActions(practiceId, signal),
    },
    ({ namedByEarlier }) => namedByEarlier.includes(incidentId),
  );
}

export function proofLink(
  practiceId: string,
  id: string,
  versionId: string,
  signal?: AbortSignal,
): Promise<{ url: string }> {
  return api(`POST ${ACTIONS_PATH}/{id}/download`, {
    params: { clientGroup: practiceId, id },
    body: { versionId },
    signal,
  });
}
