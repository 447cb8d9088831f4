import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { decodeJwt } from 'jose';
import { DEMO_PASSWORD } from '../../infra/local/demo-accounts';

const RENEW_MS = 180_000;

export function unique(prefix) {
  return `${prefix}${randomBytes(4).toString('hex')}`;
}

/** Like `fetch`, whose web streams cost as much as a handler does. A form still needs it, to be encoded. */
async function send(url, { method, headers, body }) {
  if (body instanceof FormData || body instanceof Blob) {
    const response = await fetch(url, { method, headers, body });
    const bytes = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), bytes };
  }
  const described = {
    ...(typeof body === 'string' && { 'content-type': 'text/plain;charset=UTF-8' }),
    ...(body && { 'content-length': Buffer.byteLength(body) }),
  };
  return new Promise((resolve, reject) => {
    const sending = request(url, { method, headers: { ...described, ...headers } }, (response) => {
      const chunks = [];
      response.on('error', reject).on('data', (chunk) => chunks.push(chunk));
      response.on('end', () =>
        resolve({ status: response.statusCode, headers: response.headers, bytes: Buffer.concat(chunks) }),
      );
    });
    sending.on('error', reject).end(body);
  });
}

/** Talks to a running stack from outside, as a script or the Cognito console would. */
export async function connect(address) {
  const config = await (await fetch(`${address}/config.json`)).json();

  async function cognito(operation, input, signed = true) {
    const headers = {
      'x-amz-target': `Cognito.${operation}`,
      ...(signed && { authorization: 'AWS4-HMAC-SHA256 test' }),
    };
    const response = await send(config.cognitoEndpoint, { method: 'POST', headers, body: JSON.stringify(input) });
    const body = JSON.parse(response.bytes);
    if (response.status >= 300) throw Object.assign(new Error(body.message), { name: body.__type });
    return body;
  }

  async function tokens(username) {
    return JSON.parse((await send(`${config.cognitoEndpoint}/local/token`, { method: 'POST', body: username })).bytes);
  }

  function withToken(token, renew?) {
    let issuedAt = performance.now();
    async function call(method, path, body, headers = {}) {
      // On a slow machine a test file outlives a token. By the real clock, so that a test can still let one expire.
      if (renew && performance.now() - issuedAt > RENEW_MS) [token, issuedAt] = [await renew(), performance.now()];
      const response = await send(address + path, {
        method,
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: Array.isArray(body) || body?.constructor === Object ? JSON.stringify(body) : body,
      });
      const isFile = 'content-disposition' in response.headers;
      return { status: response.status, body: isFile ? response.bytes : JSON.parse(response.bytes) };
    }

    async function ok(method, path, body, headers) {
      const answer = await call(method, path, body, headers);
      if (answer.status >= 300) throw new Error(`${method} ${path} gave ${answer.status}: ${answer.body.error}`);
      return answer.body;
    }

    function panel(name, clientGroup) {
      const path = (route) => `/api/documents/${route}${clientGroup ? `/${clientGroup}` : ''}`;
      const infix = name === 'gcf' ? 'gcf' : '';
      const presign = (FileName, more, headers) =>
        ok('POST', path(`generatepresigned${infix}uploadurl`), { FileName, ContentType: '', ...more }, headers);
      const link = async (FileName, VersionId) =>
        (await ok('POST', path(`generatepresigned${infix}downloadurl`), { FileName, VersionId })).url;
      const confirm = (FileName, VersionId) => ok('POST', path(`${name}documentsconfirm`), { FileName, VersionId });
      const list = () => ok('GET', path(`${name}documentslist`));
      return {
        presign,
        link,
        confirm,
        list,
        names: async () => (await list()).map((file) => file.fileName),
        upload: async (fileName, content = fileName) => {
          const { url, versionId } = await presign(fileName);
          await send(url, { method: 'PUT', body: content });
          return (await confirm(fileName, versionId)).stored;
        },
        read: async (fileName, versionId) => (await fetch(await link(fileName, versionId))).text(),
        versions: (FileName) => ok('POST', path(`${name}documentsversions`), { FileName }),
        remove: (names) => ok('POST', path(`${name}documentsdelete`), names),
        trash: () => ok('GET', path(`${name}documentstrash`)),
        restore: (FileName, VersionId) => ok('POST', path(`${name}documentsrestore`), { FileName, VersionId }),
      };
    }

    return { token, call, ok, panel, files: panel('client'), delivered: panel('gcf') };
  }

  async function as(username) {
    const issue = async () => (await tokens(username)).IdToken;
    return { username, ...withToken(await issue(), issue) };
  }

  let adminSignIn;
  /** For setting up. Signing a token costs more than the call that it is for. A test may have moved the clock either way. */
  function asAdmin() {
    if (!adminSignIn || Math.abs(Date.now() - adminSignIn.at) > 60_000)
      adminSignIn = { at: Date.now(), caller: as('admin') };
    return adminSignIn.caller;
  }

  async function createUser(username, email = `${username}@example.com`, verified = true) {
    const attributes = { email, email_verified: String(verified), phone_number: '+13055550142' };
    await cognito('AdminCreateUser', {
      Username: username,
      UserAttributes: Object.entries(attributes).map(([Name, Value]) => ({ Name, Value })),
    });
    await cognito('AdminSetUserPassword', { Username: username, Password: DEMO_PASSWORD, Permanent: true });
  }

  async function newUser(groups, username = unique('user')) {
    await createUser(username);
    const admin = await asAdmin();
    for (const group of groups) await admin.ok('POST', `/api/users/users/${username}/groups/${group}`);
    const user = await as(username);
    await user.ok('GET', '/api/users/me');
    return user;
  }

  /** Someone with a role at a practice: owner, manager or contributor. */
  async function newMember(clientGroup, role, until = null) {
    const { username, token } = await newUser(['hipaa', `client_${clientGroup}`]);
    const { sub } = decodeJwt(token);
    await (await asAdmin()).ok('PUT', `/api/users/people/${clientGroup}/${sub}`, { role, until });
    return { sub, ...(await as(username)) };
  }

  async function newConsultant(clientGroups) {
    const user = await newUser([]);
    const { sub } = decodeJwt(user.token);
    await (await asAdmin()).ok('PUT', `/api/users/consultants/${sub}`, { add: clientGroups });
    return { sub, ...user };
  }

  /** A practice of its own for one test, with one member. */
  async function newPractice(description = '') {
    const clientGroup = unique('p');
    await (await asAdmin()).ok('POST', '/api/users/groups', { groupName: `client_${clientGroup}`, description });
    const groups = ['hipaa', `client_${clientGroup}`];
    return { clientGroup, groups, member: await newUser(groups) };
  }

  return {
    address,
    config,
    cognito,
    tokens,
    withToken,
    anonymous: withToken(),
    as,
    createUser,
    newUser,
    newMember,
    newConsultant,
    newPractice,
  };
}
