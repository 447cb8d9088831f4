import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { ListBucketsCommand } from '@aws-sdk/client-s3';
import { afterAll, expect, test } from 'vitest';
import { buildGuide } from '../../infra/build/guide';
import { buildSite } from '../../infra/build/site';
import { addressOf, close, listen } from '../../infra/local/listen';
import { lagging } from '../../infra/local/s3/new-buckets';
import { builtSiteReader } from '../../infra/local/site-server';
import { settingOutputs } from '../../infra/outputs';
import { HOUR_MS } from '../../shared/api/limits';
import { awsAi, refusal } from '../support/aws-ai';
import { dynamoFront } from '../support/dynamo-front';
import { failure, operatorOf } from '../support/ops';
import { snapshot } from '../support/snapshot';
import { testStack, travel } from '../support/stack';

await buildGuide();
const { organizations, engines } = await awsAi();
// Without a model, whose calls would be counted in the table.
const withoutModel = (platform) => ({ ...engines(platform), model: undefined });
const stack = await testStack({ REQUIRE_TOTP: 'true' }, withoutModel, builtSiteReader(await buildSite()));
const ops = operatorOf(stack);
const { environment } = stack.platform;
const { s3 } = stack.platform;

// Whoever reads the question bank first installs its starter questions.
await ops.ok(['smoke']);

/** Without the users page's cache, which any new account invalidates. */
async function everything() {
  const { items, ...pool } = await snapshot(stack);
  const { Buckets: buckets } = await s3.send(new ListBucketsCommand());
  return { ...pool, buckets, items: items.filter(({ pk }) => pk.S !== 'SUMMARIES#users') };
}

async function serve(listener) {
  const server = createServer(listener);
  afterAll(() => close(server));
  return addressOf(await listen(server, 0));
}

// A deployment's view of the same stack: CloudFormation gives its outputs, and the API has an address of its own.
const outputs = {
  ...Object.fromEntries(Object.entries(settingOutputs).map(([output, setting]) => [output, environment[setting]])),
  AuditYears: 6,
  SiteAddress: stack.address,
  ApiAddress: await serve(getRequestListener(stack.services.system.api.fetch, { overrideGlobalObjects: false })),
  FirstAdminEmail: 'First@example.com',
};
const cloudFormation = await serve(async (request, response) => {
  const name = new URLSearchParams(await text(request)).get('StackName');
  if (name !== 'gcf-drill') {
    const error = `<Code>ValidationError</Code><Message>Stack with id ${name} does not exist</Message>`;
    return response.writeHead(400).end(`<ErrorResponse><Error>${error}</Error></ErrorResponse>`);
  }
  const members = Object.entries(outputs).map(
    ([key, value]) => `<member><OutputKey>${key}</OutputKey><OutputValue>${value}</OutputValue></member>`,
  );
  const stacks = `<Stacks><member><Outputs>${members.join('')}</Outputs></member></Stacks>`;
  return response.end(
    `<DescribeStacksResponse><DescribeStacksResult>${stacks}</DescribeStacksResult></DescribeStacksResponse>`,
  );
});
const settings = {
  ...Object.fromEntries(Object.entries(environment).filter(([name]) => name.startsWith('AWS_ENDPOINT_URL_'))),
  AWS_ENDPOINT_URL_CLOUDFORMATION: cloudFormation,
  DEPLOYMENT_FILE: join(stack.dataDir, 'deployment.json'),
  DATA_DIR: join(stack.dataDir, 'nothing-here'),
};
writeFileSync(settings.DEPLOYMENT_FILE, JSON.stringify({ drill: { retention: { backupDays: 14 } }, undeployed: {} }));

