import { Duration, Stack } from 'aws-cdk-lib';
import { HttpMethod } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { UserPoolOperation } from 'aws-cdk-lib/aws-cognito';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction as LambdaTarget } from 'aws-cdk-lib/aws-events-targets';
import { Policy } from 'aws-cdk-lib/aws-iam';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { describeService } from '../../functions/features';
import type { Capability } from '../../functions/lib/grants';
import { chunk } from '../../functions/lib/lists';
import { listEndpoints } from '../../shared/api/contract';
import { type ServiceDefinition, serviceList, type ServiceName } from '../../shared/services';
import { SESSION_ENDING_CALLS } from '../../shared/users/session-endings';
import type { Deployment } from '../deployment';
import type { AuditStore } from './audit-store';
import type { Api } from './http-api';
import type { Identity } from './identity';
import type { Logs } from './logs';
import { grantMail, routeMailEvents } from './mail-access';
import { grantModel } from './model-access';
import { MANAGE_USER_ACTIONS, TRIGGER_ACTIONS } from './pool-access';
import type { PracticeBuckets } from './practice-buckets';
import type { Recordings } from './recordings';
import { ServiceFunction } from './service-function';
import { grantDepartures, grantNoticeChecks, grantTable } from './table-access';

interface BackendProps {
  deployment: Deployment;
  builtFunctions: string;
  api: Api;
  siteOrigin: string;
  identity: Identity;
  table: ITable;
  key: IKey;
  audit: AuditStore;
  practiceBuckets: PracticeBuckets;
  accessLogs: IBucket;
  backups: IBucket;
  recordings: Recordings;
  logs: Logs;
}

/** Just within the HTTP API's 30 seconds, so that no request runs on after its caller has been told that it failed. */
const API_TIMEOUT = Duration.seconds(29);
const JOB_TIMEOUT = Duration.minutes(5);
/** EventBridge's limit. */
const TARGETS_PER_RULE = 5;

/** A Lambda for each service, with its routes, its schedule and no more permissions than it uses. */
export class Backend extends Construct {
  readonly functions = new Map<string, LambdaFunction>();
  /** The functions that run on a schedule, by service. */
  readonly jobs = new Map<string, LambdaFunction>();

  constructor(
    scope: Construct,
    id: string,
    private readonly props: BackendProps,
  ) {
    super(scope, id);
    for (const [name, definition] of serviceList) this.addService(name, definition);
    this.addSchedules();
    this.addSignUpTrigger();
  }

  private addFunction(name: string, timeout: Duration, jobTimeout?: Duration): ServiceFunction {
    const { builtFunctions, table, audit, logs, deployment } = this.props;
    const service = new ServiceFunction(this, name, { builtFunctions, logs, timeout, jobTimeout });
    service.addEnvironment({
      ACCOUNT_ID: Stack.of(this).account,
      TABLE_NAME: table.tableName,
      AUDIT_BUCKET: audit.bucket.bucketName,
      AUDIT_YEARS: String(deployment.retention.auditYears),
    });
    this.functions.set(name, service.lambda);
    return service;
  }

  private addService(name: ServiceName, { basePaths, routes, everyMinutes }: ServiceDefinition): void {
    const hasApi = basePaths.length > 0;
    const service = hasApi
      ? this.addFunction(name, API_TIMEOUT, everyMinutes ? JOB_TIMEOUT : undefined)
      : this.addFunction(name, JOB_TIMEOUT);
    if (hasApi) service.addEnvironment(this.apiSettings());
    const { writes, reads, uses, ignoresAccounts } = describeService(name);
    if (writes.length + reads.length > 0) this.grantPartitions(service, writes, reads, ignoresAccounts);
    for (const capability of uses) this.grant(service, capability);
    const integration = new HttpLambdaIntegration(name, service.lambda, { scopePermissionToRoute: false });
    // A base path that is no endpoint needs no route of its own: `system` gives the same 404.
    const answered = basePaths.filter((base) => listEndpoints(routes).some(({ path }) => path === base));
    for (const path of [...answered, ...basePaths.map((base) => `${base}/{proxy+}`)]) {
      this.props.api.http.addRoutes({ path, methods: [HttpMethod.ANY], integration });
    }
    if (everyMinutes) this.jobs.set(name, service.job ?? service.lambda);
  }

