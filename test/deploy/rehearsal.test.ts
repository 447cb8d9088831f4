import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CloudFormation } from '@aws-sdk/client-cloudformation';
import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { afterAll, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../infra/build/cache';
import { HASHED_PATH } from '../../infra/constructs/site/response-headers';
import { DEMO_PASSWORD } from '../../infra/local/demo-accounts';
import { bootstrap, emulatorEnvironment } from '../../infra/local/localstack/cdk';
import { LEFT_OUT } from '../../infra/local/ministack/adapt-template';
import { startSiteProxy } from '../../infra/local/ministack/site-proxy';
import { stackName } from '../../infra/outputs';
import { serviceList } from '../../shared/services';
import { ORIGIN_PLACEHOLDER } from '../../shared/site/pages';
import { connect } from '../support/client';
import { emulatorConfig } from '../support/localstack';
import { startEmulator } from './python-emulators';

// An operator's first day and first upgrade, in order, on MiniStack.
const STAGE = 'rehearsal';
const ADMIN = 'first-admin@example.com';

const folder = mkdtempSync(join(tmpdir(), 'gcf-rehearsal-'));
const DEPLOYMENT_FILE = join(folder, 'deployment.json');
const stage = {
  production: false,
  firstAdminEmail: ADMIN,
  alarmEmail: 'alarms@example.com',
  mailSender: 'portal@example.com',
};
writeFileSync(DEPLOYMENT_FILE, JSON.stringify({ [STAGE]: stage }));

const miniStack = await startEmulator('ministack');
const siteProxy = await startSiteProxy(miniStack.port, 0);
const env = { ...emulatorEnvironment(miniStack.port, folder), DEPLOYMENT_FILE };
const cloudFormation = new CloudFormation(emulatorConfig(miniStack.port));
const cognito = new CognitoIdentityProvider(emulatorConfig(miniStack.port));
const { scripts } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
const invoker = spawn(miniStack.python, [join(import.meta.dirname, 'invoke.py')], { env, stdio: ['pipe', 'pipe', 2] });
const invokerAnswers = createInterface(invoker.stdout)[Symbol.asyncIterator]();
const children = [invoker];

afterAll(async () => {
  for (const child of children) child.kill();
  await siteProxy.stop();
  await miniStack.stop();
  rmSync(folder, { recursive: true, force: true });
});

/** Gives what an npm script printed, once it has succeeded or has said `until`. */
function run(script, args, settings = {}, until?) {
  const [, ...nodeArgs] = scripts[script].split(' ');
  const options = { cwd: PROJECT_ROOT, env: { ...env, ...settings } };
  const child = spawn(process.execPath, [...nodeArgs, ...args, '--stage', STAGE], options);
  children.push(child);
  let output = '';
  return new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        if (until?.test(output)) resolve(output);
      });
    }
    void once(child, 'close').then(([code]) =>
      code === 0 ? resolve(output) : reject(new Error(`${output}\nMiniStack said:\n${miniStack.log().slice(-4000)}`)),
    );
  });
}

async function stackOutputs() {
  const { Stacks } = await cloudFormation.describeStacks({ StackName: stackName(STAGE) });
  return Object.fromEntries(Stacks[0].Outputs.map(({ OutputKey, OutputValue }) => [OutputKey, OutputValue]));
}

async function signInAsAdmin() {
  const { UserPoolId, UserPoolClientId: ClientId, SiteAddress } = await stackOutputs();
  const user = { UserPoolId, Username: ADMIN };
  await cognito.adminSetUserPassword({ ...user, Password: DEMO_PASSWORD, Permanent: true });
  // MiniStack lets the API's check for an authenticator turn on one that was never enrolled.
  await cognito.adminSetUserMFAPreference({ ...user, SoftwareTokenMfaSettings: { Enabled: false } });
  const { AuthenticationResult } = await cognito.adminInitiateAuth({
    UserPoolId,
    ClientId,
    AuthFlow: 'ADMIN_USER_PASSWORD_AUTH',
    AuthParameters: { USERNAME: ADMIN, PASSWORD: DEMO_PASSWORD },
  });
  const admin = (await connect(SiteAddress)).withToken(AuthenticationResult.IdToken);
  await admin.ok('GET', '/api/users/me');
  return admin;
}

/** Gives a deployed function's error if it had one. The default event is a schedule's. */
async function invoke(name, event: object = { source: 'aws.events' }) {
  invoker.stdin.write(`${JSON.stringify([name, event])}\n`);
  const { done, value } = await invokerAnswers.next();
  if (done) throw new Error('invoke.py has ended. Its reason is above.');
  return JSON.parse(value);
}

