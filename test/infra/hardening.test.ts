import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { GetObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ORIGIN_SECRET_HEADER } from '../../functions/lib/http/edge';
import { createS3Client } from '../../functions/lib/platform';
import { bucketSettings } from '../../functions/users/bucket-settings';
import { buildSite } from '../../infra/build/site';
import { siteMap } from '../../infra/constructs/site/site-map';
import { offlineEnvironment } from '../../infra/local/account';
import { serviceList } from '../../shared/services';
import { FILES_WITH_ORIGIN, ORIGIN_PLACEHOLDER } from '../../shared/site/pages';
import { deployedAccount, resolver } from '../permissions/account';
import { s3Arn } from '../permissions/needs';
import { sketch, synthesize } from './synthesized';

const { folder, template, all, one, ownFunctions } = await synthesize();
const resolve = resolver(template, 'gcf-trial');
const { functions, outputs } = deployedAccount(template);
const { AWS_ENDPOINT_URL: _, ...inLambda } = { ...offlineEnvironment, ...functions.users.settings };
const practice = bucketSettings(inLambda, 'client_sunrise');
const distribution = one('CloudFront::Distribution').DistributionConfig;
const bucket = (name) => all('S3::Bucket').find(({ id }) => resolve({ Ref: id }) === name).Properties;
const statementsOf = (name) =>
  resolve(
    all('S3::BucketPolicy').find(({ Properties }) => resolve(Properties.Bucket) === name).Properties.PolicyDocument
      .Statement,
  );
