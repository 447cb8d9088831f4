import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GetBucketAclCommand, ListObjectsV2Command, $Command } from '@aws-sdk/client-s3';
import { describe, expect, test } from 'vitest';
import { dependencies } from '../../package.json';
import { PROJECT_ROOT } from '../../infra/build/cache';
import { functionNames } from '../../infra/build/functions';
import { deployedAccount } from '../permissions/account';
import { arn, needsOf, s3Arn } from '../permissions/needs';
import { gaps, refusals } from '../permissions/proof';
import { recordCalls } from '../permissions/record';
import { testStack } from '../support/stack';
import { sketch } from './synthesized';

const { template } = await sketch();
const account = deployedAccount(template);
const { AuditBucket, BackupBucket, ClientBucketPrefix, TableName } = account.outputs;
const practiceBucket = (prefix = ClientBucketPrefix, owner = '000000000000') => `${prefix}1a2b3c-${owner}-us-east-1-an`;

/** The functions that may do any of these. */
async function whoMay(needs, owner?, { verdict } = account) {
  const holders = new Set();
  for (const name of functionNames)
    for (const need of needs) if ((await verdict(name, need, owner)) === 'Allowed') holders.add(name);
  return [...holders];
}

const inBucket = (bucket, ...actions) =>
  actions.map((action) => ({
    action: `s3:${action}`,
    resource: /^(Get|Put|Delete)Object|Bypass/.test(action) ? s3Arn(bucket, 'key') : s3Arn(bucket),
  }));

