import { generateKeyPairSync } from 'node:crypto';
import { decodeJwt, SignJWT } from 'jose';
import { beforeAll, describe, expect, test } from 'vitest';
import { awsAi } from '../support/aws-ai';
import { unique } from '../support/client';
import { NO_RATE_LIMITS, rewindableStack } from '../support/stack';
import { CALLERS } from './access-table';
import { testBadBodies } from './bad-body-checks';
import { createCallers, endpoints, guarded } from './callers';
import { createSamples, EXPECTED } from './samples';
import { testUnchanged } from './unchanged-checks';

const stack = await rewindableStack(NO_RATE_LIMITS, (await awsAi()).engines);
const callers = await createCallers(stack);
const sampleFor = await createSamples(stack);

// Samples cost more than the requests that use them, so the tests here share one of each route.
const samples = new Map();
async function sampleOf(endpoint) {
  if (!samples.has(endpoint)) samples.set(endpoint, await sampleFor(endpoint, 'sunrise'));
  return samples.get(endpoint);
}

test('every route has a row in the table, and every row a route', () => {
  expect(endpoints.map(({ name }) => name).sort()).toEqual(Object.keys(EXPECTED).sort());
});

test('every route that can change or hand out something is audited', () => {
  const unaudited = guarded.filter(
    ({ method, contract }) => method !== 'GET' && !contract.changes && !contract.discloses,
  );
  // These only read, as a GET does. They are POSTs to keep names and figures out of the address.
  const isListing = (name) =>
    /documentsversions|passage$/.test(name) || ['POST /api/search', 'POST /api/incidents/duties'].includes(name);
  expect(unaudited.map(({ name }) => name).filter((name) => !isListing(name))).toEqual([]);
});

// Reads go first, before the writes' samples have piled up.
const readsFirst = endpoints.toSorted((a, b) => Number(a.method !== 'GET') - Number(b.method !== 'GET'));

test.each(readsFirst)('$name answers each kind of caller as the table says', async (endpoint) => {
  const statuses = {};
  const atSunrise = await sampleOf(endpoint);
  const atOwnPractice = EXPECTED[endpoint.name][5] === 200 ? await sampleFor(endpoint, 'harbor') : atSunrise;
  const rewind = stack.checkpoint();
  for (const name of CALLERS) {
    const { path, body } = name.startsWith('other') ? atOwnPractice : atSunrise;
    const { status } = await callers[name].call(endpoint.method, path, body);
    statuses[name] = status < 300 ? 200 : status;
    // A change would use its sample up.
    if (status < 300 && endpoint.contract.changes) await rewind();
  }
  expect(statuses).toEqual(Object.fromEntries(CALLERS.map((name, index) => [name, EXPECTED[endpoint.name][index]])));
});

describe('with a sample of every route', () => {
  beforeAll(async () => {
    for (const endpoint of endpoints) await sampleOf(endpoint);
  });

  describe('a bad body', () => {
    testBadBodies({ stack, callers, sampleOf });
  });
  testUnchanged({ stack, callers, sampleOf });
});

describe('a bad token', async () => {
  const { tokens } = stack.emulators.cognito;
  const good = await stack.tokens('admin');
  const claims = { ...decodeJwt(good.IdToken), exp: Math.ceil(Date.now() / 1000) + 3600 };
  const [header, , signature] = callers.pending.token.split('.');
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const strangersKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  const bad = {
    expired: await tokens.sign({ ...claims, iat: claims.iat - 600, exp: claims.iat - 300 }),
    altered: `${header}.${encode({ ...decodeJwt(callers.pending.token), 'cognito:groups': ['admin'] })}.${signature}`,
    'for another audience': await tokens.sign({ ...claims, aud: unique('client') }),
    'from another issuer': await tokens.sign({ ...claims, iss: `${claims.iss}-other` }),
    'without an expiry': await tokens.sign({ ...claims, exp: undefined }),
    'signed with another key': await new SignJWT(claims)
      .setProtectedHeader({ alg: 'RS256', kid: 'local' })
      .sign(strangersKey),
    unsigned: `${encode({ alg: 'none', kid: 'local' })}.${encode(claims)}.`,
    'an access token': good.AccessToken,
    'not a token': 'nonsense',
  };

  test('is told from a good one that is signed the same way', async () => {
    expect((await stack.withToken(await tokens.sign(claims)).call('GET', '/api/users/groups')).status).toBe(200);
  });

  test.each(Object.keys(bad))('%s is refused on every route', async (kind) => {
    const letIn = [];
    for (const { name, method, path } of guarded) {
      const { status } = await stack.withToken(bad[kind]).call(method, path.replaceAll(/\{\w+\}/g, 'sunrise'));
      if (status !== 401) letIn.push(name);
    }
    expect(letIn).toEqual([]);
  });
});

test('the API refuses a request that went around CloudFront', async () => {
  const response = await stack.services.users.api.request('/api/users/groups', {
    headers: { authorization: `Bearer ${callers.admin.token}` },
  });
  expect([response.status, (await response.json()).code]).toEqual([403, 'wrong_entrance']);
});
