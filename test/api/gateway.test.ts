import { once } from 'node:events';
import { get, request } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { callHttpApi, GATEWAY_TIMEOUT_MS, LAMBDA_PAYLOAD_BYTES, toHttpEvent } from '../../infra/local/gateway/http-api';
import { MEGABYTE } from '../../shared/api/limits';
import { unique } from '../support/client';
import { SEED } from '../support/seed';
import { sized } from '../support/sized';
import { testStack } from '../support/stack';

const stack = await testStack();
const admin = await stack.as('admin');
const { accounts } = stack.emulators.cognito;

/** Sends a path exactly as written, which `fetch` would tidy. */
function sendRaw(method, path) {
  const { hostname, port } = new URL(stack.address);
  const headers = { authorization: `Bearer ${admin.token}` };
  return new Promise((resolve, reject) => {
    request({ hostname, port, method, path, headers }, (response) => {
      json(response).then((body) => resolve({ status: response.statusCode, body }), reject);
    }).end();
  });
}

/** An account from before the trigger that refuses its name. */
async function oldAccount(username) {
  const { onTrigger } = accounts;
  accounts.onTrigger = () => Promise.resolve();
  const user = await accounts
    .create(username, { email: 'old@example.com' })
    .finally(() => (accounts.onTrigger = onTrigger));
  await accounts.change(user, { status: 'CONFIRMED' });
  return user;
}

const userPath = (name, action) => `/api/users/users/${encodeURIComponent(name)}/${action}`;

describe('the local HTTP API, like the real one,', () => {
  const sent = { method: 'POST', path: '/api/a', query: '', headers: {}, body: Buffer.alloc(0) };
  const answering = (body) => () => Promise.resolve({ statusCode: 200, body });

  test('decodes the path, cuts it at a question mark, and reads a text body as UTF-8', () => {
    const text = { headers: { 'content-type': 'text/csv' }, body: Buffer.from([0xf1]) };
    expect(toHttpEvent({ ...sent, ...text, path: '/api/a%2Fb%2541%23c%3Fd' })).toMatchObject({
      rawPath: '/api/a/b%41#c',
      body: '\uFFFD',
    });
  });

  test('takes and gives at most 6 MB, counted after encoding', async () => {
    const statuses = await Promise.all([
      callHttpApi(answering(''), { ...sent, body: Buffer.alloc(4 * MEGABYTE) }),
      callHttpApi(answering(''), { ...sent, body: Buffer.alloc(4.5 * MEGABYTE) }),
      callHttpApi(answering('a'.repeat(LAMBDA_PAYLOAD_BYTES / 2)), sent),
      callHttpApi(answering('"'.repeat(LAMBDA_PAYLOAD_BYTES / 2)), sent),
    ]);
    expect(statuses.map(({ statusCode }) => statusCode)).toEqual([200, 413, 200, 500]);
  });

  test('gives up after 30 seconds', async () => {
    vi.useFakeTimers();
    const answer = callHttpApi(() => new Promise(() => undefined), sent);
    await vi.advanceTimersByTimeAsync(GATEWAY_TIMEOUT_MS);
    expect((await answer).statusCode).toBe(503);
  });
});

