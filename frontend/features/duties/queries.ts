import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Duty, PeriodHistory } from '../../../shared/duties/schemas';
import { soonestFirst } from '../../../shared/site/calendar';
import { api, apiQuery } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';

export function useDuties(practiceId: string): UseQueryResult<Duty[]> {
  return useQuery(
    apiQuery(['duties', practiceId], 'GET /api/duties/{clientGroup}', { params: { clientGroup: practiceId } }),
  );
}

export function fetchPeriods(practiceId: string, year: number, signal?: AbortSignal): Promise<PeriodHistory[]> {
  const call = { params: { clientGroup: practiceId }, query: { year: String(year) }, signal };
  return fetchAllParts('GET /api/duties/{clientGroup}/periods', call, soonestFirst);
}

export function usePeriods(practiceId: string, year: number): UseQueryResult<PeriodHistory[]> {
  return useQuery({
    queryKey: ['duties', practiceId, year],
    queryFn: ({ signal }) => fetchPeriods(practiceId, year, signal),
  });
}

export function proofLink(
  duty: Duty,
  periodId: string,
  versionId: string,
  signal?: AbortSignal,
): Promise<{ url: string }> {
  return api('POST /api/duties/{clientGroup}/{id}/download', { params: duty, body: { periodId, versionId }, signal });
}
