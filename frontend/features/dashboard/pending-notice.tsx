import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { formatCount } from '../../../shared/text/format';
import { Notice } from '../../components/notice';
import { dashboardQuery } from './queries';

const ASK_AGAIN_MS = 500;

/** Says that some practices have no figures yet, and keeps asking: each request works out more of them. */
export function PendingNotice({ count, children }: { count: number; children: string }): ReactElement {
  useQuery({ ...dashboardQuery, refetchInterval: ({ state }) => !state.error && ASK_AGAIN_MS });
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