describe('a name that a person typed', () => {
  test('cannot make its owner an admin when it is rejected', async () => {
    const name = unique('climber');
    const [first, second] = [await oldAccount(name), await oldAccount(`${name}/groups/admin#`)];
    const refusal = await admin.call('POST', userPath(second.username, 'reject'));
    expect([first.groups, refusal.status, refusal.body.code]).toEqual([[], 400, 'invalid_path']);
    await admin.ok('POST', userPath(second.attributes.sub, 'reject'));
    expect([first.enabled, second.enabled]).toEqual([true, false]);
  });

  test('cannot have the account that it decodes to disabled', async () => {
    const name = unique('');
    const [victim, other] = [await oldAccount(`a${name}`), await oldAccount(`%61${name}`)];
    await admin.call('POST', userPath(other.username, 'disable'));
    expect(victim.enabled).toBe(true);
  });

  test.each(['nurse#2', 'front/desk', '..', '50%'])(
    'like %s is listed with a sub by which it is managed',
    async (name) => {
      const user = await oldAccount(name);
      await stack.syncDirectory();
      const { sub } = (await admin.ok('GET', '/api/users/users')).find(({ username }) => username === name);
      await admin.ok('POST', userPath(sub, 'approve'), { clientGroup: 'harbor' });
      await admin.ok('POST', userPath(sub, 'disable'));
      expect(user).toMatchObject({ groups: ['hipaa', 'client_harbor'], enabled: false });
    },
  );

  test("cannot pose as someone's sub", async () => {
    const victim = await oldAccount(unique('victim'));
    await stack.syncDirectory();
    const poser = await oldAccount(victim.attributes.sub);
    await stack.syncDirectory();
    await admin.ok('POST', userPath(victim.attributes.sub, 'groups/admin'));
    await admin.ok('POST', userPath(poser.attributes.sub, 'disable'));
    expect([victim, poser]).toMatchObject([
      { groups: ['admin'], enabled: true },
      { groups: [], enabled: false },
    ]);
    await stack.cognito('AdminDeleteUser', { Username: victim.username });
    await stack.syncDirectory();
    expect((await admin.call('POST', userPath(poser.username, 'enable'))).status).toBe(404);
  });

  test.each(['a/b', 'a\\b', 'a?', 'a#', '%61', '..', '11111111-2222-4333-8444-555555555555'])(
    'like %s gets no new account',
    async (name) => {
      const details = { email: 'new@example.com', phone_number: '+13055550142' };
      await expect(accounts.create(name, details, 'Long-password-1')).rejects.toThrow(
        /PreSignUp failed.*A username cannot/,
      );
      await expect(stack.cognito('AdminCreateUser', { Username: name })).rejects.toThrow('A username cannot');
    },
  );

  test.each(['%2F', '%2f', '%5C', '\\', '%3F', '%23', '%25', '%', '%0A', '%09', '/%2e%2E/', '/../', '/./'])(
    'with %s is refused at the edge, in our error shape',
    async (part) => {
      expect(await sendRaw('GET', `/api/requests/sun${part}rise`)).toEqual({
        status: 400,
        body: { error: expect.any(String), code: 'invalid_path' },
      });
    },
  );
});

describe('an action on one name never touches another', async () => {
  const bystander = await stack.newUser(['hipaa', 'client_sunrise'], 'bystander');
  const { sub } = accounts.require(bystander.username).attributes;
  const [{ id }] = await admin.ok('POST', '/api/requests/sunrise', { documents: [{ name: 'Lease' }] });
  const tricks = [
    '/',
    '\\',
    '#',
    '?',
    '%',
    '%2F',
    '%23',
    '.',
    '..',
    '/../',
    '\t',
    '\n',
    ' ',
    ';',
    '/groups',
    '/disable',
  ];
  const encodedLetter = (name) => `%${name.charCodeAt(0).toString(16)}${name.slice(1)}`;
  /** Names that a decoding, a cut or a tidying would turn into `real`. */
  const lookalikes = (real) =>
    fc
      .tuple(
        fc.constantFrom('', '', './', 'x/../', '\t'),
        fc.constantFrom(real, encodedLetter(real), `${real.slice(0, 2)}\n${real.slice(2)}`),
        fc.array(fc.constantFrom(...tricks, '/groups/admin', '/groups/hipaa'), { maxLength: 3 }),
      )
      .map(([start, middle, end]) => start + middle + end.join(''))
      .filter((name) => name !== real);
  const actions = fc.constantFrom(
    ['POST', 'disable'],
    ['POST', 'reject'],
    ['POST', 'groups/admin'],
    ['DELETE', 'groups'],
  );
  const calls = {
    usernames: fc
      .tuple(fc.oneof(lookalikes('bystander'), lookalikes(sub)), actions)
      .map(([name, [method, action]]) => [method, userPath(name, action)]),
    'group names': fc.oneof(
      lookalikes('admin').map((name) => ['POST', userPath(sub, `groups/${encodeURIComponent(name)}`)]),
      lookalikes('hipaa').map((name) => ['DELETE', userPath(sub, `groups/${encodeURIComponent(name)}`)]),
    ),
    ids: fc.oneof(
      lookalikes(id).map((name) => ['DELETE', `/api/requests/sunrise/${encodeURIComponent(name)}`]),
      lookalikes('sunrise').map((name) => ['DELETE', `/api/requests/${encodeURIComponent(name)}/${id}`]),
    ),
  };

  test.each(Object.keys(calls))('among generated %s', async (kind) => {
    const property = fc.asyncProperty(calls[kind], async ([method, path]) => {
      expect([400, 404]).toContain((await sendRaw(method, path)).status);
    });
    await fc.assert(property, { seed: SEED, numRuns: sized(150, 2000) });
    expect(accounts.require('bystander')).toMatchObject({ enabled: true, groups: ['hipaa', 'client_sunrise'] });
    expect(await admin.ok('GET', '/api/requests/sunrise')).toMatchObject([{ id }]);
  });

  test('among generated accounts, each named by its sub', async () => {
    const names = fc.sample(lookalikes('bystander'), { seed: SEED, numRuns: sized(25, 200) });
    const users = [];
    for (const name of new Set(names.filter((each) => !/\s/.test(each)).map((each) => each.toLowerCase())))
      users.push(await oldAccount(name));
    expect(users.length).toBeGreaterThan(3);
    const disabled = () => [...accounts.store.users.values()].filter(({ enabled }) => !enabled);
    for (const user of users) {
      const before = disabled();
      await admin.ok('POST', userPath(user.attributes.sub, 'reject'));
      expect(disabled().filter((each) => !before.includes(each))).toEqual([user]);
    }
  });
});

