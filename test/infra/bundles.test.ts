import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { bundleForLambda } from '../../infra/build/bundle';
import { PROJECT_ROOT } from '../../infra/build/cache';
import { buildFunctions } from '../../infra/build/functions';
import { firstSimpleGet } from '../../infra/ops/smoke/signed-in-checks';
import { listEndpoints } from '../../shared/api/contract';
import { serviceList } from '../../shared/services';
import { newAssessment, newTemplate } from '../support/assessments';
import { awsAi } from '../support/aws-ai';
import { httpEvent } from '../support/http-event';
import { testStack } from '../support/stack';
import { synthesize } from './synthesized';

/** `.ci/run` names a Node of Lambda's version here. */
const node = process.env.BUNDLE_NODE || process.execPath;
const STABLE = /^\d+\.\d+\.\d+$/;
const stack = await testStack();
const { ownFunctions } = await synthesize();
// A copy outside the project, where nothing can be found in our node_modules by accident.
const bundles = join(stack.dataDir, 'bundles');
cpSync(await buildFunctions(), bundles, { recursive: true });
// Nothing answers for Bedrock here, so the chat and summary bundles fall back as they would in an outage.
const local = {
  ...stack.platform.environment,
  ...(await awsAi()).transcriptionEndpoints,
  MODEL_ID: 'model',
  MAIL_SENDER: 'portal@gcf-test.com',
};

/** Runs a built bundle with only the settings that the template gives it, pointed at the emulators. */
async function invoke(name, event) {
  const declared = ownFunctions.find(({ Properties }) => Properties.Description === name).Properties.Environment
    .Variables;
  const env = Object.fromEntries(
    Object.entries(local).filter(([key]) => key in declared || /^AWS_|^TOKEN_KEYS_URL$/.test(key)),
  );
  // Exiting at once would cut off an answer that is larger than the pipe.
  const script = `const { handler } = await import(process.argv[1]);
    const answer = await handler(JSON.parse(process.argv[2]));
    process.stdout.write(JSON.stringify(answer ?? null), () => process.exit(0));`;
  const args = [
    '--input-type=module',
    '-e',
    script,
    pathToFileURL(join(bundles, name, 'index.mjs')).href,
    JSON.stringify(event),
  ];
  return JSON.parse(
    (
      await promisify(execFile)(node, args, {
        env: { ...env, LOG_LEVEL: 'SILENT' },
        maxBuffer: 2 ** 24,
      })
    ).stdout,
  );
}

async function adminEvent(method, path, body) {
  return httpEvent({ token: (await stack.as('admin')).token, originSecret: local.ORIGIN_SECRET }, method, path, body);
}

test.runIf(process.env.BUNDLE_NODE)('the bundles run under the Node that the template names', async () => {
  const { stdout } = await promisify(execFile)(node, ['--version']);
  expect(`nodejs${/\d+/.exec(stdout)[0]}.x`).toBe(ownFunctions[0].Properties.Runtime);
});

const admin = await stack.as('admin');
const assessment = await newAssessment(
  admin,
  { clientGroup: 'sunrise', member: admin },
  await newTemplate(admin, [{}]),
);

/** Requests that reach a bundle's own files or libraries. A service without a row gets a derived request below. */
const requests = [
  ['system', 'GET', '/api/openapi.json', undefined, '"openapi"'],
  ['documents', 'POST', '/api/documents/generatepresigneduploadurl/sunrise', { FileName: 'a.txt' }, 'X-Amz-Signature'],
  ['enquiries', 'GET', '/api/enquiries/export', undefined, 'Received'],
  ['chat', 'POST', '/api/chat', { question: 'How soon must we report a breach to patients?' }, '164.404'],
  ['summarize', 'POST', '/api/summarize-text', { text: 'Some text.' }, 'extractive'],
  ['transcribe', 'POST', '/api/transcribe/jobs', { FileName: 'a.wav', Size: 9 }, 'X-Amz-Signature'],
  ['questions', 'GET', '/api/assessmenttemplates', undefined, 'Gap check'],
  ['questions', 'GET', '/api/assessmentquestions/export', undefined, 'Record ID'],
  ['audit', 'GET', '/api/audit/people', undefined, 'sunrise-manager'],
  ['assessments', 'GET', `${assessment.path}/draft`, undefined, btoa('%PDF-1')],
  ['requests', 'POST', '/api/checklists', { name: 'Bundled', documents: [{ name: 'Floor plan' }] }, 'Floor plan'],
  ['dashboard', 'GET', '/api/clients', undefined, 'sunrise'],
  ['tasks', 'GET', '/api/todo/sunrise', undefined, 'Answer: '],
  ['mail', 'GET', '/api/mail/preferences', undefined, '"isSent":true'],
  ['users', 'POST', '/api/users/groups', { groupName: 'client_bundled' }, 'client_bundled'],
  ['onboarding', 'POST', '/api/onboarding/practices', { displayName: 'Bundled Care' }, 'bundled-care'],
];

