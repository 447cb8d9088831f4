import { marshall } from '@aws-sdk/util-dynamodb';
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

/** Lets `direct` take a client's commands. Those that it leaves, and all while `needsTransport`, go the whole way. */
function bypass(client, needsTransport, direct) {
  const sendBySdk = client.send.bind(client);
  const retries = client.config.retryStrategy();
  client.send = (command, options) => {
    if (needsTransport()) return sendBySdk(command, options);
    void retries.then((strategy) => (strategy.capacity = RETRY_QUOTA));
    return direct(command) || sendBySdk(command, options);
  };
}

/**
 * Hands the table's calls and the audit bucket's writes to their emulators without a signature or a socket, which cost
 * more than the handlers do. While a fault is set, which the SDK must retry, they go the whole way.
 */
export function connectDirectly({ table, s3, settings }, { servers, objects }, { hasFaults, calls }) {
  const marshallOptions = { ...table.client.config.translateConfig.marshallOptions, convertTopLevelContainer: false };
  bypass(table.client, hasFaults, ({ constructor, input }) => {
    const commandName = OPERATIONS[constructor.name];
    if (!commandName || !servers.dynamodb.listening) return undefined;
    calls.push(`dynamodb ${commandName}`);
    const call = () => send(servers.dynamodb, commandName, input, marshallOptions);
    return watchCall({ clientName: 'DynamoDB', commandName }, input, call)();
  });
  bypass(s3, hasFaults, ({ constructor, input }) => {
    const { Bucket: bucket, Key: key, ContentType: contentType, Body } = input;
    if (constructor.name !== 'PutObjectCommand' || bucket !== settings.AUDIT_BUCKET || !servers.s3.listening)
      return undefined;
    calls.push(`s3 PUT /${bucket}/${key}?x-id=PutObject`);
    const bytes = Buffer.from(Body);
    const call = () => objects.put({ bucket, key, contentType, size: bytes.length }, [bytes], false);
    return watchCall({ clientName: 'S3', commandName: 'PutObject' }, input, call)();
  });
}
