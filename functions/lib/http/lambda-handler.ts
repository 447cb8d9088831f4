import { type APIGatewayProxyResult, handle, type LambdaEvent } from 'hono/aws-lambda';
import { MEGABYTE } from '../../../shared/api/limits';
import { ApiError } from '../errors';
import type { MailEvent } from '../mail/mailer';
import { createPlatform, type Platform } from '../platform';
import { compress } from './compress';
import type { Service } from './service';

type EventHandler = (event: LambdaEvent | { source: string; detail?: object }) => Promise<unknown>;

const TOO_LARGE = new ApiError(
  413,
  'too_large',
  'This is too large for one answer. Narrow it with a search or a filter.',
);

/** Lambda refuses a result over 6 MB, and API Gateway then answers 500 with no explanation. */
function limitResponseSize(result: APIGatewayProxyResult): APIGatewayProxyResult {
  // Escaping makes at most six bytes of a character, so a usual answer needs no count.
  if (result.body.length < MEGABYTE / 2) return result;
  if (Buffer.byteLength(JSON.stringify(result)) <= 6 * MEGABYTE) return result;
  const headers = { 'content-type': 'application/json' };
  return { statusCode: TOO_LARGE.status, headers, body: JSON.stringify(TOO_LARGE.body), isBase64Encoded: false };
}

/** Handles the HTTP API's events, SES's and the schedule's. */
export function eventHandler({ api, scheduled, onMailEvent }: Service): EventHandler {
  const serve = api && handle(api);
  return async (event) => {
    if (!('requestContext' in event))
      return event.source === 'aws.ses' ? onMailEvent?.(event.detail as MailEvent) : scheduled?.();
    if (!serve) return undefined;
    const result = compress(limitResponseSize(await serve(event)), String(event.headers?.['accept-encoding']));
    return { ...result, headers: { ...result.headers, 'cache-control': 'no-store' } };
  };
}

/** A Lambda's entry point. */
export function lambdaHandler(createService: (platform: Platform) => Service): EventHandler {
  return eventHandler(createService(createPlatform(process.env)));
}
