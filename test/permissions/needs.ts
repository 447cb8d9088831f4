import { localAccount } from '../../infra/local/account';

/** What IAM is asked when a call is made. `context` holds the condition keys that the call carries. */
export interface Need {
  action: string;
  resource: string;
  context?: Record<string, string | string[]>;
}

export function arn(service, resource) {
  return `arn:aws:${service}:${localAccount.region}:${localAccount.id}:${resource}`;
}

export const s3Arn = (...path) => `arn:aws:s3:::${path.join('/')}`;

const onBucket =
  (action) =>
  ({ Bucket }) => [{ action: `s3:${action}`, resource: s3Arn(Bucket) }];

const onObject =
  (action, versionAction = action) =>
  ({ Bucket, Key, VersionId, IfNoneMatch }) => [
    {
      action: `s3:${VersionId ? versionAction : action}`,
      resource: s3Arn(Bucket, Key),
      context: IfNoneMatch && { 's3:if-none-match': IfNoneMatch },
    },
  ];

/** Without the right to list, S3 would have answered 403 where the emulator said that the object is missing. */
const readObject = (input, failure) => [
  ...onObject('GetObject', 'GetObjectVersion')(input),
  ...(['NoSuchKey', 'NotFound'].includes(failure) ? onBucket('ListBucket')(input) : []),
];

/** A query's partition is that of the index, when it names one. */
function partitionKey({ Key, Item, KeyConditionExpression, ExpressionAttributeValues }) {
  const placeholder = /pk = (:\w+)/.exec(KeyConditionExpression ?? '')?.[1];
  const value = placeholder ? ExpressionAttributeValues[placeholder] : (Key ?? Item)?.pk;
  // IAM lets a request without partition keys through a `ForAllValues` condition, so none may be missed.
  if (!value) throw new Error('its partition key was not found');
  return value.S ?? value;
}

const onPartition = (action) => (input) => [
  {
    action: `dynamodb:${action}`,
    resource: arn('dynamodb', `table/${input.TableName}${input.IndexName ? `/index/${input.IndexName}` : ''}`),
    context: { 'dynamodb:LeadingKeys': [partitionKey(input)] },
  },
];

function getItem(input) {
  const [need] = onPartition('GetItem')(input);
  const attributes = input.ProjectionExpression?.split(', ');
  const selection = { 'dynamodb:Select': attributes ? 'SPECIFIC_ATTRIBUTES' : 'ALL_ATTRIBUTES' };
  return [{ ...need, context: { ...need.context, ...selection, 'dynamodb:Attributes': attributes ?? ['pk', 'sk'] } }];
}

