import { type QueryKey, useQuery } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { LIST_TOO_LONG } from '../../shared/api/list-splitting';
import type { Recent } from '../../shared/api/recent';
import { queryClient } from '../lib/query-client';
import { RequestError } from '../lib/request';

/** How to fetch a list: its recent entries, or all of them. */
export interface ListSource<Entry, Opening extends Recent<Entry> = Recent<Entry>> {
  /** The query key of the whole list. */
  queryKey: QueryKey;
  fetchRecent: (signal: AbortSignal) => Promise<Opening>;
  fetchAll: (signal?: AbortSignal) => Promise<Entry[]>;
}

/** The entries that have not been read. */
export interface Earlier {
  count: number;
  isLoading: boolean;
  error: unknown;
  load: () => void;
  retry: () => void;
}

export interface RecentList<Entry, Opening = Recent<Entry>> {
  query: { data: Entry[] | undefined; error: unknown; isFetching: boolean; refetch: () => Promise<unknown> };
  /** The answer that the list opened with, for its totals. */
  recent: Opening | undefined;
  earlier: Earlier;
}

/** Reads a list's recent entries, and all of them after `earlier.load`. With `needsAll`, it has no data until then. */
export function useRecent<Entry, Opening extends Recent<Entry>>(
  { queryKey, fetchRecent, fetchAll }: ListSource<Entry, Opening>,
  needsAll?: (recent: Opening) => boolean,
): RecentList<Entry, Opening> {
  const first = useQuery({ queryKey: [...queryKey, 'recent'], queryFn: ({ signal }) => fetchRecent(signal) });
  const isTooLong = first.error instanceof RequestError && first.error.body.code === LIST_TOO_LONG;
  const recent = isTooLong ? undefined : first.data;
  const count = recent?.earlierCount;
  const [isAsked, setAsked] = useState(false);

  // Loads the earlier entries when their count grows, so that one saved with an old date does not seem lost.
  const [lastCount, setLastCount] = useState(count);
  if (count !== lastCount) {
    setLastCount(count);
    if ((count ?? 0) > (lastCount ?? Infinity)) setAsked(true);
  }

  const isNeeded = isTooLong || Boolean(recent && count && needsAll?.(recent));
  const enabled = isNeeded || Boolean(isAsked && count);
  const whole = useQuery({ queryKey, queryFn: ({ signal }) => fetchAll(signal), enabled });
  const { refetch, isError } = whole;
  const load = useCallback(() => setAsked(true), []);
  const isWhole = isNeeded || (enabled && whole.data !== undefined);
  const { error, isFetching } = isWhole ? whole : first;
  return {
    query: {
      data: isWhole ? whole.data : recent?.entries,
      error,
      isFetching,
      refetch: isWhole ? refetch : first.refetch,
    },
    recent,
    earlier: {
      count: isWhole ? 0 : (count ?? 0),
      isLoading: enabled && !isWhole && !isError,
      error: enabled && !isWhole && whole.error,
      load,
      retry: () => void refetch(),
    },
  };
}

/** Reads the whole list anew, and brings the screen up to date. */
export async function reloadList<Entry>({ queryKey, fetchAll }: ListSource<Entry>): Promise<Entry[]> {
  const [all] = await Promise.all([fetchAll(), queryClient.invalidateQueries({ queryKey })]);
  return all;
}
