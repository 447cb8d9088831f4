import { join } from 'node:path';
import { Aws, type Duration } from 'aws-cdk-lib';
import { PolicyStatement, type PolicyStatementProps, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as LambdaFunction, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import type { Logs } from './logs';

interface ServiceFunctionProps {
  builtFunctions: string;
  logs: Logs;
  timeout: Duration;
  /** Adds `job`: a second function that differs only in its timeout. */
  jobTimeout?: Duration;
}

/** A service's Lambda, with its own role and log group. The role starts with nothing but writing those logs. */
export class ServiceFunction extends Construct {
  readonly role: Role;
  readonly lambda: LambdaFunction;
  readonly job: LambdaFunction | undefined;

  constructor(scope: Construct, name: string, { builtFunctions, logs, timeout, jobTimeout }: ServiceFunctionProps) {
    super(scope, name);
    this.role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    const logGroup = logs.addGroup(this, 'Logs');
    logGroup.grantWrite(this.role);
    const common = {
      runtime: Runtime.NODEJS_24_X,
      // ONNX Runtime has been known to abort on Lambda's arm64, and its x86-64 build is the one that our tests run.
      architecture: name === 'chat' ? Architecture.X86_64 : Architecture.ARM_64,
      code: Code.fromAsset(join(builtFunctions, name)),
      handler: 'index.handler',
      memorySize: 1024,
      role: this.role,
      logGroup,
    };
    this.lambda = new LambdaFunction(this, 'Function', { ...common, description: name, timeout });
    this.job =
      jobTimeout && new LambdaFunction(this, 'Job', { ...common, description: `${name} job`, timeout: jobTimeout });
  }

  addEnvironment(variables: Record<string, string>): void {
    for (const [name, value] of Object.entries(variables)) {
      this.lambda.addEnvironment(name, value);
      this.job?.addEnvironment(name, value);
    }
  }

  allow(actions: string[], resources: string[], conditions?: PolicyStatementProps['conditions']): void {
    this.role.addToPolicy(new PolicyStatement({ actions, resources, conditions }));
  }

  /** Allows S3 actions only while the bucket is in our account. Anyone can take the name of a deleted bucket. */
  allowInOwnBucket(actions: string[], resource: string): void {
    this.allow(actions, [resource], { StringEquals: { 's3:ResourceAccount': Aws.ACCOUNT_ID } });
  }
}