test.each(LEFT_OUT)('MiniStack still cannot create %s, and the manual says so', async (Type) => {
  const TemplateBody = JSON.stringify({ Resources: { Only: { Type, Properties: {} } } });
  await expect(cloudFormation.createStack({ StackName: 'probe', TemplateBody })).rejects.toThrow(Type);
  expect(readFileSync(join(PROJECT_ROOT, 'docs/developer/localstack.md'), 'utf8')).toContain(`\`${Type}\``);
});

test('cdk bootstrap and npm run deploy make the stack, and say what comes next', async () => {
  await bootstrap({ script: 'aws-cdk/bin/cdk', env: env }, 'us-east-1', folder);
  const output = await run('deploy', ['--yes'], siteProxy.cdkSettings);
  for (const type of LEFT_OUT) expect(output).toContain(`Left out for MiniStack: ${type}`);
  expect(output).toContain(`Stage ${STAGE} is deployed at ${siteProxy.address}`);
  expect(output).toContain(`npm run ops -- create-admin --stage ${STAGE}\n`);
  siteProxy.serve((await stackOutputs()).DistributionDomain);
});

test("the pages have the site's address filled in", async () => {
  for (const path of ['/', '/robots.txt', '/sitemap.xml']) {
    const text = await (await fetch(siteProxy.address + path)).text();
    expect([path, text.includes(siteProxy.address), text.includes(ORIGIN_PLACEHOLDER)]).toEqual([path, true, false]);
  }
});

test('the smoke test passes through CloudFront and the deployed functions', async () => {
  const output = await run('ops', ['smoke']);
  console.log(output);
  expect(output).toMatch(/^ok +403 at the API's own address/m);
  expect(output).toMatch(/^ok +download and compare/m);
  expect(output).toMatch(/^not run +the language model/m);
});

test('the first admin can make a practice and deliver a file to it', async () => {
  await run('ops', ['create-admin']);
  const admin = await signInAsAdmin();
  await admin.ok('POST', '/api/users/groups', { groupName: 'client_kept', description: 'Kept' });
  await admin.panel('gcf', 'kept').upload('report.txt', 'from the first release');
  expect(await admin.panel('gcf', 'kept').names()).toEqual(['report.txt']);
});

test('the deployed sign-up trigger records a new user', async () => {
  const { UserPoolId, UserPoolClientId: ClientId } = await stackOutputs();
  const UserAttributes = [
    { Name: 'email', Value: 'newcomer@example.com' },
    { Name: 'phone_number', Value: '+13055550142' },
  ];
  const { UserSub: sub } = await cognito.signUp({
    ClientId,
    Username: 'newcomer',
    Password: DEMO_PASSWORD,
    UserAttributes,
  });
  await cognito.adminConfirmSignUp({ UserPoolId, Username: 'newcomer' });
  // MiniStack does not run this kind of trigger.
  const event = { userPoolId: UserPoolId, userName: 'newcomer', triggerSource: 'PostConfirmation_ConfirmSignUp' };
  expect(await invoke('sign-up', { ...event, request: { userAttributes: { sub } } })).toBe('');
  const user = await cognito.adminGetUser({ UserPoolId, Username: 'newcomer' });
  expect(user.UserAttributes.map(({ Name }) => Name)).toContain('custom:account_status');
});

test.each(
  serviceList
    .filter(([, { everyMinutes }]) => everyMinutes)
    .map(([name, { basePaths }]) => (basePaths.length > 0 ? `${name} job` : name)),
)('the deployed %s function does its scheduled work', async (name) => {
  expect(await invoke(name)).toBe('');
});

test('an upgrade through deploy:localstack, at a new address, keeps the data and the old scripts', async () => {
  const before = await stackOutputs();
  const [script] = new RegExp(`${HASHED_PATH}[\\w.-]+\\.js`).exec(await (await fetch(siteProxy.address)).text());
  const CDK_APP = 'node --import tsx test/deploy/next-release.ts';
  await run('deploy:localstack', [], { CDK_APP, LOCALSTACK_PORT: miniStack.port, PORT: 0 }, /The site is at/);

  const after = await stackOutputs();
  const origin = after.SiteAddress;
  expect(origin).not.toBe(before.SiteAddress);
  expect(after).toEqual({ ...before, SiteAddress: origin });
  for (const path of [script, script.replace(/\.js$/, '-next.js')]) {
    expect([path, (await fetch(origin + path)).status]).toEqual([path, 200]);
  }
  const delivered = (await signInAsAdmin()).panel('gcf', 'kept');
  expect(await delivered.read('report.txt')).toBe('from the first release');

  // The next minute of the schedule, which finds that the buckets' definition has changed.
  expect(await invoke('users job')).toBe('');
  const download = await fetch(await delivered.link('report.txt'), { headers: { origin } });
  expect(download.headers.get('access-control-allow-origin')).toBe(origin);
});
