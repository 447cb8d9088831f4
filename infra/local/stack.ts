import { mkdirSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { randomId } from '../../functions/lib/ids';
import { migrations } from '../../functions/features';
import { logFailure } from '../../functions/lib/log';
import { createPlatform, type Platform } from '../../functions/lib/platform';
import { clientConfig, type Environment } from '../../functions/lib/settings';
import { runMigrations } from '../../functions/migrations/run-migrations';
import { createUsersContext } from '../../functions/users/context';
import { recordOutsideSignOut } from '../../functions/users/sign-up/outside-sign-out';
import { runTrigger } from '../../functions/users/sign-up/triggers';
import { syncDirectory } from '../../functions/users/sync';
import { INVITATION_SUBJECT, invitationText } from '../../shared/users/invitation';
import { SESSION_ENDING_CALLS } from '../../shared/users/session-endings';
import { contentSecurityPolicy, securityHeaders } from '../constructs/site/response-headers';
import { localAccount, offlineEnvironment } from './account';
import type { Accounts } from './cognito/accounts';
import { KEYS_PATH } from './cognito/server';
import { type DemoProgress, readState, writeSettings, writeState } from './data-folder';
import { loadDefinitions } from './definitions';
import { seedDemo } from './demo';
import { ensureTable } from './dynamodb';
import { type EmulatorOptions, type Emulators, startEmulators } from './emulators';
import { apiListener } from './gateway/cloudfront';
import { addressOf, close, listenForSite, LOOPBACK } from './listen';
import { localStackCredentials } from './localstack/discover';
import { requireDataInLocalStack, requireSameStores, storesIn } from './localstack/stores';
import { Outbox } from './mail/outbox';
import { OUTBOX_PATH, serveOutbox } from './mail/outbox-page';
import { ensureStackBuckets } from './s3/stack-buckets';
import { seedPool } from './seed';
import { createServices, type Engines, integrationOf, localEngines, type Services } from './services';
import { type ReadSiteFile, siteListener } from './site-server';

const STOP_WAIT_MS = 5000;

export interface SiteSource {
  read: ReadSiteFile;
  /** Vite's middleware, under hot reload. It needs inline scripts, so no Content-Security-Policy is sent with it. */
  middleware?: (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  stop?: () => Promise<void>;
}

export interface StackOptions extends EmulatorOptions {
  port: number;
  dataDir: string;
  site: (server: Server) => Promise<SiteSource> | SiteSource;
  /** Overrides the functions' environment variables. */
  settings?: Environment;
  engines?: (platform: Platform) => Engines;
  /** Called before anything uses the emulators. */
  onEmulators?: (emulators: Emulators) => void;
  /** Seeds a new data folder with the demo's records as well as its accounts. */
  demoData?: boolean;
}

export interface RunningStack {
  address: string;
  emulators: Emulators;
  platform: Platform;
  services: Services;
  outbox: Outbox;
  stop: () => Promise<void>;
}

/** What the CDK would put in the functions' environment. */
function functionSettings({ ports }: Emulators, siteOrigins: string[]): Environment {
  return {
    ...offlineEnvironment,
    AWS_ENDPOINT_URL_DYNAMODB: addressOf(ports.dynamodb),
    AWS_ENDPOINT_URL_S3: addressOf(ports.s3),
    AWS_ENDPOINT_URL_COGNITO_IDENTITY_PROVIDER: addressOf(ports.cognito),
    ACCOUNT_ID: localAccount.id,
    TABLE_NAME: localAccount.tableName,
    AUDIT_BUCKET: localAccount.auditBucket,
    BACKUP_BUCKET: localAccount.backupBucket,
    RECORDINGS_BUCKET: localAccount.recordingsBucket,
    TRANSCRIPTION_JOB_PREFIX: 'gcf-local-',
    ACCESS_LOG_BUCKET: localAccount.accessLogBucket,
    CLIENT_BUCKET_PREFIX: 'gcf-local-c-',
    DATA_KEY_ARN: `arn:aws:kms:${localAccount.region}:${localAccount.id}:key/local`,
    SITE_ORIGINS: siteOrigins.join(','),
    USER_POOL_ID: localAccount.userPoolId,
    USER_POOL_CLIENT_ID: localAccount.userPoolClientId,
    TOKEN_ISSUERS: localAccount.tokenIssuer,
    TOKEN_KEYS_URL: addressOf(ports.cognito) + KEYS_PATH,
    REQUIRE_TOTP: 'false',
    // The emulator has no quota.
    USER_LISTS_PER_SECOND: '1000',
    ORIGIN_SECRET: randomId(),
  };
}

function notReady(_request: IncomingMessage, response: ServerResponse): void {
  response.writeHead(503, { 'content-type': 'application/json', 'retry-after': '1' });
  response.end(
    JSON.stringify({ error: 'The local stack is starting. Please try again in a moment.', code: 'starting' }),
  );
}

/** Wires up what the CDK gives the real pool: its triggers, the rule on CloudTrail's events, and the invitation. */
function connectPool(accounts: Accounts, platform: Platform, outbox: Outbox, address: string): void {
  accounts.onTrigger = ({ username: userName, attributes: userAttributes }, triggerSource) =>
    runTrigger(platform, { userPoolId: localAccount.userPoolId, userName, triggerSource, request: { userAttributes } });
  accounts.onCall = async (eventName, { attributes: { sub } }) => {
    if (!SESSION_ENDING_CALLS.includes(eventName)) return;
    const detail = { eventTime: new Date().toISOString().replace(/\.\d+/, ''), additionalEventData: { sub } };
    await recordOutsideSignOut(platform, { detail }).catch((error: unknown) => logFailure('An event was lost', error));
  };
  accounts.onInvited = (user, password) => {
    const text = invitationText(address)
      .join('\n\n')
      .replace('{####}', password)
      .replace('{username}', () => user.username);
    return outbox.send({ to: user.attributes.email ?? '', subject: INVITATION_SUBJECT, text });
  };
}

/** Serves the site, the API and the outbox at one address. `serving` holds the requests that are under way. */
function stackListener(
  { emulators, platform, services, outbox }: RunningStack,
  site: SiteSource,
  serving: Set<Promise<unknown>>,
): RequestListener {
  const headers = new Map(Object.entries(securityHeaders));
  const policy = contentSecurityPolicy([addressOf(emulators.ports.cognito), addressOf(emulators.ports.s3)]);
  if (!site.middleware) headers.set('Content-Security-Policy', policy);
  const serveApi = apiListener(integrationOf(services), platform.environment.ORIGIN_SECRET ?? '');
  const serveSite = siteListener(site.read, {
    userPoolId: localAccount.userPoolId,
    userPoolClientId: localAccount.userPoolClientId,
    identityPoolId: localAccount.identityPoolId,
    loginDomain: `${LOOPBACK}:${emulators.ports.cognito}`,
    cognitoEndpoint: addressOf(emulators.ports.cognito),
  });
  return (request, response) => {
    if (request.url === OUTBOX_PATH) return void serveOutbox(outbox, services.mail, response);
    response.setHeaders(headers);
    const isApi = request.url?.startsWith('/api/');
    const serve = (): void => {
      const served: Promise<unknown> = (isApi ? serveApi : serveSite)(request, response)
        .catch(() => response.destroy())
        .finally(() => serving.delete(served));
      serving.add(served);
    };
    if (site.middleware && !isApi) site.middleware(request, response, serve);
    else serve();
  };
}

/** Starts the emulators, the real handlers and the site, in this process and on loopback. */
export async function startStack(options: StackOptions): Promise<RunningStack> {
  const { dataDir, localStack } = options;
  const server = createServer(notReady);
  const port = await listenForSite(server, options.port);
  const [definitions, site] = [await loadDefinitions(), await options.site(server)];

  mkdirSync(dataDir, { recursive: true });
  const state = readState(dataDir);
  const inLocalStack = storesIn(localStack);
  requireSameStores(dataDir, state, inLocalStack);
  const emulators = await startEmulators(dataDir, definitions, state.ports, options);
  options.onEmulators?.(emulators);
  const address = addressOf(port);
  const siteOrigins = [address, `http://localhost:${port}`];
  const platform = createPlatform({
    ...functionSettings(emulators, siteOrigins),
    ...(localStack?.offers('s3') && localStackCredentials),
    ...options.settings,
  });
  const dynamodb = new DynamoDB(clientConfig(platform.environment, 'DYNAMODB'));
  if (localStack && state.seeded) await requireDataInLocalStack(dataDir, platform.s3, dynamodb);
  await ensureTable(dynamodb, definitions.table);
  await ensureStackBuckets(platform.s3, siteOrigins);
  // No earlier release runs beside this one, so there is no deployment to wait for.
  await runMigrations(platform.table, migrations);

  const outbox = new Outbox(dataDir);
  emulators.cognito.oauth.siteOrigins = siteOrigins;
  connectPool(emulators.cognito.accounts, platform, outbox, address);
  const services = createServices(platform, { mailer: outbox.send, ...(options.engines ?? localEngines)(platform) });
  outbox.onEvent = async (event) => {
    for (const service of Object.values(services)) await service.onMailEvent?.(event);
  };
  const serving = new Set<Promise<unknown>>();
  const stop = async (): Promise<void> => {
    await site.stop?.();
    await close(server);
    // A handler outlives its connection, and dynalite crashes on a write that meets its closing.
    await Promise.race([Promise.all(serving), sleep(STOP_WAIT_MS, undefined, { ref: false })]);
    await emulators.stop();
  };
  if (!state.seeded && options.demoData) {
    const save = (demo: DemoProgress): void => writeState(dataDir, { ...state, demo, inLocalStack });
    await seedDemo(platform, emulators.cognito.accounts, state.demo, save).catch(async (error: unknown) => {
      await stop();
      throw error;
    });
  } else if (!state.seeded) await seedPool(emulators.cognito.accounts, createUsersContext(platform));
  // The sync must run before any request, since the buckets' CORS rules name the site's port.
  if (!state.seeded || state.ports.site !== port) await syncDirectory(createUsersContext(platform));
  writeState(dataDir, {
    format: 1,
    seeded: true,
    ports: { site: port, cognito: emulators.ports.cognito, s3: emulators.ports.s3 },
    inLocalStack,
  });
  writeSettings(dataDir, platform.environment);

  const stack = { address, emulators, platform, services, outbox, stop };
  server.off('request', notReady).on('request', stackListener(stack, site, serving));
  return stack;
}
