import type { ApiResponse, Call } from '../lib/request';
import { api } from './api';

type PendingRoute = 'GET /api/assessments/page' | 'GET /api/vendors' | 'GET /api/vendor-breaches';

/** For a list that would mislead if a practice were missing. It asks until none is: each request works out more of them. */
export async function fetchComplete<Key extends PendingRoute>(
  key: Key,
  call: Call<Key> & { query: object; signal: AbortSignal },
): Promise<ApiResponse<Key>> {
  for (;;) {
    const answer = await api(key, { ...call, query: { ...call.query, allowPending: 'true' } });
    if (!(answer as { pendingCount?: number }).pendingCount) return answer;
  }
}
