import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { decodeFile } from '../functions/lib/spreadsheets/decode-file';
import { defaultRates, limits } from '../shared/api/limits';
import type { SiteConfig } from '../shared/site/site-config';
import { PROJECT_ROOT } from './build/cache';

export const DEFAULT_STAGE = 'trial';

/** CloudFront takes its certificate and its firewall from this region alone. */
export const EDGE_REGION = 'us-east-1';

/** The regions that every account has, without opting in. */
const REGIONS = [
  ['us-east-1', 'us-east-2', 'us-west-1', 'us-west-2', 'ca-central-1', 'sa-east-1'],
  ['eu-central-1', 'eu-north-1', 'eu-west-1', 'eu-west-2', 'eu-west-3'],
  ['ap-northeast-1', 'ap-northeast-2', 'ap-northeast-3', 'ap-south-1', 'ap-southeast-1', 'ap-southeast-2'],
].flat();

/** The regions from which each geography's inference profiles can be called. */
export const PROFILE_REGIONS: Record<string, RegExp> = {
  us: /^(us|ca)-/,
  ca: /^ca-/,
  eu: /^eu-/,
  apac: /^ap-/,
  jp: /^ap-northeast-/,
  au: /^ap-southeast-/,
};

function edgeArn(service: string, resource: string): z.ZodString {
  const start = `arn:aws:${service}:${EDGE_REGION}:`;
  return z.string().regex(new RegExp(`^${start}\\d{12}:${resource}/\\S+$`), `must be an ARN that begins with ${start}`);
}

const hostName = z.string().regex(/^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z]{2,}$/, 'must be like portal.example.com');
const email = z.email('must be an e-mail address');

const stageSettings = z.strictObject({
  production: z.boolean().default(true),
  region: z.enum(REGIONS, `must be one of ${REGIONS.join(', ')}`).default(EDGE_REGION),
  domain: z
    .strictObject({
      name: hostName,
      certificateArn: edgeArn('acm', 'certificate'),
      hostedZoneId: z
        .string()
        .regex(/^Z[A-Z0-9]+$/, 'must be a Route 53 zone id')
        .optional(),
    })
    .optional(),
  webAclArn: edgeArn('wafv2', 'global/webacl').optional(),
  firstAdminEmail: email.optional(),
  alarmEmail: email.optional(),
  mailSender: email.optional(),
  mailDomain: hostName.optional(),
  modelId: z
    .string()
    .regex(/^[a-z0-9-]+\.[\w.:-]+$/, 'must be the id of a model or an inference profile, not an ARN')
    .refine((id) => !id.startsWith('global.'), 'must not be a global. profile, which may send data to any country')
    .default('us.amazon.nova-2-lite-v1:0'),
  mfa: z.enum(['required', 'optional']).default('required'),
  retention: z
    .strictObject({
      auditYears: z.int().min(limits.auditYears).max(25).default(limits.auditYears),
      logDays: z.literal([30, 90, 180, 365, 731, 1096, 2192]).default(365),
      backupDays: z.int().min(1).max(35).default(35),
    })
    .prefault({}),
  restoredTable: z
    .string()
    .regex(/^[\w.-]{3,255}$/, "must be a table's name, not its ARN")
    .optional(),
  rates: z.partialRecord(z.enum(Object.keys(defaultRates)), z.int().min(0)).default({}),
});

export type Deployment = z.infer<typeof stageSettings> & { stage: string };

function throwProblems(heading: string, problems: string[]): never {
  throw new Error([heading, ...problems.map((problem) => `  - ${problem}`)].join('\n'));
}

function findConflicts({ stage, region, modelId, mailSender, mailDomain }: Deployment): string[] {
  return [
    // The stage is part of bucket names, which leave it 12 characters, and of the login domain.
    (!/^[a-z][a-z0-9]{0,11}$/.test(stage) || /aws|amazon|cognito/.test(stage)) &&
      "The stage's name must be 1 to 12 lower-case letters and digits, without 'aws', 'amazon' or 'cognito'.",
    PROFILE_REGIONS[modelId.split('.')[0] ?? '']?.test(region) === false &&
      `modelId: ${modelId} cannot be called from ${region}.`,
    mailDomain && mailSender?.split('@')[1] !== mailDomain && 'mailDomain must be the domain of mailSender.',
  ].filter((problem) => typeof problem === 'string');
}

function readStages(file: string): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(decodeFile(readFileSync(file))));
  } catch (error) {
    const reason = error instanceof z.ZodError ? 'It must be an object with a key for each stage.' : String(error);
    return throwProblems(`${file} cannot be read:`, [reason]);
  }
}

/** One stage of `deployment.json`, checked and with its defaults. */
export function readStage(
  stage: string,
  file = process.env.DEPLOYMENT_FILE || join(PROJECT_ROOT, 'deployment.json'),
  overrides: { modelId?: string } = {},
): Deployment {
  const stages = readStages(file);
  if (!Object.hasOwn(stages, stage)) {
    throw new Error(`${file} has no stage '${stage}'. It has: ${Object.keys(stages).join(', ')}.`);
  }
  const heading = `The stage '${stage}' in ${file} is not valid:`;
  const result = stageSettings.safeParse(
    overrides.modelId ? { ...(stages[stage] as object), ...overrides } : stages[stage],
  );
  if (!result.success) {
    const describe = ({ path, message }: z.core.$ZodIssue): string => `${path.join('.') || stage}: ${message}`;
    return throwProblems(heading, result.error.issues.map(describe));
  }
  const deployment = { ...result.data, stage };
  const problems = findConflicts(deployment);
  return problems.length > 0 ? throwProblems(heading, problems) : deployment;
}

function isPlaceholderAddress(address = ''): boolean {
  return /[@.](example\.(com|org|net)|example|test|invalid)$/i.test(address);
}

function isPlaceholderPhone(phone: string): boolean {
  return /55501\d\d$/.test(phone.replaceAll(/\D/g, ''));
}

/** Refuses a production stage that is not fit for patient data, with every reason at once. */
export function requireFitForProduction(deployment: Deployment, firm: SiteConfig): void {
  const { stage, production, domain, mfa, region, webAclArn, alarmEmail, firstAdminEmail, mailSender } = deployment;
  const problems = [
    !domain && "domain is missing. CloudFront's own address accepts TLS 1.0, which is not fit for patient data.",
    mfa !== 'required' && 'mfa must be "required".',
    !alarmEmail && 'alarmEmail is missing, so nobody would hear of a failure.',
    !mailSender && 'mailSender is missing, so nobody would be told of a request, a delivery or a due date.',
    region !== EDGE_REGION &&
      !webAclArn &&
      `webAclArn is missing. A stack in ${region} cannot make CloudFront's firewall; see docs/operator/deployment.md.`,
    ...Object.entries({ alarmEmail, firstAdminEmail, mailSender }).map(
      ([name, address]) => isPlaceholderAddress(address) && `${name} is a placeholder (${address}).`,
    ),
    isPlaceholderAddress(firm.email) &&
      `The e-mail address in shared/site/site-config.ts is a placeholder (${firm.email}), so practices could not write to you.`,
    [firm.phone, firm.phoneDisplay].some(isPlaceholderPhone) &&
      'The phone number in shared/site/site-config.ts is a placeholder (555-01xx), so practices could not call you.',
  ].filter((problem) => typeof problem === 'string');
  if (production && problems.length > 0) {
    throwProblems(
      `'${stage}' is a production stage and is not ready. (For a trial, set "production": false.)`,
      problems,
    );
  }
}