test('the smoke test of a stage passes, and leaves nothing but audit records', async () => {
  const before = await everything();
  // The new bucket answers 404 to the first upload.
  let uploads = 0;
  const lag = ({ method, url }) => {
    const bucket = /^\/(gcf-local-c-[^/]+)\/[0-9a-f]{32}/.exec(url)?.[1];
    if (bucket && method === 'PUT') lagging.set(bucket, uploads++ === 0 ? ['no-bucket'] : []);
  };
  stack.emulators.servers.s3.prependListener('request', lag);
  const { code, out } = await ops.start(['smoke', '--stage', 'drill'], { settings });
  stack.emulators.servers.s3.off('request', lag);
  expect(uploads).toBe(2);
  const checks = [
    'pages',
    'security headers',
    '/api/health',
    '401',
    '403',
    'upload',
    'list',
    'download',
    'delete',
    'chat',
    'transcription is on',
  ];
  for (const check of checks) expect(out).toContain(`\nok       ${check}`);
  expect(out).toContain('enrolled an authenticator');
  expect(code).toBe(0);
  expect(await everything()).toEqual(before);
  expect(await stack.auditRecords()).toContainEqual(
    expect.objectContaining({ actor: 'operator', action: 'operator.smoke', outcome: 'succeeded' }),
  );
});

test('a failure is named, what depends on it is not run, and the user and practice still go', async () => {
  const before = await everything();
  stack.fail(/s3 PUT \/gcf-local-c-[^/]+\/[0-9a-f]{32}/);
  organizations.answer = refusal(400, 'EffectivePolicyNotFoundException');
  const { code, out } = await ops.run(['smoke']);
  expect(out).toContain('not run  transcription is off: no opt-out policy applies to the account');
  expect(out).toMatch(/FAILED {3}upload: .* answered 500.*\nnot run {2}list/);
  expect(out).toContain("not run  403 at the API's own address");
  expect(out).not.toContain('Signature');
  expect(code).toBe(1);
  expect(await everything()).toEqual(before);
});

test('what one run could not remove, a later one does', async () => {
  const before = await everything();
  stack.fail(/AdminDeleteUser|DeleteGroup/);
  expect(await ops.run(['smoke'])).toEqual(failure('FAILED   remove the user smoke-test-'));
  stack.heal();
  travel(2 * HOUR_MS);
  expect(await ops.ok(['smoke'])).toContain('remove what earlier runs left: 2 found');
  expect(await everything()).toEqual(before);
});

test("create-admin invites a stage's first admin, by mail", async () => {
  const { code, out } = await ops.start(['create-admin', '--stage', 'drill'], { settings });
  expect([code, out]).toEqual([0, expect.stringContaining('mailing a temporary password to First@example.com')]);
  expect(out).not.toContain('/outbox');
  expect(stack.emulators.cognito.accounts.find('first@example.com')).toMatchObject({
    groups: ['admin'],
    status: 'FORCE_CHANGE_PASSWORD',
  });
});

const front = await dynamoFront(stack);

test("reconciling a stage's table gives it the protections that a restored table lacks, or says which it did not", async () => {
  const reconcile = () =>
    ops.start(['reconcile', '--stage', 'drill'], {
      settings: { ...settings, AWS_ENDPOINT_URL_DYNAMODB: front.address },
    });
  const table = { refuse: { UpdateContinuousBackups: 'ContinuousBackupsUnavailableException' } };
  front.tables[environment.TABLE_NAME] = table;
  expect(await reconcile()).toEqual(failure('may lack point-in-time recovery'));
  table.refuse = undefined;
  expect((await reconcile()).code).toBe(0);
  expect(table).toEqual({
    backups: { PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 14 },
    expiry: { Enabled: true, AttributeName: 'expiresAt' },
    isProtected: true,
  });
});

test.each([
  [['--stage', 'undeployed'], 'Stack with id gcf-undeployed does not exist'],
  [[], 'No local stack is running'],
])('a target that is not there is said in a line: %j', async (args, message) => {
  const { code, out } = await ops.start(['sync', ...args], { settings });
  expect([code, out.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
});
