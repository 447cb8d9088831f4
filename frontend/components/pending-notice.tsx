import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { formatCount } from '../../shared/text/format';
import { Notice } from './notice';

const ASK_AGAIN_MS = 500;

interface PendingNoticeProps<Data> {
  query: UseQueryOptions<Data>;
  count: number;
  children: string;
}

/** Says that some practices have no figures yet, and keeps repeating `query`: each request works out more of them. */
export function PendingNotice<Data>({ query, count, children }: PendingNoticeProps<Data>): ReactElement {
  useQuery({ ...query, refetchInterval: ({ state }) => !state.error && ASK_AGAIN_MS });
  return (
    <Notice
      tone="info"
      title={`Working out the figures of ${formatCount(count, 'practice')}`}
      className="mx-4 mb-4 sm:mx-6"
    >
      {`${children} This page fills in by itself.`}
    </Notice>
  );
}
