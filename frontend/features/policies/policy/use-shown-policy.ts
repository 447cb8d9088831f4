import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { PolicyDetail } from '../../../../shared/policies/schemas';
import { readVersions } from '../approval/read-versions';
import { policyQuery } from '../queries';

interface ShownPolicy {
  policy: PolicyDetail;
  /** The server has another text by now. */
  isOutdated: boolean;
  /** Shows the result of the user's own change, or the latest text when they ask for it. */
  show: (policy: PolicyDetail) => void;
}

/** Follows `latest` only while the text is unchanged, so nobody signs a text that was swapped as they read. */
export function useShownPolicy(practiceId: string, slug: string, latest: PolicyDetail): ShownPolicy {
  const queryClient = useQueryClient();
  const [policy, setPolicy] = useState(latest);
  const isSameText = latest.version === policy.version && latest.markdown === policy.markdown;
  const [followed, setFollowed] = useState(latest);
  if (followed !== latest) {
    setFollowed(latest);
    if (isSameText) setPolicy(latest);
  }
  useEffect(() => void readVersions.set(policy.id, policy.version), [policy.id, policy.version]);

  function show(next: PolicyDetail): void {
    queryClient.setQueryData(policyQuery(practiceId, slug).queryKey, next);
    setPolicy(next);
  }
  // A read that began before the user's own change can still bring the version before it.
  return { policy, isOutdated: !isSameText && latest.version >= policy.version, show };
}
