import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { describeService } from '../../functions/features';
import { functionNames } from '../../infra/build/functions';
import { DEMO_PASSWORD } from '../../infra/local/demo-accounts';
import { listEndpoints } from '../../shared/api/contract';
import { serviceList } from '../../shared/services';
import { synthesize } from './synthesized';

const { template, all, one, ownFunctions } = await synthesize();

const CUSTOM =
  'street_address1 street_address2 city state postal_code secondary_email secondary_phone company_name company_position last_profile_update marketing_opt_in user_role account_status'.split(
    ' ',
  );

function actionsOf(name) {
  const role = ownFunctions.find(({ Properties }) => Properties.Description === name).Properties.Role['Fn::GetAtt'][0];
  return all('IAM::Policy')
    .filter(({ Properties }) => Properties.Roles.some(({ Ref }) => Ref === role))
    .flatMap(({ Properties }) => Properties.PolicyDocument.Statement.flatMap(({ Action }) => Action));
}

describe('identity', () => {
  test('the pool has every attribute, and requires TOTP and long passwords', () => {
    const pool = one('Cognito::UserPool');
    expect(pool.Schema.map(({ Name }) => Name).sort()).toEqual([...CUSTOM, 'email', 'phone_number'].sort());
    expect(pool).toMatchObject({
      MfaConfiguration: 'ON',
      EnabledMfas: ['SOFTWARE_TOKEN_MFA'],
      Policies: { PasswordPolicy: { MinimumLength: 12 } },
      AccountRecoverySetting: { RecoveryMechanisms: [{ Name: 'verified_email' }] },
      LambdaConfig: { PostConfirmation: expect.anything() },
    });
    expect([pool.UsernameAttributes, pool.AliasAttributes]).toEqual([undefined, undefined]);
  });

  test('the client has the code flow only, short tokens, and cannot write role or status', () => {
    const client = one('Cognito::UserPoolClient');
    expect(client).toMatchObject({ AllowedOAuthFlows: ['code'], IdTokenValidity: 5, RefreshTokenValidity: 720 });
    expect(Object.values(client.TokenValidityUnits)).toEqual(['minutes', 'minutes', 'minutes']);
    expect(client.ReadAttributes.filter((name) => !client.WriteAttributes.includes(name))).toEqual([
      'custom:account_status',
      'custom:user_role',
      'email_verified',
      'phone_number_verified',
    ]);
    expect(JSON.stringify(client.CallbackURLs)).toMatch(/SiteDistribution.*\/signedin\//);
    expect(all('Cognito::ManagedLoginBranding')).toHaveLength(1);
  });

  test('the identity pool has no guests, and its role grants nothing', () => {
    expect(one('Cognito::IdentityPool').AllowUnauthenticatedIdentities).toBe(false);
    const [roleId] = one('Cognito::IdentityPoolRoleAttachment').Roles.authenticated['Fn::GetAtt'];
    expect(Object.keys(template.Resources[roleId].Properties).sort()).toEqual([
      'AssumeRolePolicyDocument',
      'Description',
    ]);
    expect(JSON.stringify(all('IAM::Policy'))).not.toContain(roleId);
  });
});

describe('functions', () => {
  test('each runs Node 24, on arm64 unless it has native code, with a role of its own', () => {
    const functions = ownFunctions
      .map(({ Properties }) => Properties)
      .filter(({ Description }) => !Description.endsWith(' job'));
    expect(functions).toMatchObject(
      functionNames.map((Description) => ({
        Description,
        Runtime: 'nodejs24.x',
        Architectures: [Description === 'chat' ? 'x86_64' : 'arm64'],
      })),
    );
    expect(new Set(functions.map(({ Role }) => JSON.stringify(Role))).size).toBe(functions.length);
  });

  test.each([
    ['s3:CreateBucket', ['users', 'onboarding']],
    ['s3:DeleteObjectVersion', ['worker']],
    ['cognito-idp:AdminAddUserToGroup', ['users', 'onboarding']],
    ['transcribe:StartTranscriptionJob', ['transcribe']],
    ['ses:SendEmail', ['agreements', 'workforce', 'mail']],
    ['dynamodb:Scan', []],
  ])('%s is granted to %j alone', (action, holders) => {
    expect(functionNames.filter((name) => actionsOf(name).includes(action))).toEqual(holders);
  });

  // These services are held to the lists below, whatever they declare. A later one is held to its declaration.
  const listed = `system documents users enquiries analytics audit scope chat summarize transcribe questions
    assessments requests dashboard tasks mail worker sign-up`.split(/\s+/);

  test.each([
    ['s3:GetObjectVersion', ['documents', 'assessments', 'requests'], 'transfer-files'],
    ['bedrock:InvokeModel', ['chat', 'summarize', 'transcribe'], 'language-model'],
  ])('%s is granted to %j, and to a later service only if it declares %s', (action, holders, capability) => {
    const isDue = (name) =>
      listed.includes(name) ? holders.includes(name) : describeService(name).uses.includes(capability);
    expect(functionNames.filter((name) => actionsOf(name).includes(action))).toEqual(functionNames.filter(isDue));
  });

  test('what the API calls stops before the gateway gives up, and its job differs only in time', () => {
    const byName = Object.fromEntries(ownFunctions.map(({ Properties }) => [Properties.Description, Properties]));
    for (const [name, { everyMinutes }] of serviceList.filter(([, { basePaths }]) => basePaths.length > 0)) {
      const job = { ...byName[name], Description: `${name} job`, Timeout: 300 };
      expect([byName[name].Timeout, byName[`${name} job`]]).toEqual([29, everyMinutes && job]);
    }
  });

  test('the sign-up function is asked before an account is made, and hears of sign-outs in Cognito', () => {
    const { PreSignUp, PostConfirmation } = one('Cognito::UserPool').LambdaConfig;
    const rule = all('Events::Rule').find(
      ({ Properties }) => Properties.EventPattern?.source[0] === 'aws.cognito-idp',
    ).Properties;
    expect([PreSignUp, rule.Targets[0].Arn]).toEqual([PostConfirmation, PostConfirmation]);
    expect(rule.EventPattern.detail.eventName).toContain('AdminUserGlobalSignOut');
  });

  test.each(['workforce', 'agreements'])(
    'the %s job hears of bounces and complaints, from its own mail alone',
    (name) => {
      const job = ownFunctions.find(({ Properties }) => Properties.Description === `${name} job`);
      const set = job.Properties.Environment.Variables.MAIL_CONFIGURATION_SET;
      const isOwn = (each) => JSON.stringify(each.Properties).includes(JSON.stringify(set));
      expect(all('SES::ConfigurationSet').map(({ id }) => id)).toContain(set.Ref);
      expect(all('SES::ConfigurationSetEventDestination').filter(isOwn)).toMatchObject([
        { Properties: { EventDestination: { MatchingEventTypes: ['bounce', 'complaint'] } } },
      ]);
      expect(all('Events::Rule').filter(isOwn)).toMatchObject([
        {
          Properties: {
            EventPattern: { source: ['aws.ses'], detail: { mail: { tags: { 'ses:configuration-set': [set] } } } },
            Targets: [{ Arn: { 'Fn::GetAtt': [job.id, 'Arn'] } }],
          },
        },
      ]);
    },
  );

  test('no grant has a wildcard action', () => {
    expect(functionNames.flatMap(actionsOf).filter((action) => action.includes('*'))).toEqual([]);
  });

  test('each schedule and each endpoint reaches its own function', () => {
    const nameOf = (arn) => template.Resources[arn['Fn::GetAtt'][0]].Properties.Description;
    const schedules = all('Events::Rule')
      .filter(({ Properties }) => Properties.ScheduleExpression)
      .flatMap(({ Properties: { Targets, ScheduleExpression } }) =>
        Targets.map(({ Arn }) => [nameOf(Arn), Number(/\d+/.exec(ScheduleExpression)[0])]),
      );
    const due = serviceList.flatMap(([name, { everyMinutes, basePaths }]) =>
      everyMinutes ? [[basePaths.length > 0 ? `${name} job` : name, everyMinutes]] : [],
    );
    expect(schedules.map(String).sort()).toEqual(due.map(String).sort());
    const routes = all('ApiGatewayV2::Route').map(({ Properties: { RouteKey, Target } }) => {
      const integration = template.Resources[Target['Fn::Join'][1][1].Ref];
      return [RouteKey, nameOf(integration.Properties.IntegrationUri)];
    });
    // The HTTP API takes an exact route first, and then the longest greedy one.
    const longestFirst = routes.toSorted(([a], [b]) => b.length - a.length);
    const reached = (path) =>
      (
        routes.find(([key]) => key === `ANY ${path}`) ??
        longestFirst.find(([key]) => key.endsWith('/{proxy+}') && `ANY ${path}`.startsWith(key.replace('{proxy+}', '')))
      )?.[1];
    for (const [name, service] of serviceList)
      for (const { path } of listEndpoints(service.routes))
        expect([path, reached(path), reached(`${path}/`)]).toEqual([path, name, name]);
  });
});

test('what holds data outlives the stack, and no bucket is public', () => {
  const holders = ['Cognito::UserPool', 'DynamoDB::Table', 'KMS::Key', 'S3::Bucket'].flatMap(all);
  expect(holders.filter(({ DeletionPolicy }) => DeletionPolicy !== 'Retain')).toEqual([]);
  for (const { Properties } of all('S3::Bucket'))
    expect(Object.values(Properties.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
  expect(one('DynamoDB::Table').SSESpecification).toMatchObject({ SSEType: 'KMS', KMSMasterKeyId: expect.anything() });
});

test('nothing of the demo reaches a deployment', () => {
  expect(JSON.stringify(template)).not.toMatch(new RegExp(`sunrise|harbor|${DEMO_PASSWORD}|localhost|127\\.0\\.0\\.1`));
});

describe('CloudFront', () => {
  const code = (id) => all('CloudFront::Function').find((each) => each.id.includes(id)).Properties.FunctionCode;
  const run = (id, event) => runInNewContext(`${code(id)}; handler(event)`, { event });
  const route = (uri) => run('Pages', { request: { uri } });

  test("has no custom error pages, which would swallow the API's errors", () => {
    expect(one('CloudFront::Distribution').DistributionConfig.CustomErrorResponses).toBeUndefined();
  });

  test('no log of its requests holds a path, a query or a referrer', () => {
    expect(one('CloudFront::Distribution').DistributionConfig.Logging).toBeUndefined();
    const fields = one('Logs::Delivery').RecordFields;
    expect([fields.includes('c-ip'), fields.filter((field) => /uri|referer|cookie/i.test(field))]).toEqual([true, []]);
    expect(one('WAFv2::LoggingConfiguration').RedactedFields).toEqual(
      expect.arrayContaining([{ UriPath: {} }, { QueryString: {} }, { SingleHeader: { Name: 'referer' } }]),
    );
  });

  test('routes pages, passes assets on, and answers 404 itself', () => {
    const files = ['/', '/signedin/', '/Documents', '/config.json', '/assets/static/A.js'].map((uri) => route(uri).uri);
    expect(files).toEqual([
      '/pages/home.html',
      '/pages/portal.html',
      '/pages/portal.html',
      '/config.json',
      '/assets/static/A.js',
    ]);
    for (const uri of ['/nowhere', '/constructor', '/pages/portal.html']) {
      expect(route(uri)).toMatchObject({ statusCode: 404, body: expect.stringContaining('Page not found') });
    }
    expect(route('/ramsonware')).toMatchObject({ statusCode: 301, headers: { location: { value: '/ransomware' } } });
    expect(Buffer.byteLength(code('Pages'))).toBeLessThan(10_000);
  });

  test('overwrites a forged viewer address', () => {
    const event = {
      viewer: { ip: '198.51.100.7' },
      request: { uri: '/api/health', headers: { 'x-viewer-address': { value: 'forged' } } },
    };
    expect(run('ViewerAddress', event).headers['x-viewer-address']).toEqual({ value: '198.51.100.7' });
  });
});
