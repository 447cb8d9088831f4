import { afterEach, expect, test, vi } from 'vitest';
import { request } from '../../frontend/lib/request';

const GATEWAY = { message: 'Too Many Requests' };
const OURS = { error: 'Refused.', code: 'refused' };

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["the gateway's throttling", [429, 429, 429], GATEWAY, false],
  ['a quota', [429], OURS, false],
  ['a refusal', [409], OURS, false],
  ['a fault', [500, 502, 504], GATEWAY, true],
  ['a refusal after a fault', [503, 409], OURS, true],
])(
  '%s is tried as often as may help, and in doubt only if it may have landed',
  async (_, statuses, body, isUnconfirmed) => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const keys = [];
    vi.stubGlobal('fetch', (_address, { headers }) =>
      Promise.resolve(Response.json(body, { status: statuses[keys.push(headers['idempotency-key']) - 1] })),
    );
    const failure = request('POST /api/users/sync', {}).catch((error) => error);
    await vi.runAllTimersAsync();
    expect(await failure).toMatchObject({ status: statuses.at(-1), isUnconfirmed });
    expect(keys).toEqual(statuses.map(() => keys[0]));
  },
);