const inPartition = (command, pk, IndexName?) =>
  needsOf('DynamoDB', command, {
    TableName,
    IndexName,
    ...(command === 'Query'
      ? { KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': pk } }
      : { Key: { pk } }),
  });

/** The template with one change to every statement of one function's role. */
function withStatements(name, change) {
  const changed = structuredClone(template);
  for (const [id, { Type, Properties }] of Object.entries(changed.Resources))
    if (Type === 'AWS::IAM::Policy' && id.startsWith(`Backend${name}Role`))
      Properties.PolicyDocument.Statement = Properties.PolicyDocument.Statement.flatMap(change);
  return changed;
}

describe('the limits of the roles', () => {
  test('chat can read neither documents nor their names', async () => {
    const readers = [
      await whoMay(inBucket(practiceBucket(), 'GetObject', 'GetObjectVersion', 'ListBucket', 'ListBucketVersions')),
      await whoMay(['GetItem', 'Query'].flatMap((command) => inPartition(command, 'FILES#client#sunrise'))),
      await whoMay(inPartition('Query', 'DUE#documents', 'gsi1')),
    ];
    for (const names of readers) {
      expect(names).not.toEqual([]);
      for (const open of ['chat', 'summarize', 'transcribe', 'enquiries', 'analytics', 'system'])
        expect(names).not.toContain(open);
    }
    expect(await whoMay([{ action: 'dynamodb:Scan', resource: arn('dynamodb', `table/${TableName}`) }])).toEqual([]);
  });

  test('chat can read no policy, profile or practice by its own right', async () => {
    for (const partition of ['POLICIES#sunrise', 'PROFILE#sunrise', 'GROUPS'])
      for (const command of ['GetItem', 'Query'])
        expect(await whoMay(inPartition(command, partition))).not.toContain('chat');
  });

  test('mail can read whether an item vouches for a notice, and nothing else of it', async () => {
    const read = (ProjectionExpression) =>
      needsOf('DynamoDB', 'GetItem', { TableName, Key: { pk: 'FILES#gcf#sunrise' }, ProjectionExpression });
    const mayRead = async (attributes) => (await whoMay(read(attributes))).includes('mail');
    expect([await mayRead('pk, sk, announced'), await mayRead('pk, sk, fileName'), await mayRead(undefined)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("readers of cached figures can check another feature's pending write, and read nothing else of it", async () => {
    const read = (ProjectionExpression) =>
      needsOf('DynamoDB', 'GetItem', { TableName, Key: { pk: 'BREACHES#sunrise' }, ProjectionExpression });
    const readers = ['assessments', 'agreements', 'duties', 'incidents', 'dashboard', 'home', 'tasks'];
    expect(await whoMay(read('pk, sk, revision'))).toEqual(expect.arrayContaining(readers));
    expect(await whoMay(read('pk, sk, revision'))).not.toContain('personal');
    expect(await whoMay(read(undefined))).not.toContain('agreements');
  });

  test('what hands out documents cannot delete them, and what purges cannot read them', async () => {
    expect(await whoMay(inBucket(practiceBucket(), 'DeleteObject', 'DeleteObjectVersion'))).toEqual(['worker']);
    expect(await whoMay(inBucket(practiceBucket(), 'GetObject', 'GetObjectVersion'))).not.toContain('worker');
  });

  test('the service behind personal links can read no file, no account and no sanction', async () => {
    const items = ['FILES#client#sunrise', 'USERS', 'SANCTIONS#sunrise'].flatMap((pk) => inPartition('GetItem', pk));
    const readers = await whoMay([...items, ...inBucket(practiceBucket(), 'GetObject', 'GetObjectVersion')]);
    expect([readers.includes('workforce'), readers.includes('personal')]).toEqual([true, false]);
  });

  test('no function can update or delete a signature', async () => {
    const may = (command) => whoMay(inPartition(command, 'SIGNATURES#sunrise'));
    expect([await may('UpdateItem'), await may('DeleteItem')]).toEqual([[], []]);
    expect(await may('PutItem')).toContain('signing');
  });

  test('no function can read the access logs', async () => {
    expect(await whoMay(inBucket(account.outputs.AccessLogBucket, 'GetObject', 'GetObjectVersion'))).toEqual([]);
  });

  test('only the users and onboarding services and the sign-up trigger can change who has access', async () => {
    const writes = ['PutItem', 'UpdateItem', 'DeleteItem'].flatMap((command) => inPartition(command, 'USERS'));
    expect(await whoMay(writes)).toEqual(['users', 'onboarding', 'sign-up']);
  });

  test('the roster can give a user a leaving date, and no role', async () => {
    const update = (name) =>
      needsOf('DynamoDB', 'UpdateItem', { TableName, Key: { pk: 'USERS' }, UpdateExpression: `SET ${name} = :value` });
    const maySet = async (name) => (await whoMay(update(name))).includes('workforce');
    expect([await maySet('departures'), await maySet('memberships')]).toEqual([true, false]);
  });

  const tampering = inBucket(
    AuditBucket,
    'PutObject',
    'DeleteObject',
    'DeleteObjectVersion',
    'BypassGovernanceRetention',
  );

  test('a function can add to the audit bucket, and none can overwrite, delete or unlock', async () => {
    const append = needsOf('S3', 'PutObject', { Bucket: AuditBucket, Key: 'key', IfNoneMatch: '*' });
    expect(await whoMay(append)).toContain('documents');
    const unlocking = ['PutObjectRetention', 'PutBucketPolicy', 'DeleteBucketPolicy', 'PutLifecycleConfiguration'];
    const others = inBucket(AuditBucket, ...unlocking, 'PutBucketObjectLockConfiguration', 'DeleteBucket');
    expect(await whoMay([...tampering, ...others])).toEqual([]);
  });

  test("the audit bucket's own policy stops even a role that is granted everything", async () => {
    const almighty = deployedAccount(withStatements('chat', () => ({ Effect: 'Allow', Action: '*', Resource: '*' })));
    expect(await whoMay(inBucket(BackupBucket, 'DeleteObject'), undefined, almighty)).toEqual(['chat']);
    expect(await whoMay(tampering, undefined, almighty)).toEqual([]);
  });

  const grantedInS3 = new Set(JSON.stringify(account.functions).match(/(?<="s3:)(?!ResourceAccount)\w+/g));

  test.each([
    ["another stage's", practiceBucket('gcf-prod-c-')],
    ['that of a stage whose name begins with ours', practiceBucket('gcf-trial2-c-')],
    ['an unrelated one of our account', 'payroll'],
    ["another account's", practiceBucket(ClientBucketPrefix, '111111111111'), '111111111111'],
    ["another account's, under a name like ours", `${ClientBucketPrefix}1a2b3c`, '111111111111'],
  ])('no function can touch a bucket that is %s', async (_, bucket, owner?) => {
    expect(grantedInS3).toContain('CreateBucket');
    expect(await whoMay(inBucket(bucket, ...grantedInS3), owner)).toEqual([]);
  });

  test('a name of ours opens nothing once another account has it', async () => {
    // S3 creates a bucket only in its caller's account.
    const actions = [...grantedInS3].filter((action) => action !== 'CreateBucket');
    const { RECORDINGS_BUCKET } = account.functions.transcribe.settings;
    const ours = [practiceBucket(), AuditBucket, BackupBucket, RECORDINGS_BUCKET];
    const needs = ours.flatMap((bucket) => inBucket(bucket, ...actions));
    expect(await whoMay(needs, '111111111111')).toEqual([]);
  });
});

describe('the proof', async () => {
  const stack = await testStack();
  const manager = await stack.as('sunrise-manager');
  await manager.ok('POST', '/api/documents/generatepresigneduploadurl/sunrise', { FileName: 'a.txt' });
  await stack.anonymous.call('GET', '/api/users/groups');
  await stack.services.worker.scheduled();
  await stack.platform.s3.send(new ListObjectsV2Command({ Bucket: 'gcf-local-audit' })).catch(() => undefined);
  const facts = stack.recorded();

  const without = (action) => (statement) => {
    const Action = [statement.Action].flat().filter((each) => each !== action);
    return Action.length > 0 ? { ...statement, Action } : [];
  };

  test("passes on the stack as it is, and leaves out a test's own calls", async () => {
    expect((await refusals(facts, template)).problems).toEqual([]);
    expect(facts.map(({ call }) => call)).not.toContain('S3 ListObjectsV2');
  });

  test.each([
    ['a presigned call', 'documents', without('s3:PutObject'), /documents may not s3:PutObject on \S+gcf-trial-c-/],
    ['the key behind a bucket', 'documents', without('kms:GenerateDataKey'), /documents may not kms:GenerateDataKey/],
    ['the key behind the table', 'worker', without('kms:Decrypt'), /worker may not kms:Decrypt/],
    [
      'a partition of the index',
      'worker',
      (statement) => JSON.parse(JSON.stringify(statement).replace('DUE#documents', 'DUE#other')),
      /worker may not dynamodb:Query on \S+index\/gsi1 at DUE#documents/,
    ],
  ])('fails without the grant for %s', async (_, name, change, problem) => {
    expect((await refusals(facts, withStatements(name, change))).problems).toContainEqual(
      expect.stringMatching(problem),
    );
  });

  test.each([
    ['an Allow that names only the others', 'Allow', 'ForAllValues:StringLike', 'FILES#allowed*'],
    ['an Allow of any one of the others', 'Allow', 'ForAnyValue:StringLike', 'FILES#allowed*'],
    ['a Deny of it alone', 'Deny', 'ForAllValues:StringLike', 'FILES#refused'],
  ])('finds the one refused partition among many, under %s', async (_, Effect, operator, pattern) => {
    const Condition = { [operator]: { 'dynamodb:LeadingKeys': [pattern] } };
    const changed = withStatements('worker', (statement) => {
      if (![statement.Action].flat().includes('dynamodb:DeleteItem')) return statement;
      return [...(Effect === 'Deny' ? [statement] : []), { ...statement, Effect, Condition }];
    });
    const deletions = ['FILES#allowed1', 'FILES#refused', 'FILES#allowed2']
      .flatMap((pk) => needsOf('DynamoDB', 'DeleteItem', { TableName, Key: { pk } }))
      .map((need) => ({ by: 'worker', call: 'DynamoDB DeleteItem', need }));
    expect((await refusals(deletions, changed)).problems).toEqual([expect.stringContaining(' at FILES#refused: ')]);
  });

  test('fails on a command that it does not know, and on a store that the function is not told of', async () => {
    const { environment } = stack.platform;
    const { s3 } = stack.platform;
    const scheduled = () =>
      Promise.allSettled([
        s3.send(new GetBucketAclCommand({ Bucket: environment.AUDIT_BUCKET })),
        s3.send(new ListObjectsV2Command({ Bucket: environment.RECORDINGS_BUCKET })),
      ]);
    const services = { ...Object.fromEntries(functionNames.map((name) => [name, {}])), worker: { scheduled } };
    const recorded = recordCalls({ services, emulators: {}, platform: stack.platform }, '');
    await services.worker.scheduled();
    expect((await refusals(recorded(), template)).problems).toEqual([
      expect.stringContaining('worker calls S3 GetBucketAcl, but test/permissions/needs.ts does not say'),
      'worker calls S3 ListObjectsV2, but is not given RECORDINGS_BUCKET.',
    ]);
  });

  test('names each route, job and client that no test exercised, and a refusal is no exercise', () => {
    const missing = gaps(facts).join('\n');
    for (const gap of [
      'users finish GET /api/users/groups.',
      'users finish its scheduled job',
      'sign-up',
      'client-transcribe',
    ])
      expect(missing).toContain(gap);
    expect(missing).not.toMatch(/worker|generatepresigneduploadurl|client-dynamodb/);
  });

  test('sees every SDK client and every function', async () => {
    for (const name of Object.keys(dependencies).filter((each) => each.startsWith('@aws-sdk/client-')))
      expect([name, (await import(name)).$Command === $Command]).toEqual([name, true]);
    const entries = readdirSync(join(PROJECT_ROOT, 'functions'), { recursive: true }).filter(
      (file) => ['lambda.ts', 'service.ts'].includes(basename(file)) && !file.startsWith('lib'),
    );
    const folders = new Set(entries.map((file) => basename(dirname(file))));
    expect([...folders].sort()).toEqual(Object.keys(account.functions).sort());
  });
});