describe("a file's bytes", () => {
  const cases = ['text/csv', 'text/plain; charset=utf-8', 'application/json'].flatMap((type) =>
    ['windows-1252', 'utf-16le', 'utf-8'].map((encoding) => [type, encoding]),
  );

  test.each(cases)('arrive whole when sent as %s in %s', async (type, encoding) => {
    const { clientGroup } = await stack.newPractice();
    const file = iconv.encode('Vendor,Service\r\nPeña’s Billing,Claims\r\n', encoding, {
      addBOM: encoding === 'utf-16le',
    });
    await admin.ok('POST', `/api/scope/${clientGroup}/vendors/import`, file, { 'content-type': type });
    expect((await admin.ok('GET', `/api/scope/${clientGroup}`)).vendors).toMatchObject([{ name: 'Peña’s Billing' }]);
  });

  test('that are not UTF-8 are refused as JSON, and not stored damaged', async () => {
    const body = iconv.encode('{"name":"Peña"}', 'windows-1252');
    const answer = await admin.call('POST', '/api/scope/sunrise/vendors', body, { 'content-type': 'application/json' });
    expect(answer.body.code).toBe('malformed_json');
  });

  test('past what Lambda takes are refused in our error shape', async () => {
    const answer = await admin.call('POST', '/api/scope/sunrise/vendors/import', Buffer.alloc(7 * MEGABYTE));
    expect(answer).toEqual({ status: 413, body: { error: expect.stringContaining('4 MB'), code: 'too_large' } });
  });
});

test('an answer past what Lambda gives is refused in our error shape, and a narrower one works', async () => {
  const enquiry = { kind: 'newsletter', name: 'Reader', email: 'reader@example.com' };
  const { id } = await stack.anonymous.ok('POST', '/api/enquiries', enquiry);
  const { table } = stack.platform;
  const stored = await table.get({ pk: 'ENQUIRIES', sk: id });
  for (let copy = 0; copy < 9; copy++)
    await table.put({ ...stored, sk: `long${copy}`, name: 'Long', message: '"'.repeat(200_000) });
  const exported = (query) => admin.call('GET', `/api/enquiries/export?view=all${query}`);
  expect(await exported('')).toMatchObject({ status: 413, body: { code: 'too_large' } });
  expect((await exported('&searchQuery=nobody')).status).toBe(200);
});

test('no answer may be cached, be it data, a file or an error', async () => {
  for (const [path, status] of [
    ['/api/users/me', 200],
    ['/api/scope/sunrise/systems/export?format=csv', 200],
    ['/api/nowhere', 404],
  ]) {
    const response = await fetch(stack.address + path, { headers: { authorization: `Bearer ${admin.token}` } });
    expect([response.status, response.headers.get('cache-control')]).toEqual([status, 'no-store']);
  }
});

test('a long answer is gzipped for a caller that accepts that, and for no other', async () => {
  const message = 'Peña 名 😀 '.repeat(4000);
  const { id } = await stack.anonymous.ok('POST', '/api/enquiries', {
    kind: 'newsletter',
    name: 'Wordy',
    email: 'wordy@example.com',
  });
  await stack.platform.table.patch({ pk: 'ENQUIRIES', sk: id }, { message });
  async function receive(searchQuery, accepted) {
    const headers = { authorization: `Bearer ${admin.token}`, ...(accepted && { 'accept-encoding': accepted }) };
    const address = `${stack.address}/api/enquiries?view=all&searchQuery=${searchQuery}`;
    const [response] = await once(get(address, { headers }), 'response');
    return { encoding: response.headers['content-encoding'], bytes: await buffer(response) };
  }
  const plain = await receive('wordy', undefined);
  expect([plain.encoding, plain.bytes.includes(message)]).toEqual([undefined, true]);
  for (const accepted of ['gzip, deflate, br', 'br;q=1, GZIP;q=0.5']) {
    const { encoding, bytes } = await receive('wordy', accepted);
    expect([encoding, gunzipSync(bytes).equals(plain.bytes)]).toEqual(['gzip', true]);
  }
  for (const accepted of ['identity', 'gzip;q=0', 'gzip; q=0.0, br'])
    expect((await receive('wordy', accepted)).encoding).toBeUndefined();
  expect((await receive('nobody', 'gzip')).encoding).toBeUndefined();
});
