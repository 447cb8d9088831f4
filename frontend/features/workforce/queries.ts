import type { UseQueryOptions } from '@tanstack/react-query';
import { type Person, ROSTER_PATH } from '../../../shared/workforce/roster';
import { type ListSource, type RecentList, useRecent } from '../../components/use-recent';
import { api } from '../../session/api';

export function rosterSource(practiceId: string): ListSource<Person> {
  const params = { clientGroup: practiceId };
  return {
    queryKey: ['roster', practiceId],
    fetchRecent: (signal) => api(`GET ${ROSTER_PATH}/recent`, { params, signal }),
    fetchAll: (signal) => api(`GET ${ROSTER_PATH}`, { params, signal }),
  };
}

/** The whole roster, with everyone who has left. */
export function rosterQuery(practiceId: string): UseQueryOptions<Person[]> {
  const { queryKey, fetchAll } = rosterSource(practiceId);
  return { queryKey, queryFn: ({ signal }) => fetchAll(signal) };
}

/** The roster, with those who left long ago if any of them is among `personIds`. */
export function useRosterWith(practiceId: string, personIds: string[]): RecentList<Person> {
  return useRecent(rosterSource(practiceId), ({ entries }) => {
    const recentIds = new Set(entries.map(({ id }) => id));
    return personIds.some((id) => !recentIds.has(id));
  });
}
