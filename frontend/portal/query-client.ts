import { QueryClient } from '@tanstack/react-query';

/** A `staleTime` that keeps a list until it is reloaded, and asks again for an empty one. */
export function keptUnlessEmpty({ state }: { state: { data?: unknown[] } }): number {
  return state.data?.length ? Infinity : 0;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // `request` does the retrying. Offline, a call should fail and say so, not wait unseen.
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});
