import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useUrlState } from '../../lib/use-url-state';
import type { FileList, PanelApi } from './panel-api';

export interface PanelFiles {
  /** What there is to show: the newest files, until all have come. */
  query: UseQueryResult<FileList>;
  /** The query for all files, while it is loading. */
  awaited: UseQueryResult<FileList> | undefined;
  /** Whether the list began with its newest files alone. It is then sorted by date. */
  isLong: boolean;
  showAll: () => void;
}

/** A panel's files. A long list begins with its newest, and is read whole once a search, a label or an order needs it. */
export function useFileList(api: PanelApi): PanelFiles {
  const { panel, listKey } = api;
  const fields = ['Filter', 'Label', 'Sort'].map((name) => panel + name);
  const [address] = useUrlState(Object.fromEntries([...fields, 'delivered', 'file'].map((name) => [name, ''])));
  const { hash } = useLocation();
  const [isWanted, setWanted] = useState(false);
  const [isLong, setLong] = useState<boolean>();

  const newest = useQuery({
    queryKey: [...listKey, 'newest'],
    queryFn: () => api.newest(),
    enabled: ({ state }) => !isWanted || state.data?.isAll !== false,
  });
  const isPartial = newest.data?.isAll === false;
  const all = useQuery({
    queryKey: [...listKey, 'all'],
    queryFn: async () => ({ files: await api.list(), isAll: true }),
    enabled: isWanted && isPartial,
  });

  const linkedId = [`#${panel}`, ''].includes(hash) && (address.file || address.delivered);
  const lacksLinked = Boolean(linkedId) && !newest.data?.files.some(({ versionId }) => versionId === linkedId);
  if (newest.data && isLong === undefined) setLong(isPartial);
  // A list that grows long while it is on screen stays whole.
  if (isPartial && !isWanted && (isLong === false || lacksLinked || fields.some((name) => address[name])))
    setWanted(true);

  const isAsked = isWanted && isPartial;
  return {
    query: isAsked && all.data ? all : newest,
    awaited: isAsked && !all.data ? all : undefined,
    isLong: isLong === true,
    showAll: () => setWanted(true),
  };
}
