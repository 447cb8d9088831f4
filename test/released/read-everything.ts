import { createHash } from 'node:crypto';
import { fileResponse, listEndpoints } from '../../shared/api/contract';
import { serviceList } from '../../shared/services';
import { isForFirm } from '../support/callers';

/** The requests that together show all of the data set: every GET, and a link to every version of every file. */
export async function listReads(stack) {
  const [admin, member] = [await stack.as('admin'), await stack.as('kept-manager')];
  const idsAt = async (path, caller = admin) => (await caller.ok('GET', path)).map(({ id }) => id);
  const ids = {
    assessments: await idsAt('/api/assessments'),
    assessmenttemplates: await idsAt('/api/assessmenttemplates'),
    scope: (await admin.ok('GET', '/api/scope/kept')).systems.map(({ id }) => id),
    agreements: await idsAt('/api/agreements/kept'),
    onboarding: await idsAt('/api/onboarding/imports'),
    policies: ['sanctions', 'complaints', 'privacy-notice-es'],
    workforce: await idsAt('/api/workforce/kept'),
    sanctions: await idsAt('/api/workforce/kept/sanctions'),
    training: await idsAt('/api/workforce/kept/training'),
    incidents: await idsAt('/api/incidents/kept'),
    actions: await idsAt('/api/incidents/kept/actions'),
    responses: await idsAt('/api/responses/kept'),
    transcribe: await idsAt('/api/transcribe/jobs', member),
  };
  const reads = serviceList
    .flatMap(([, { routes }]) => listEndpoints(routes))
    .filter(
      ({ method, path, contract }) =>
        method === 'GET' && contract.response !== fileResponse && !/openapi|health|warm-up|audit|categoryId/.test(path),
    )
    // These follow the built-in library of policies, which any release may improve.
    .filter(({ path }) => !/policylibrary|policies\/.*(library|overview)/.test(path))
    // These answer with a link to a file, which is read below.
    .filter(({ path }) => !path.includes('{agreementId}'))
    // This follows the day, and rules that any release may make stricter.
    .filter(({ path }) => !path.startsWith('/api/readiness'))
    .filter(({ key, path }) => !key.includes('?') || path.includes('{'))
    .flatMap(({ path, contract }) => {
      const named = path
        .replace('{clientGroup}', 'kept')
        .replace('{groupName}', 'client_kept')
        .replace('{list}', 'systems')
        .replace('{number}', '1');
      const list = /(sanctions|training|actions)\/\{id\}/.exec(path)?.[1] ?? path.split('/')[2];
      const paths = path.includes('{id}') ? ids[list].map((id) => named.replace('{id}', id)) : [named];
      const isOwn = /transcribe|mail|users\/me|todo/.test(path) && !isForFirm(contract);
      return paths.map((each) => ({ as: (isOwn ? member : admin).username, method: 'GET', path: each }));
    });
  for (const panel of ['client', 'gcf']) {
    const path = `/api/documents/generatepresigned${panel === 'gcf' ? 'gcf' : ''}downloadurl`;
    for (const name of await member.panel(panel).names())
      for (const { versionId } of await member.panel(panel).versions(name))
        reads.push({ as: member.username, method: 'POST', path, body: { FileName: name, VersionId: versionId } });
  }
  return [{ as: 'admin', method: 'GET', path: '/api/audit?practice=kept&pageSize=500' }, ...reads];
}

/** A link's answer is the hash of what it leads to. */
export async function read(stack, { as, method, path, body }) {
  const answer = await (await stack.as(as)).ok(method, path, body);
  if (!answer.url) return answer;
  return createHash('sha256')
    .update(Buffer.from(await (await fetch(answer.url)).arrayBuffer()))
    .digest('hex');
}
