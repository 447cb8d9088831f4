import { QueryClient } from '@tanstack/react-query';

/** Keeps a list until it is reloaded, and asks again for an empty one. */
export const keptUnlessEmpty = {
  staleTime: ({ state }: { state: { data?: unknown[] } }): number => (state.data?.length ? Infinity : 0),
  gcTime: Infinity,
};

export const queryClient = new QueryClient({
  defaultOptions: {
    // `request` does the retrying. Offline, a call should fail and say so, not wait unseen.
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});
