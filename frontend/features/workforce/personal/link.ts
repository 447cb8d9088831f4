import { type QueryClient, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { type To, useLocation } from 'react-router-dom';
import type { Overview } from '../../../../shared/workforce/personal/schemas';
import { request, RequestError } from '../../../lib/request';

export const OVERVIEW_KEY = ['overview'];

export interface ViewProps {
  secret: string;
  overview: Overview;
}

/** `/my?view=lesson&slug=phishing#<secret>`. Without a view, the person's list. */
export interface View {
  view?: 'agreement' | 'concern' | 'lesson' | 'policies' | 'policy';
  slug?: string;
}

/** The secret stays in the address's fragment, which a browser sends to no server. */
export function useAddressOf(): (view: View) => To {
  const { hash } = useLocation();
  return (view) => ({ search: new URLSearchParams({ ...view }).toString(), hash });
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof RequestError && codes.includes(error.body.code);
}

export function overviewQuery(secret: string): UseQueryOptions<Overview, Error, Overview, string[]> {
  return queryOptions({
    queryKey: OVERVIEW_KEY,
    queryFn: ({ signal }) => request('POST /api/personal/open', { body: { secret }, signal }),
    staleTime: 0,
  });
}

/** Takes the overview that came with a change. A read that began earlier must not replace it. */
export async function acceptOverview(client: QueryClient, overview: Overview): Promise<void> {
  await client.cancelQueries({ queryKey: OVERVIEW_KEY });
  client.setQueryData(OVERVIEW_KEY, overview);
}