test.each(requests)('the %s bundle answers an HTTP API event', async (name, method, path, body, expected) => {
  const answer = await invoke(name, await adminEvent(method, path, body));
  expect([Math.floor(answer.statusCode / 100), answer.body]).toEqual([2, expect.stringContaining(expected)]);
});

const withoutRow = serviceList.filter(
  ([name, { basePaths }]) => basePaths.length > 0 && !requests.some(([listed]) => listed === name),
);

test.each(withoutRow)('the %s bundle answers a request derived from its routes', async (name, { routes }) => {
  const read = firstSimpleGet(routes);
  const { method, path, contract } = read ?? listEndpoints(routes)[0];
  const answer = await invoke(name, await adminEvent(method, path.replaceAll(/\{\w+\}/g, 'sunrise')));
  // A route that needs an id or a body gets neither, so its bundle only has to refuse properly.
  expect(answer.statusCode).toBeLessThan(read ? 300 : 500);
  expect(read && contract.response.safeParse(JSON.parse(answer.body)).error).toBeUndefined();
});

const scheduled = serviceList.filter(([, { everyMinutes }]) => everyMinutes).map(([name]) => name);

test.each(scheduled)('the %s bundle runs its scheduled work', async (name) => {
  stack.calls.length = 0;
  await invoke(name, { source: 'aws.events' });
  expect(stack.calls.join()).toMatch(/dynamodb (Query|GetItem)/);
});

test('a bundle leaves out the schemas beside what it imports', async () => {
  const folder = join(stack.dataDir, 'one-import');
  await bundleForLambda("export { findBuiltIn } from './functions/duties/built-in';", folder);
  const code = readFileSync(join(folder, 'index.mjs'), 'utf8');
  expect(code).toContain('logReviewInterval');
  expect(code).not.toContain('ZodType');
});

test.each(serviceList)('the %s function starts from one file', (name) => {
  expect(readFileSync(join(bundles, name, 'index.mjs'), 'utf8')).not.toMatch(/(from|import)"\.\//);
});

test.each([
  ['system', 'DynamoDB', 'users'],
  ['policies', 'BYSETPOS', 'duties'],
  ['readiness', 'labelStartImage', 'signing'],
  ['agreements', 'labelStartImage', 'signing'],
])('the start of %s leaves out the library with %s, which %s needs', (name, word, user) => {
  const holdsWord = (each) => readFileSync(join(bundles, each, 'index.mjs'), 'utf8').includes(word);
  expect([name, user].map(holdsWord)).toEqual([false, true]);
});

test('the sign-up bundle puts a new user on the waiting list', async () => {
  await stack.createUser('triggered');
  const event = {
    userPoolId: local.USER_POOL_ID,
    userName: 'triggered',
    triggerSource: 'PostConfirmation_ConfirmSignUp',
    request: { userAttributes: stack.emulators.cognito.accounts.require('triggered').attributes },
  };
  expect(await invoke('sign-up', event)).toEqual(event);
  expect(await (await stack.as('admin')).ok('GET', '/api/users/users/without-groups')).toContainEqual(
    expect.objectContaining({ username: 'triggered' }),
  );
});

describe.skipIf(!process.env.CI && !existsSync(join(bundles, 'chat/guide/vectors.bin')))(
  'with the search model',
  () => {
    // The bundle holds the runtime for Lambda's platform alone.
    test.runIf(`${process.platform} ${process.arch}` === 'linux x64')(
      'the chat bundle searches by meaning',
      async () => {
        // By words alone, this one is declined.
        const question = 'Do we need to track USB sticks and tablets that leave the building?';
        const answer = await invoke('chat', await adminEvent('POST', '/api/chat', { question }));
        expect(JSON.parse(answer.body).sources[0].citation).toContain('164.310');
      },
    );

    test('the runtime beside it is one stable release', () => {
      const packages = readdirSync(bundles, { recursive: true })
        .filter((file) => /node_modules.[^/\\]+.package\.json$/.test(file))
        .map((file) => JSON.parse(readFileSync(join(bundles, file), 'utf8')));
      const runtime = packages.find(({ name }) => name === 'onnxruntime-node');
      expect(runtime.version).toMatch(STABLE);
      expect(Object.fromEntries(packages.map(({ name, version }) => [name, version]))).toEqual({
        'onnxruntime-node': runtime.version,
        'onnxruntime-common': runtime.dependencies['onnxruntime-common'],
      });
    });
  },
);

test('no package that a bundle could draw on is a nightly or other prerelease build', () => {
  const { packages } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'node_modules/.package-lock.json'), 'utf8'));
  const prereleases = Object.entries(packages).filter(([, { dev, version }]) => !dev && !STABLE.test(version));
  expect(prereleases.map(([path, { version }]) => `${path} ${version}`)).toEqual([]);
});