const fits = (pattern, text) => new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`).test(text);
const dataBuckets = [outputs.AuditBucket, outputs.BackupBucket, functions.transcribe.settings.RECORDINGS_BUCKET];

test('the quick template that the permission proof reads has the roles and settings of the real one', async () => {
  const { functions: sketched } = deployedAccount((await sketch()).template);
  expect(sketched).toEqual(functions);
});

test("the stack is within CloudFormation's and IAM's quotas", () => {
  // CloudFormation allows 500. Our own limit leaves room for later features.
  expect(Object.keys(template.Resources).length).toBeLessThan(400);
  expect(JSON.stringify(template, undefined, 1).length).toBeLessThan(1_000_000);
  for (const { policies, settings } of Object.values(functions)) {
    expect(JSON.stringify(policies).length).toBeLessThan(10_240);
    expect(JSON.stringify(settings).length).toBeLessThan(4096);
  }
  // A new account's quota leaves no concurrency to reserve.
  expect(JSON.stringify(template)).not.toContain('ReservedConcurrentExecutions');
});

describe('stored data', () => {
  test('is under our own key, which rotates', () => {
    const keys = dataBuckets.map(
      (name) =>
        bucket(name).BucketEncryption.ServerSideEncryptionConfiguration[0].ServerSideEncryptionByDefault.KMSMasterKeyID,
    );
    const practiceKey = practice.encryption.Rules[0].ApplyServerSideEncryptionByDefault.KMSMasterKeyID;
    const tableKey = one('DynamoDB::Table').SSESpecification.KMSMasterKeyId;
    expect(new Set(resolve([...keys, practiceKey, tableKey]))).toEqual(new Set([outputs.DataKeyArn]));
    expect(all('KMS::Key').filter(({ Properties }) => !Properties.EnableKeyRotation)).toEqual([]);
  });

  test('is refused without TLS', () => {
    for (const { id } of all('S3::Bucket')) {
      expect(statementsOf(resolve({ Ref: id }))).toContainEqual(
        expect.objectContaining({
          Effect: 'Deny',
          Action: 's3:*',
          Condition: { Bool: { 'aws:SecureTransport': 'false' } },
        }),
      );
    }
    const behaviors = [distribution.DefaultCacheBehavior, ...distribution.CacheBehaviors];
    expect(behaviors.map(({ ViewerProtocolPolicy }) => ViewerProtocolPolicy)).toEqual([
      'redirect-to-https',
      'https-only',
    ]);
  });

  test('resists deletion and can be rewound, and audit records are locked for six years', () => {
    expect(one('DynamoDB::Table')).toMatchObject({
      DeletionProtectionEnabled: true,
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 35 },
    });
    expect(one('Cognito::UserPool').DeletionProtection).toBe('ACTIVE');
    const { ObjectLockConfiguration, LifecycleConfiguration } = bucket(outputs.AuditBucket);
    expect(ObjectLockConfiguration.Rule.DefaultRetention.Days).toBeGreaterThanOrEqual(6 * 365.25);
    expect(LifecycleConfiguration).toBeUndefined();
  });
});

describe("a practice's bucket, made at run time,", () => {
  test("is in the trail, like the stack's data buckets and unlike another stage's", () => {
    const trail = resolve(one('CloudTrail::Trail'));
    const [objects] = trail.AdvancedEventSelectors;
    const [category, type, { StartsWith }, ...narrowing] = objects.FieldSelectors;
    const isWatched = (name) => StartsWith.some((start) => s3Arn(name, 'key').startsWith(start));
    expect([category.Equals, type.Equals, narrowing]).toEqual([['Data'], ['AWS::S3::Object'], []]);
    expect([practice.name, ...dataBuckets].filter((name) => !isWatched(name))).toEqual([]);
    expect(isWatched(practice.name.replace('trial', 'prod'))).toBe(false);
    expect(trail).toMatchObject({ IsLogging: 'true', EnableLogFileValidation: 'true' });
  });

  test('may write its access logs, to a bucket that S3 delivers to', () => {
    const { TargetBucket, TargetPrefix } = practice.logging.LoggingEnabled;
    const delivering = statementsOf(TargetBucket).filter(
      ({ Principal, Resource, Condition }) =>
        Principal.Service === 'logging.s3.amazonaws.com' &&
        fits(Resource, s3Arn(TargetBucket, `${TargetPrefix}log`)) &&
        fits(Condition.ArnLike['aws:SourceArn'], s3Arn(practice.name)),
    );
    expect(delivering).toHaveLength(1);
    expect(JSON.stringify(bucket(TargetBucket))).not.toMatch(/aws:kms|ObjectLock/);
  });

  test('has an address that the pages may connect to', async () => {
    // Signing sends nothing, so the SDK may be left to name S3's own host.
    vi.stubEnv('AWS_ENDPOINT_URL', undefined);
    onTestFinished(() => void vi.unstubAllEnvs());
    const link = await getSignedUrl(
      createS3Client(inLambda),
      new GetObjectCommand({ Bucket: practice.name, Key: 'key' }),
    );
    const headers = resolve(one('CloudFront::ResponseHeadersPolicy')).ResponseHeadersPolicyConfig.SecurityHeadersConfig;
    const sources = /connect-src ([^;]+)/.exec(headers.ContentSecurityPolicy.ContentSecurityPolicy)[1].split(' ');
    expect(sources.filter((source) => fits(source, new URL(link).origin))).toHaveLength(1);
  });

  test("has a CORS rule for the site's address alone", () => {
    expect(practice.cors.CORSRules[0].AllowedOrigins).toEqual([outputs.SiteAddress]);
  });
});

describe('the entrance', () => {
  test('every function behind the API demands the secret that CloudFront alone sends', () => {
    const [behavior] = distribution.CacheBehaviors;
    const origin = distribution.Origins.find(({ Id }) => Id === behavior.TargetOriginId);
    const [{ HeaderName, HeaderValue }] = resolve(origin.OriginCustomHeaders);
    expect([HeaderName, HeaderValue]).toEqual([
      ORIGIN_SECRET_HEADER,
      expect.stringMatching(/^\{\{resolve:secretsmanager:/),
    ]);
    for (const [name] of serviceList.filter(([, { basePaths }]) => basePaths.length > 0))
      expect([name, functions[name].settings.ORIGIN_SECRET]).toEqual([name, HeaderValue]);
    expect(all('Lambda::Url')).toEqual([]);
    expect(all('Lambda::Permission').filter(({ Properties }) => !Properties.SourceArn)).toEqual([]);
    expect(
      JSON.stringify([
        template.Outputs,
        Object.entries(template.Resources).filter(([id]) => id.startsWith('SiteContent')),
      ]),
    ).not.toContain('resolve:');
  });

  test('CloudFront caches nothing of the API, passes its tokens on, and adds the security headers everywhere', () => {
    const ResponseHeadersPolicyId = { Ref: all('CloudFront::ResponseHeadersPolicy')[0].id };
    // AWS's ids for CachingDisabled and AllViewerExceptHostHeader.
    expect(distribution.CacheBehaviors).toMatchObject([
      {
        PathPattern: '/api/*',
        CachePolicyId: '4135ea2d-6df8-44a3-9df3-4b5a84be39ad',
        OriginRequestPolicyId: 'b689b0a8-53d0-40ab-baf2-68738e2966ac',
        ResponseHeadersPolicyId,
      },
    ]);
    expect(distribution.DefaultCacheBehavior).toMatchObject({ ResponseHeadersPolicyId });
    expect(one('ApiGatewayV2::Stage')).toMatchObject({
      StageName: '$default',
      DefaultRouteSettings: { ThrottlingRateLimit: 200 },
    });
  });

  test('the firewall blocks nothing for the size or the text of its body', () => {
    // The rules of each of AWS's groups that judge a body. A group that is not listed needs looking up first.
    const bodyRules = {
      AWSManagedRulesAmazonIpReputationList: [],
      AWSManagedRulesCommonRuleSet: [
        'CrossSiteScripting',
        'EC2MetaDataSSRF',
        'GenericLFI',
        'GenericRFI',
        'SizeRestrictions',
      ],
      AWSManagedRulesKnownBadInputsRuleSet: ['JavaDeserializationRCE', 'Log4JRCE', 'ReactJSRCE'],
    };
    const [{ id, Properties }] = all('WAFv2::WebACL');
    const groups = Properties.Rules.flatMap(({ Statement }) => Statement.ManagedRuleGroupStatement ?? []);
    const counted = groups.map(({ Name, RuleActionOverrides = [] }) => [
      Name,
      RuleActionOverrides.filter(({ ActionToUse }) => ActionToUse.Count)
        .map((rule) => /^(\w+)_BODY$/.exec(rule.Name)?.[1])
        .sort(),
    ]);
    expect(Object.fromEntries(counted)).toEqual(bodyRules);
    expect(JSON.stringify(Properties.Rules)).not.toMatch(/"(Json)?Body"/);
    expect([Properties.Scope, distribution.WebACLId]).toEqual(['CLOUDFRONT', { 'Fn::GetAtt': [id, 'Arn'] }]);
  });

  test("the firewall's and the API's logs keep no token", () => {
    expect(one('WAFv2::LoggingConfiguration').RedactedFields).toContainEqual({
      SingleHeader: { Name: 'authorization' },
    });
    expect(JSON.stringify(one('WAFv2::WebACL'))).not.toContain('"SampledRequestsEnabled":true');
    expect(one('ApiGatewayV2::Stage').AccessLogSettings.Format).not.toMatch(/path|authoriz|query/i);
  });
});

describe('the frontend', () => {
  const [hashed, pages] = Object.entries(template.Resources)
    .filter(([, { Type }]) => Type === 'Custom::CDKBucketDeployment')
    .map(([id, resource]) => ({ id, ...resource }));
  const filesIn = (root) =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).slice(root.length + 1));
  const uploads = [hashed, pages].flatMap(({ Properties }) =>
    Properties.SourceObjectKeys.flatMap((key, index) => {
      const asset = join(folder, `asset.${key.replace('.zip', '')}`);
      return filesIn(asset).map((file) => ({
        key: posix.join(Properties.DestinationBucketKeyPrefix ?? '', file),
        path: join(asset, file),
        markers: resolve(Properties.SourceMarkers?.[index] ?? {}),
      }));
    }),
  );

  test('is uploaded whole, with the address filled in', async () => {
    const keys = uploads.map(({ key }) => key);
    expect(keys.toSorted()).toEqual([...filesIn(await buildSite()), 'config.json'].sort());
    expect(Object.values(siteMap.files).filter((file) => !keys.includes(file.slice(1)))).toEqual([]);
    const withAddress = uploads.filter(({ path }) => readFileSync(path).includes(ORIGIN_PLACEHOLDER));
    expect(withAddress.filter(({ markers }) => markers[ORIGIN_PLACEHOLDER] !== outputs.SiteAddress)).toEqual([]);
    // The local server fills in only these.
    expect(withAddress.filter(({ key }) => !FILES_WITH_ORIGIN.test(key))).toEqual([]);
  });

  test('keeps old hashed assets, and uploads new ones before the pages that name them', () => {
    expect([hashed.Properties, pages.Properties]).toMatchObject([
      { Prune: false, SystemMetadata: { 'cache-control': expect.stringContaining('immutable') } },
      { Prune: false, SystemMetadata: { 'cache-control': 'no-cache' } },
    ]);
    expect(JSON.stringify([hashed, pages])).not.toContain('"RetainOnDelete":false');
    expect(bucket(resolve(hashed.Properties.DestinationBucketName)).LifecycleConfiguration).toBeUndefined();
    expect(pages.DependsOn).toContain(hashed.id);
  });
});

test("alarms watch each function's errors and each job's runs, and all reach the topic", () => {
  const alarms = all('CloudWatch::Alarm').map(({ Properties }) => Properties);
  const metrics = alarms.flatMap(
    (alarm) => alarm.Metrics?.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []) ?? alarm,
  );
  const watched = (name) =>
    metrics.filter(({ MetricName }) => MetricName === name).map(({ Dimensions }) => Dimensions[0].Value.Ref);
  const jobs = all('Events::Rule')
    .filter(({ Properties }) => Properties.ScheduleExpression)
    .flatMap(({ Properties }) => Properties.Targets.map(({ Arn }) => Arn['Fn::GetAtt'][0]));
  expect(watched('Errors').sort()).toEqual(ownFunctions.map(({ id }) => id).sort());
  expect(watched('Invocations').sort()).toEqual(jobs.sort());
  for (const { AlarmActions } of alarms) expect(AlarmActions).toEqual([{ Ref: all('SNS::Topic')[0].id }]);
  for (const policy of [
    one('SNS::TopicPolicy').PolicyDocument,
    all('KMS::Key').find(({ id }) => id.startsWith('Logs')).Properties.KeyPolicy,
  ])
    expect(policy.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
});
