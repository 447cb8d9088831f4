import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type {
  PasswordPolicyType,
  SchemaAttributeType,
  UserPoolClientType,
} from '@aws-sdk/client-cognito-identity-provider';
import type { CreateTableInput } from '@aws-sdk/client-dynamodb';
import { cachedBuild } from '../build/cache';
import type { LocalGroup } from './cognito/pool-store';
import type { Template } from './ministack/adapt-template';

export interface Definitions {
  table: Omit<CreateTableInput, 'TableName'>;
  pool: {
    MfaConfiguration?: string;
    Schema: Required<SchemaAttributeType>[];
    Policies: { PasswordPolicy: Required<PasswordPolicyType> };
  };
  /** The CDK writes every validity in minutes. */
  client: Required<UserPoolClientType>;
  groups: LocalGroup[];
}

async function synthesize(outdir: string): Promise<void> {
  const [{ App, Stack }, { Key }, { Database }, { Identity }] = await Promise.all([
    import('aws-cdk-lib'),
    import('aws-cdk-lib/aws-kms'),
    import('../constructs/database'),
    import('../constructs/identity'),
  ]);
  // The validator takes seconds to start, and sees these constructs whenever the real stack is synthesized.
  const app = new App({ outdir, analyticsReporting: false, builtinCloudFormationValidation: false });
  const stack = new Stack(app, 'local');
  new Database(stack, 'Database', { key: new Key(stack, 'Key') });
  new Identity(stack, 'Identity', { siteOrigin: 'https://site.invalid', loginDomainPrefix: 'local' });
  const resources = Object.values((app.synth().getStackByName('local').template as Template).Resources);
  const all = (type: string): unknown[] =>
    resources.filter(({ Type }) => Type === `AWS::${type}`).map(({ Properties }) => Properties);
  const definitions = {
    table: all('DynamoDB::Table')[0],
    pool: all('Cognito::UserPool')[0],
    client: all('Cognito::UserPoolClient')[0],
    groups: all('Cognito::UserPoolGroup'),
  };
  writeFileSync(join(outdir, 'definitions.json'), JSON.stringify(definitions));
}

/** The table and the user pool as the CDK defines them. Cached, since loading the CDK takes seconds. */
export async function loadDefinitions(): Promise<Definitions> {
  const inputs = [
    'infra/constructs/database.ts',
    'infra/constructs/identity.ts',
    'infra/local/definitions.ts',
    'functions/lib/store/item.ts',
    'shared/access',
    'shared/api/limits.ts',
    'shared/site',
    'shared/users',
  ];
  const folder = await cachedBuild('definitions', inputs, synthesize);
  return JSON.parse(readFileSync(join(folder, 'definitions.json'), 'utf8')) as Definitions;
}
