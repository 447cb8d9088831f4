import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { MINUTE_MS } from '../../../shared/api/limits';
import { isPermanentError } from '../../lib/request';
import { api } from '../../session/api';

/** Often enough to see a colleague's answers come in. */
const POLL_MS = 15_000;

/** Options for the queries that `usePolling` refreshes. Polling misses a renamed person, so they also refetch. */
export const POLLED = {
  refetchInterval: ({ state: { error } }: { state: { error: unknown } }) =>
    error ? !isPermanentError(error) && POLL_MS : 5 * MINUTE_MS,
};

/** Asks whether an assessment has changed, and only then reads its `queries` again. */
export function usePolling(id: string, queries: UseQueryResult<unknown, unknown>[]): void {
  const shownState = useRef<string>(undefined);
  async function poll(): Promise<true> {
    // If this fails, the queries are read, and they show why.
    const { state } = await api('GET /api/assessments/{id}/state', { params: { id } }).catch(() => ({
      state: undefined,
    }));
    if (state && state === shownState.current) return true;
    await Promise.all(queries.map(({ refetch }) => refetch()));
    shownState.current = state;
    return true;
  }
  useQuery({
    queryKey: ['assessment-state', id],
    queryFn: poll,
    initialData: true,
    refetchOnMount: false,
    refetchInterval: queries.every(({ error }) => !error) && POLL_MS,
  });
}
