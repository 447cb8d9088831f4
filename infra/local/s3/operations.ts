import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { XMLBuilder } from 'fast-xml-parser';
import { limits } from '../../../shared/api/limits';
import { checkedBody } from './checked-body';
import { noSuchBucket, S3Error } from './errors';
import { lags } from './new-buckets';
import type { ObjectStore } from './object-store';

export interface S3Call {
  store: ObjectStore;
  request: IncomingMessage;
  response: ServerResponse;
  bucket: string;
  key: string;
  query: URLSearchParams;
}

/** The bucket settings that are stored and returned. Only `cors` and `versioning` also take effect. */
const SETTINGS = ['cors', 'versioning', 'publicAccessBlock', 'encryption', 'policy', 'lifecycle', 'logging'];
const OVERRIDABLE_HEADERS = ['content-type', 'content-disposition', 'cache-control'];

export function sendXml(response: ServerResponse, status: number, document: object): void {
  response.writeHead(status, { 'content-type': 'application/xml' }).end(new XMLBuilder().build(document));
}

function notEmulated(): S3Error {
  return new S3Error(501, 'NotImplemented', 'The local S3 has only the operations that the product calls.');
}

async function createBucket({ store, response, bucket }: S3Call): Promise<void> {
  if (!/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/.test(bucket))
    throw new S3Error(400, 'InvalidBucketName', 'The bucket name is not valid.');
  if (store.hasBucket(bucket)) throw new S3Error(409, 'BucketAlreadyOwnedByYou', 'You own this bucket already.');
  await store.putSetting(bucket, 'created', new Date().toISOString());
  response.end();
}

async function deleteBucket({ store, response, bucket }: S3Call): Promise<void> {
  if ((await store.list(bucket, '')).length > 0) throw new S3Error(409, 'BucketNotEmpty', 'The bucket is not empty.');
  await store.deleteBucket(bucket);
  response.writeHead(204).end();
}

async function listBuckets({ store, response, query }: S3Call): Promise<void> {
  const names = (await store.buckets()).filter((name) => name.startsWith(query.get('prefix') ?? ''));
  sendXml(response, 200, { ListAllMyBucketsResult: { Buckets: { Bucket: names.map((Name) => ({ Name })) } } });
}

async function listVersions({ store, response, bucket, query }: S3Call): Promise<void> {
  const all = lags(bucket, 'empty-listing') ? [] : await store.list(bucket, query.get('prefix') ?? '');
  const [keyMarker, versionMarker] = [query.get('key-marker') ?? '', query.get('version-id-marker')];
  const marked = all.findIndex(({ key, versionId }) => key === keyMarker && versionId === versionMarker);
  const start = marked >= 0 ? marked + 1 : all.filter(({ key }) => key <= keyMarker).length;
  const page = all.slice(start, start + Number(query.get('max-keys') ?? 1000));
  const last = start + page.length < all.length ? page.at(-1) : undefined;
  sendXml(response, 200, {
    ListVersionsResult: {
      IsTruncated: last !== undefined,
      NextKeyMarker: last?.key,
      NextVersionIdMarker: last?.versionId,
      Version: page.map((object, index) => ({
        Key: object.key,
        VersionId: object.versionId,
        IsLatest: all[start + index - 1]?.key !== object.key,
        LastModified: new Date(object.modifiedAt).toISOString(),
        Size: object.size,
      })),
    },
  });
}

async function bucketOperation(call: S3Call): Promise<void> {
  const { store, request, response, bucket, query } = call;
  const setting = SETTINGS.find((name) => query.has(name));
  if (request.method === 'GET' && query.has('versions')) return listVersions(call);
  if (request.method === 'DELETE' && query.size === 0) return deleteBucket(call);
  if (!setting) throw notEmulated();
  if (request.method === 'PUT') {
    await store.putSetting(bucket, setting, await text(checkedBody(request, query)));
    response.end();
    return;
  }
  if (request.method !== 'GET') throw notEmulated();
  const value = store.setting(bucket, setting);
  if (value === undefined) throw new S3Error(404, 'NoSuchConfiguration', `The bucket has no ${setting} setting.`);
  response.end(value);
}

async function putObject({ store, request, response, bucket, key, query }: S3Call): Promise<void> {
  const length = request.headers['content-length'];
  if (length === undefined) throw new S3Error(411, 'MissingContentLength', 'Content-Length is required.');
  if (Number(length) > limits.fileBytes) throw new S3Error(400, 'EntityTooLarge', 'One PUT carries at most 5 GB.');
  if (request.headers['if-none-match'] === '*' && (await store.versions(bucket, key)).length > 0) {
    throw new S3Error(412, 'PreconditionFailed', 'The key is taken.');
  }
  const isEnabled = store.setting(bucket, 'versioning')?.includes('>Enabled<') ?? false;
  const versioned = isEnabled && !lags(bucket, 'no-version-id');
  const contentType = request.headers['content-type'] ?? 'binary/octet-stream';
  const object = await store.put(
    { bucket, key, contentType, size: Number(length) },
    checkedBody(request, query),
    versioned,
  );
  // The bucket may have been deleted while the body was arriving.
  if (!store.hasBucket(bucket)) {
    await store.delete(object);
    throw noSuchBucket();
  }
  response
    .writeHead(200, { etag: `"${object.file}"`, ...(versioned && { 'x-amz-version-id': object.versionId }) })
    .end();
}

async function objectOperation(call: S3Call): Promise<void> {
  const { store, request, response, bucket, key, query } = call;
  if (request.method === 'PUT') return putObject(call);
  const wanted = query.get('versionId');
  const object = (await store.versions(bucket, key)).find(({ versionId }) => wanted === null || versionId === wanted);

  if (request.method === 'DELETE') {
    // In a versioned bucket, S3 would add a delete marker and keep the data. The product never does that.
    if (wanted === null && store.setting(bucket, 'versioning')) throw notEmulated();
    if (object) await store.delete(object);
    response.writeHead(204).end();
    return;
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') throw notEmulated();
  if (lags(bucket, 'no-key')) throw new S3Error(404, 'NoSuchKey', 'There is no such object.');
  if (!object) throw new S3Error(404, wanted === null ? 'NoSuchKey' : 'NoSuchVersion', 'There is no such object.');
  response.setHeader('content-type', object.contentType);
  for (const name of OVERRIDABLE_HEADERS) {
    const override = query.get(`response-${name}`);
    if (override !== null) response.setHeader(name, override);
  }
  const rangeEnd = /^bytes=0-(\d+)$/.exec(request.headers.range ?? '')?.[1];
  if (request.headers.range && !rangeEnd) throw notEmulated();
  const length = Math.min(object.size, Number(rangeEnd ?? Infinity) + 1);
  response.writeHead(rangeEnd ? 206 : 200, {
    'content-length': length,
    'last-modified': new Date(object.modifiedAt).toUTCString(),
    'x-amz-version-id': object.versionId,
  });
  if (request.method === 'HEAD') response.end();
  else await pipeline(store.read(object, rangeEnd ? Number(rangeEnd) : undefined), response);
}

export async function runOperation(call: S3Call): Promise<void> {
  const { store, request, bucket, key, query } = call;
  if (request.method === 'GET' && bucket === '') return listBuckets(call);
  if (request.method === 'PUT' && key === '' && !SETTINGS.some((name) => query.has(name))) return createBucket(call);
  if (!store.hasBucket(bucket)) throw noSuchBucket();
  return key === '' ? bucketOperation(call) : objectOperation(call);
}
