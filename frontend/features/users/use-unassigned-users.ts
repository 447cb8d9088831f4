import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { User } from '../../../shared/users/routes';
import { waitForRefetch } from '../../lib/query-client';
import { api } from '../../session/api';

export interface UnassignedList {
  query: Pick<UseQueryResult<User[]>, 'data' | 'error' | 'isFetching' | 'refetch'>;
  /** Keeps a user listed until `assign` succeeds. A partial success would otherwise remove the row and its error. */
  withRowPinned: (user: User, assign: () => Promise<unknown>) => Promise<void>;
}

/** The users who await approval. Those who were rejected or removed are only in the list of all users. */
export function useUnassignedUsers(): UnassignedList {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['users', 'unassigned'],
    queryFn: (): Promise<User[]> => api('GET /api/users/sign-ups', {}),
  });
  const [pinned, setPinned] = useState<{ user: User; index: number }>();
  const isGone = pinned && !data?.some(({ sub }) => sub === pinned.user.sub);
  return {
    query: { data: isGone ? data?.toSpliced(pinned.index, 0, pinned.user) : data, error, isFetching, refetch },
    withRowPinned: async (user, assign) => {
      if (pinned?.user.sub !== user.sub)
        setPinned({ user, index: data?.findIndex(({ sub }) => sub === user.sub) ?? 0 });
      await assign();
      await waitForRefetch();
      setPinned((latest) => (latest?.user.sub === user.sub ? undefined : latest));
    },
  };
}
