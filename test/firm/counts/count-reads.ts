import { defaultIsContentTypeBinary } from 'hono/aws-lambda';
import { compress } from '../../../functions/lib/http/compress';

const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** An item's partition, without the practices, ids and months in its key. */
const kindOf = ({ pk = 'a bucket' }) => pk.replaceAll(/#(harbor|sunrise|[^#]*\d[^#]*)/g, '');

/** The partitions that more was read from in the later of two counts, by how much more. */
export function grownPartitions(before, after) {
  const growthOf = (kind) => after.bytesFrom[kind] - (before.bytesFrom[kind] ?? 0);
  const kinds = Object.keys(after.bytesFrom).filter((kind) => growthOf(kind) > 0.1 * after.bytesFrom[kind]);
  return kinds.sort((a, b) => growthOf(b) - growthOf(a));
}

/** The items in an answer of the table's, or the objects in a bucket's listing. */
function entriesOf({ Item, Items, Responses = {}, Versions }) {
  return [Item ?? [], Items ?? [], ...Object.values(Responses), Versions ?? []].flat();
}

/** Runs `work`, and counts what the handlers ask of the table, the buckets and the pool meanwhile. */
export async function counting({ platform, emulators }, work) {
  const counts = { items: 0, bytesRead: 0, trips: 0, bytesFrom: {} };
  let hasWritten = false;
  // The pool's other requests are for its keys, which a function fetches once.
  const countPoolCall = ({ headers }) => headers['x-amz-target'] && counts.trips++;
  const restorers = [platform.table.client, platform.s3].map((client) => {
    const { send } = client;
    client.send = async (...call) => {
      counts.trips++;
      hasWritten ||= Boolean(call[0].input.Item);
      const output = await send.apply(client, call);
      const entries = entriesOf(output);
      // What a filter drops has still been read, and is charged for.
      counts.items += output.ScannedCount ?? entries.length;
      counts.bytesRead += output.ContentLength ?? 0;
      for (const entry of entries) {
        const [kind, size] = [kindOf(entry), sizeOf(entry)];
        counts.bytesRead += size;
        counts.bytesFrom[kind] = (counts.bytesFrom[kind] ?? 0) + size;
      }
      return output;
    };
    return () => (client.send = send);
  });
  emulators.servers.cognito.on('request', countPoolCall);
  try {
    const result = await work();
    return { result, counts, hasWritten };
  } finally {
    emulators.servers.cognito.off('request', countPoolCall);
    for (const restore of restorers) restore();
  }
}

/** The bytes of an answer's body: on the wire to a caller that accepts gzip, and unpacked, as any other caller gets it. */
async function sizesOf(response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  const isBase64Encoded = defaultIsContentTypeBinary(response.headers.get('content-type'));
  const result = { statusCode: 200, headers: {}, body: bytes.toString(), isBase64Encoded };
  const sent = compress(result, 'gzip');
  return {
    bytesSent: sent === result ? bytes.length : Buffer.byteLength(sent.body, 'base64'),
    bytesUnpacked: bytes.length,
  };
}

/** Counts a request just after its `before`, or else at rest: one that may have filled a cache is sent again. */
async function countRead(firm, read, part = '') {
  const { name, as, method, address, body, before } = read;
  const caller = await firm.signIn(as);
  async function send() {
    const response = await caller.request(method, address + part, body);
    if (response.status === 413 && !part) return 'too long';
    if (!response.ok) throw new Error(`${name} gave ${response.status}: ${await response.text()}`);
    return sizesOf(response);
  }
  await before?.(caller);
  const first = await counting(firm, send);
  // A list that is given in parts is measured by its first.
  if (first.result === 'too long') return countRead(firm, read, '&part=0');
  const { counts, result } = first.hasWritten && !before ? await counting(firm, send) : first;
  return { ...counts, ...result };
}

/** Gives the counts of each of `reads`, by its name. */
export async function countReads(firm, reads) {
  const counts = new Map();
  for (const read of reads) counts.set(read.name, await countRead(firm, read));
  return counts;
}
