import { useCallback } from 'react';
import type { Obligation } from '../../../../shared/workforce/obligations';
import type { Overview, PolicyToRead } from '../../../../shared/workforce/personal/schemas';
import { policiesOf } from './steps';
import { useTabState } from './use-tab-state';

interface Opened {
  edition: number;
  isOwnFile: boolean;
}

interface PolicyReading {
  unsigned: Obligation[];
  /** The unsigned policies whose edition in force was shown in this tab. Only these can be signed. */
  read: (Obligation & Opened)[];
  unread: Obligation[];
  noteOpened: (slug: string, policy: PolicyToRead) => void;
}

export function usePolicyReading(overview: Overview): PolicyReading {
  const [opened, setOpened] = useTabState<Record<string, Opened>>(`opened/${overview.id}`);
  const unsigned = policiesOf(overview).filter(({ state }) => state !== 'done');
  const read = unsigned.flatMap((policy) => {
    const seen = opened?.[policy.slug];
    return seen && seen.edition === policy.edition ? { ...policy, ...seen } : [];
  });
  const noteOpened = useCallback(
    (slug: string, { edition, blocks }: PolicyToRead) => {
      if (opened?.[slug]?.edition !== edition) setOpened({ ...opened, [slug]: { edition, isOwnFile: !blocks } });
    },
    [opened, setOpened],
  );
  return {
    unsigned,
    read,
    unread: unsigned.filter(({ slug }) => !read.some((each) => each.slug === slug)),
    noteOpened,
  };
}
