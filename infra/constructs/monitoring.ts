import { Duration, Stack } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { FilterPattern, MetricFilter } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import { chunk } from '../../functions/lib/lists';
import type { Logs } from './logs';

interface MonitoringProps {
  alarmEmail: string | undefined;
  logs: Logs;
  api: HttpApi;
  table: ITable;
  functions: Map<string, LambdaFunction>;
  jobs: Map<string, LambdaFunction>;
}

const CLOUDWATCH = 'cloudwatch.amazonaws.com';
const SUM = { statistic: 'Sum', period: Duration.minutes(5) };
/** CloudWatch's limit. */
const METRICS_PER_ALARM = 10;
const TWO_PERIODS_BELOW = {
  evaluationPeriods: 2,
  comparisonOperator: cloudwatch.ComparisonOperator.LESS_THAN_THRESHOLD,
  treatMissingData: cloudwatch.TreatMissingData.BREACHING,
};

type NamedFunction = [name: string, lambda: LambdaFunction];

function namesOf(batch: NamedFunction[]): string {
  return batch.map(([name]) => name).join(', ');
}

/** One figure from the same metric of several functions. */
function combine(batch: NamedFunction[], metric: string, expression: string, period: Duration): cloudwatch.IMetric {
  const metrics = batch.map(([, lambda], index) => [`m${index}`, lambda.metric(metric, { ...SUM, period })] as const);
  return new cloudwatch.MathExpression({ expression, usingMetrics: Object.fromEntries(metrics), period });
}

/** Alarms that reach the operator by e-mail, and a dashboard. */
export class Monitoring extends Construct {
  private readonly topic: Topic;
  private readonly alarms: cloudwatch.Alarm[] = [];

  constructor(scope: Construct, id: string, { alarmEmail, logs, api, table, functions, jobs }: MonitoringProps) {
    super(scope, id);
    const { stackName, account } = Stack.of(this);
    this.topic = new Topic(this, 'Alarms', { masterKey: logs.key, enforceSSL: true });
    if (alarmEmail) this.topic.addSubscription(new EmailSubscription(alarmEmail));
    logs.grantKey(CLOUDWATCH, ['kms:GenerateDataKey*', 'kms:Decrypt']);
    // The TLS rule replaces the topic's default policy, which is what lets alarms publish.
    this.topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal(CLOUDWATCH)],
        actions: ['sns:Publish'],
        resources: [this.topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': account } },
      }),
    );

    const logged = new cloudwatch.Metric({ namespace: stackName, metricName: 'LoggedFailures', ...SUM });
    for (const [name, lambda] of functions) {
      new MetricFilter(this, `${name}-failures`, {
        logGroup: lambda.logGroup,
        filterPattern: FilterPattern.stringValue('$.level', '=', 'ERROR'),
        metricNamespace: logged.namespace,
        metricName: logged.metricName,
      });
    }
    const throttles = ['Read', 'Write'].map((kind) => table.metric(`${kind}ThrottleEvents`, SUM));
    this.alarm('LoggedFailures', 'Functions are logging failures, such as unrecorded audit outcomes.', logged, 3);
    const serverErrors = api.metricServerError(SUM);
    this.alarm('ApiFailures', 'The API is answering 5xx, or its functions are throttled.', serverErrors, 3);
    this.alarm('ApiRefusals', 'The API is refusing many requests.', api.metricClientError(SUM), 300);
    for (const metric of throttles) this.alarm(metric.metricName, 'The table is throttling.', metric, 10);
    const onDemand = [...functions].filter(([name, lambda]) => lambda !== jobs.get(name));
    this.watchCrashes(onDemand);
    this.watchJobs([...jobs]);

    // A dashboard of up to 50 metrics is free. So is CloudWatch's own for Lambda, which has each function's runs and times.
    const graphs: Record<string, cloudwatch.IMetric[]> = {
      'API requests': [api.metricCount(SUM), api.metricClientError(SUM), serverErrors],
      'API latency': ['p50', 'p99'].map((statistic) => api.metricLatency({ statistic })),
      Failures: [logged, ...onDemand.map(([label, lambda]) => lambda.metricErrors({ label }))],
      Table: [table.metricConsumedReadCapacityUnits(), table.metricConsumedWriteCapacityUnits(), ...throttles],
    };
    new cloudwatch.Dashboard(this, 'Dashboard', {
      widgets: [
        [new cloudwatch.AlarmStatusWidget({ title: stackName, alarms: this.alarms, width: 24, height: 5 })],
        Object.entries(graphs).map(([title, left]) => new cloudwatch.GraphWidget({ title, left, width: 12 })),
      ],
    });
  }

  private watchCrashes(functions: NamedFunction[]): void {
    for (const [index, batch] of chunk(functions, METRICS_PER_ALARM).entries()) {
      const errors = combine(batch, 'Errors', 'SUM(METRICS())', SUM.period);
      this.alarm(`Crashes${index + 1}`, `One of these functions crashed or timed out: ${namesOf(batch)}.`, errors);
    }
  }

  private watchJobs(jobs: NamedFunction[]): void {
    // A job can fail for days, and in a shared alarm it would hide the others' failures.
    for (const [name, job] of jobs)
      this.alarm(`${name}-job-failed`, `The ${name} job failed or timed out.`, job.metricErrors(SUM));
    for (const [index, batch] of chunk(jobs, METRICS_PER_ALARM).entries()) {
      // Lambda reports nothing for an idle function, where the minimum needs a zero.
      const fewestRuns = combine(batch, 'Invocations', 'MIN(FILL(METRICS(), 0))', Duration.hours(1));
      const description = `One of these jobs has not run for two hours: ${namesOf(batch)}.`;
      this.alarm(`SilentJobs${index + 1}`, description, fewestRuns, 1, TWO_PERIODS_BELOW);
    }
  }

  private alarm(
    id: string,
    alarmDescription: string,
    metric: cloudwatch.IMetric,
    threshold = 1,
    options: Partial<cloudwatch.AlarmProps> = {},
  ): void {
    const alarm = new cloudwatch.Alarm(this, id, {
      alarmDescription,
      metric,
      threshold,
      evaluationPeriods: 1,
      treatMissingData: cloudwatch.TreatMissingData.NOT_BREACHING,
      ...options,
    });
    alarm.addAlarmAction(new SnsAction(this.topic));
    this.alarms.push(alarm);
  }
}
