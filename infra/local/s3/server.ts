import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { applyCors } from './cors';
import { noSuchBucket, S3Error } from './errors';
import { lags } from './new-buckets';
import type { ObjectStore } from './object-store';
import { runOperation, sendXml } from './operations';
import { verifySignature } from './signature';

async function serve(store: ObjectStore, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // The address is not parsed as a URL, because that would collapse the dot segments that S3 keeps.
  const [path = '', search] = (request.url ?? '').split('?', 2);
  const [, bucket = '', ...keyParts] = path.split('/');
  const call = {
    store,
    request,
    response,
    bucket,
    key: decodeURIComponent(keyParts.join('/')),
    query: new URLSearchParams(search),
  };
  if (lags(bucket, 'no-bucket')) throw noSuchBucket();
  applyCors(call);
  if (request.method === 'OPTIONS') {
    response.end();
    return;
  }
  verifySignature(request, path, call.query);
  await runOperation(call);
}

/** A path-style S3 that checks signatures, expiry, checksums and CORS, and streams bodies. */
export function createS3Server(store: ObjectStore): Server {
  // No timeout, since a large upload may take any time.
  return createServer({ requestTimeout: 0 }, (request, response) => {
    serve(store, request, response).catch((error: unknown) => {
      if (response.headersSent) {
        response.destroy();
        return;
      }
      const { status, code, message } =
        error instanceof S3Error ? error : new S3Error(500, 'InternalError', String(error));
      sendXml(response, status, { Error: { Code: code, Message: message } });
    });
  });
}
