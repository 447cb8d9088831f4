import type { UseQueryOptions } from '@tanstack/react-query';
import type { ApiResponse } from '../../lib/request';
import { apiQuery, type ApiQuery } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';

// The queries that choose which text is shown have `gcTime: 0`, so a screen never opens on a stale copy.

export function overviewQuery(practiceId: string): ApiQuery<'GET /api/policies/{clientGroup}/overview'> {
  const params = { clientGroup: practiceId };
  const key = ['policies', practiceId, 'overview'];
  return { ...apiQuery(key, 'GET /api/policies/{clientGroup}/overview', { params }), gcTime: 0 };
}

export function policiesQuery(practiceId: string): ApiQuery<'GET /api/policies/{clientGroup}'> {
  const params = { clientGroup: practiceId };
  return apiQuery(['policies', practiceId, 'list'], 'GET /api/policies/{clientGroup}', { params });
}

export function interviewQuery(practiceId: string): ApiQuery<'GET /api/policies/{clientGroup}/interview'> {
  const params = { clientGroup: practiceId };
  return apiQuery(['policies', practiceId, 'interview'], 'GET /api/policies/{clientGroup}/interview', { params });
}

export function policyQuery(practiceId: string, slug: string): ApiQuery<'GET /api/policies/{clientGroup}/{id}'> {
  const params = { clientGroup: practiceId, id: slug };
  const key = ['policies', practiceId, 'policy', slug];
  return { ...apiQuery(key, 'GET /api/policies/{clientGroup}/{id}', { params }), gcTime: 0 };
}

/** Every edition, with those that have ended. */
export function editionsQuery(
  practiceId: string,
  slug: string,
): ApiQuery<'GET /api/policies/{clientGroup}/{id}/editions'> {
  const params = { clientGroup: practiceId, id: slug };
  const key = ['policies', practiceId, 'editions', slug];
  return apiQuery(key, 'GET /api/policies/{clientGroup}/{id}/editions', { params });
}

export function editionQuery(
  practiceId: string,
  slug: string,
  number: number,
): ApiQuery<'GET /api/policies/{clientGroup}/{id}/editions/{number}'> {
  const params = { clientGroup: practiceId, id: slug, number: String(number) };
  const key = ['policies', practiceId, 'edition', slug, number];
  return apiQuery(key, 'GET /api/policies/{clientGroup}/{id}/editions/{number}', { params });
}

export type PolicyText = ApiResponse<'GET /api/policies/{clientGroup}/texts'>[number];

export function textsQuery(practiceId: string, use: 'search' | 'signing'): UseQueryOptions<PolicyText[]> {
  const params = { clientGroup: practiceId };
  return {
    queryKey: ['policies', practiceId, 'texts', use],
    queryFn: ({ signal }) => fetchAllParts('GET /api/policies/{clientGroup}/texts', { params, signal }, () => 0),
    ...(use === 'signing' && { gcTime: 0 }),
  };
}