/** An update without an expression stands for one of any attribute. */
function updateItem(input) {
  const [need] = onPartition('UpdateItem')(input);
  const { UpdateExpression = 'anyAttribute', ConditionExpression = '', ExpressionAttributeNames = {} } = input;
  const names = `${UpdateExpression} ${ConditionExpression}`.match(/(?<![:\w])#?[a-z]\w*\b(?!\()/g);
  const attributes = ['pk', 'sk', ...names.map((name) => ExpressionAttributeNames[name] ?? name)];
  return [{ ...need, context: { ...need.context, 'dynamodb:Attributes': [...new Set(attributes)] } }];
}

const onJob = (action) => (input) => [
  { action: `transcribe:${action}`, resource: arn('transcribe', `transcription-job/${input.TranscriptionJobName}`) },
];

/** Transcribe reads the recording and writes the transcript as its caller. */
const startJob = (input) => [
  {
    action: 'transcribe:StartTranscriptionJob',
    resource: '*',
    context: { 'transcribe:OutputBucketName': input.OutputBucketName },
  },
  { action: 's3:GetObject', resource: s3Arn(input.Media.MediaFileUri.slice('s3://'.length)) },
  { action: 's3:PutObject', resource: s3Arn(input.OutputBucketName, input.OutputKey) },
  ...['Encrypt', 'DescribeKey'].map((name) => ({ action: `kms:${name}`, resource: input.OutputEncryptionKMSKeyId })),
];

/** The tests' model has a made-up id. A deployment's is a profile, which passes the call on to another region. */
const converse = () =>
  [
    arn('bedrock', 'inference-profile/<MODEL_ID>'),
    'arn:aws:bedrock:us-west-2::foundation-model/<FOUNDATION_MODEL>',
    arn('bedrock', 'project/default'),
  ].map((resource) => ({ action: 'bedrock:InvokeModel', resource }));

/** The resource is the caller's own account, in an organization with a made-up id. */
const effectivePolicy = ({ PolicyType }) => [
  {
    action: 'organizations:DescribeEffectivePolicy',
    resource: `arn:aws:organizations::${localAccount.id}:account/o-example123/${localAccount.id}`,
    context: { 'organizations:PolicyType': PolicyType },
  },
];

const sendEmail = () => [
  {
    action: 'ses:SendEmail',
    resource: arn('ses', 'identity/<MAIL_SENDER>'),
    context: { 'ses:FromAddress': '<MAIL_SENDER>' },
  },
];

const COMMANDS = {
  'S3 CreateBucket': onBucket('CreateBucket'),
  'S3 PutPublicAccessBlock': onBucket('PutBucketPublicAccessBlock'),
  'S3 PutBucketEncryption': onBucket('PutEncryptionConfiguration'),
  'S3 PutBucketVersioning': onBucket('PutBucketVersioning'),
  'S3 PutBucketPolicy': onBucket('PutBucketPolicy'),
  'S3 PutBucketCors': onBucket('PutBucketCORS'),
  'S3 PutBucketLifecycleConfiguration': onBucket('PutLifecycleConfiguration'),
  'S3 PutBucketLogging': onBucket('PutBucketLogging'),
  'S3 ListObjectsV2': onBucket('ListBucket'),
  'S3 ListObjectVersions': onBucket('ListBucketVersions'),
  'S3 GetObject': readObject,
  'S3 HeadObject': readObject,
  'S3 PutObject': onObject('PutObject'),
  'S3 DeleteObject': onObject('DeleteObject', 'DeleteObjectVersion'),
  'DynamoDB GetItem': getItem,
  'DynamoDB BatchGetItem': ({ RequestItems }) =>
    Object.entries(RequestItems).flatMap(([TableName, { Keys }]) =>
      Keys.flatMap((Key) => onPartition('BatchGetItem')({ TableName, Key })),
    ),
  'DynamoDB PutItem': onPartition('PutItem'),
  'DynamoDB UpdateItem': updateItem,
  'DynamoDB DeleteItem': onPartition('DeleteItem'),
  'DynamoDB Query': onPartition('Query'),
  'Transcribe StartTranscriptionJob': startJob,
  'Transcribe GetTranscriptionJob': onJob('GetTranscriptionJob'),
  'Transcribe DeleteTranscriptionJob': onJob('DeleteTranscriptionJob'),
  'Organizations DescribeEffectivePolicy': effectivePolicy,
  'S3 GetBucketEncryption': onBucket('GetEncryptionConfiguration'),
  'SESv2 SendEmail': sendEmail,
  'BedrockRuntime Converse': converse,
};

/** The permissions that an SDK call needs. Throws for a call that it does not know. */
export function needsOf(client, command, input, failure?): Need[] {
  // Each of Cognito's calls on a pool is an action of the same name.
  if (client === 'CognitoIdentityProvider' && input.UserPoolId)
    return [{ action: `cognito-idp:${command}`, resource: arn('cognito-idp', `userpool/${input.UserPoolId}`) }];
  const needs = COMMANDS[`${client} ${command}`];
  if (!needs) throw new Error('test/permissions/needs.ts does not say which permissions it needs');
  return needs(input, failure);
}
