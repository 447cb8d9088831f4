import { S3Client } from '@aws-sdk/client-s3';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { marshall } from '@aws-sdk/util-dynamodb';
import { localAccount } from '../../infra/local/account';
import { watchCall } from '../permissions/record';

const OPERATIONS = {
  BatchGetCommand: 'BatchGetItem',
  GetCommand: 'GetItem',
  PutCommand: 'PutItem',
  UpdateCommand: 'UpdateItem',
  DeleteCommand: 'DeleteItem',
  QueryCommand: 'Query',
};
const SENT_ITEMS = ['Key', 'Item', 'ExpressionAttributeValues', 'ExclusiveStartKey'];
const RECEIVED_ITEMS = ['Item', 'Attributes', 'LastEvaluatedKey'];

/** The SDK's retries draw on a quota, which only calls that go the whole way would fill again. */
const RETRY_QUOTA = 500;

function convert(message, names, convertItem) {
  const converted = names.filter((name) => message[name]).map((name) => [name, convertItem(message[name])]);
  return { ...message, ...Object.fromEntries(converted) };
}

function mapValues(object, change) {
  const changed = {};
  for (const name in object) changed[name] = change(object[name]);
  return changed;
}

/** dynalite holds binary values as Base64. */
function encodeBinary(value) {
  if (value.B) value.B = Buffer.from(value.B).toString('base64');
  const parts = value.M ?? value.L;
  for (const name in parts) encodeBinary(parts[name]);
}

function nativeValue(value) {
  if (value.S !== undefined) return value.S;
  if (value.M) return fromStored(value.M);
  if (value.L) return value.L.map(nativeValue);
  if (value.N !== undefined) return Number(value.N);
  if (value.SS) return new Set(value.SS);
  if (value.B !== undefined) return new Uint8Array(Buffer.from(value.B, 'base64'));
  if (value.NULL || value.BOOL !== undefined) return value.BOOL ?? null;
  throw new Error(`No test has stored a value of type ${Object.keys(value).join()} before.`);
}

const fromStored = (item) => mapValues(item, nativeValue);
const byTable = (tables, change) => tables && mapValues(tables, change);

async function send(server, operation, input, marshallOptions) {
  function toStored(item) {
    const stored = marshall(item, marshallOptions);
    encodeBinary({ M: stored });
    return stored;
  }
  const sent = {
    ...convert(input, SENT_ITEMS, toStored),
    RequestItems: byTable(input.RequestItems, (read) => ({ ...read, Keys: read.Keys.map(toStored) })),
  };
  // The answer comes in a later turn, as over a socket, so that requests still overlap.
  const [error, output] = await new Promise((resolve) => {
    server.perform(operation, sent, (...answer) => setImmediate(resolve, answer));
  });
  if (error) throw Object.assign(error, { name: error.body?.__type.split('#')[1] ?? error.name });
  return {
    ...convert(output, RECEIVED_ITEMS, fromStored),
    Items: output.Items?.map(fromStored),
    Responses: byTable(output.Responses, (items) => items.map(fromStored)),
    UnprocessedKeys: byTable(output.UnprocessedKeys, (read) => ({ ...read, Keys: read.Keys.map(fromStored) })),
  };
}

/** The connected stacks, by the ports of their table and their buckets. */
const stacks = new Map();

/** Lets `direct` take the commands of every client of a class. Those that it leaves go the whole way. */
function bypass({ prototype }, service, direct) {
  prototype.send = async function (command, options) {
    // Looked up at each call, since the benchmarks replace it to trace the calls.
    const sendBySdk = Object.getPrototypeOf(prototype).send;
    const stack = stacks.get((await this.config.endpoint?.())?.port);
    if (!stack?.servers[service].listening || stack.hasFaults()) return sendBySdk.call(this, command, options);
    (await this.config.retryStrategy()).capacity = RETRY_QUOTA;
    return direct(stack, command, this) ?? sendBySdk.call(this, command, options);
  };
}

bypass(DynamoDBDocumentClient, 'dynamodb', ({ servers, calls }, { constructor, input }, { config }) => {
  const commandName = OPERATIONS[constructor.name];
  if (!commandName) return undefined;
  calls.push(`dynamodb ${commandName}`);
  const marshallOptions = { ...config.translateConfig.marshallOptions, convertTopLevelContainer: false };
  const call = () => send(servers.dynamodb, commandName, input, marshallOptions);
  return watchCall({ clientName: 'DynamoDB', commandName }, input, call)();
});

bypass(S3Client, 's3', ({ objects, calls }, { constructor, input }) => {
  const { Bucket: bucket, Key: key, ContentType: contentType, Body } = input;
  if (constructor.name !== 'PutObjectCommand' || bucket !== localAccount.auditBucket) return undefined;
  calls.push(`s3 PUT /${bucket}/${key}?x-id=PutObject`);
  const bytes = Buffer.from(Body);
  const call = () => objects.put({ bucket, key, contentType, size: bytes.length }, [bytes], false);
  return watchCall({ clientName: 'S3', commandName: 'PutObject' }, input, call)();
});

const NOT_WATCHED = { hasFaults: () => false, calls: { push() {} } };

/**
 * Hands this process's calls to the table, and its writes to the audit bucket, to these emulators without a signature or
 * a socket, which cost more than the handlers do. While a fault is set, which the SDK must retry, they go the whole way.
 */
export function connectDirectly({ servers, objects, ports }, { hasFaults, calls } = NOT_WATCHED) {
  for (const service of ['dynamodb', 's3']) {
    stacks.set(ports[service], { servers, objects, hasFaults, calls });
    servers[service].once('close', () => stacks.delete(ports[service]));
  }
}