  /** Jobs of the same pace share a rule, which invokes each by itself. */
  private addSchedules(): void {
    for (const minutes of new Set(serviceList.flatMap(([, { everyMinutes }]) => everyMinutes ?? []))) {
      const due = serviceList.filter(([, { everyMinutes }]) => everyMinutes === minutes);
      const jobs = due.flatMap(([name]) => this.jobs.get(name) ?? []);
      for (const [index, batch] of chunk(jobs, TARGETS_PER_RULE).entries()) {
        new Rule(this, `Every${minutes}Minutes-${index + 1}`, {
          schedule: Schedule.rate(Duration.minutes(minutes)),
          targets: batch.map((job) => new LambdaTarget(job)),
        });
      }
    }
  }

  private grant(service: ServiceFunction, capability: Capability): void {
    const { identity, practiceBuckets, backups, deployment, siteOrigin } = this.props;
    const grants: Record<Capability, () => void> = {
      'list-files': () => practiceBuckets.grantList(service),
      'transfer-files': () => practiceBuckets.grantTransfer(service),
      'purge-files': () => practiceBuckets.grantPurge(service),
      'language-model': () => grantModel(service, deployment.modelId),
      // The service gets only the site's address. It calls the API with its caller's token.
      'call-api': () => service.addEnvironment({ SITE_ORIGINS: siteOrigin }),
      transcribe: () => this.props.recordings.grantTranscribe(service),
      'send-mail': () => {
        grantNoticeChecks(service, this.props.table);
        if (deployment.mailSender) grantMail(service, deployment.mailSender);
        service.addEnvironment({ SITE_ORIGINS: siteOrigin });
      },
      'end-access': () => grantDepartures(service, this.props.table),
      'mail-events': () => {
        if (deployment.mailSender) routeMailEvents(service);
      },
      'manage-users': () => {
        practiceBuckets.grantProvision(service);
        identity.userPool.grant(service.role, ...MANAGE_USER_ACTIONS);
        service.allowInOwnBucket(['s3:PutObject'], backups.arnForObjects('*'));
        service.addEnvironment({
          USER_POOL_ID: identity.userPool.userPoolId,
          CLIENT_BUCKET_PREFIX: practiceBuckets.prefix,
          DATA_KEY_ARN: this.props.key.keyArn,
          ACCESS_LOG_BUCKET: this.props.accessLogs.bucketName,
          BACKUP_BUCKET: backups.bucketName,
          SITE_ORIGINS: siteOrigin,
        });
      },
    };
    grants[capability]();
  }

  private apiSettings(): Record<string, string> {
    const { identity, api, deployment } = this.props;
    const pool = `cognito-idp.${Stack.of(this).region}.amazonaws.com/${identity.userPool.userPoolId}`;
    return {
      // Cognito names its issuer in either of two ways.
      TOKEN_ISSUERS: `https://${pool},https://issuer-${pool}`,
      USER_POOL_CLIENT_ID: identity.client.userPoolClientId,
      REQUIRE_TOTP: String(deployment.mfa === 'required'),
      ORIGIN_SECRET: api.originSecret,
      ...Object.fromEntries(Object.entries(deployment.rates).map(([name, rate]) => [name, String(rate)])),
    };
  }

  private addSignUpTrigger(): void {
    const { userPool } = this.props.identity;
    const service = this.addFunction('sign-up', Duration.seconds(5));
    this.grantPartitions(service, ['USERS', 'USERS#lists', 'SUMMARIES#users']);
    userPool.addTrigger(UserPoolOperation.PRE_SIGN_UP, service.lambda);
    userPool.addTrigger(UserPoolOperation.POST_CONFIRMATION, service.lambda);
    // A user's own sign-out names no pool, so the rule matches all pools. The function ignores unknown users.
    new Rule(this, 'OutsideSignOuts', {
      eventPattern: {
        source: ['aws.cognito-idp'],
        detailType: ['AWS API Call via CloudTrail'],
        detail: { eventName: SESSION_ENDING_CALLS },
      },
      targets: [new LambdaTarget(service.lambda)],
    });
    // The pool refers to the function, so naming the pool in the role's default policy would be a cycle.
    userPool.grant(new Policy(this, 'SignUpPoolAccess', { roles: [service.role] }), ...TRIGGER_ACTIONS);
  }

  /** Every service that uses the table also writes the audit trail. */
  private grantPartitions(
    service: ServiceFunction,
    writes: string[],
    reads: string[] = [],
    ignoresAccounts = false,
  ): void {
    grantTable(service, this.props.table, writes, reads, ignoresAccounts);
    this.props.audit.grantAppend(service);
  }
}
