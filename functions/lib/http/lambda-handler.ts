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
function limitResponseSize(result: APIGatewayProxyResult | undefined): APIGatewayProxyResult | undefined {
  // Escaping makes at most six bytes of a character, so a usual answer needs no count.
  if (!result || result.body.length < MEGABYTE / 2) return result;
  if (Buffer.byteLength(JSON.stringify(result)) <= 6 * MEGABYTE) return result;
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
  return { statusCode: TOO_LARGE.status, headers, body: JSON.stringify(TOO_LARGE.body), isBase64Encoded: false };
}

/** Handles the HTTP API's events, SES's and the schedule's. */
export function eventHandler({ api, scheduled, onMailEvent }: Service): EventHandler {
  const serve = api && handle(api);
  return async (event) => {
    if ('requestContext' in event) {
      const result = limitResponseSize(await serve?.(event));
      return result && compress(result, String(event.headers?.['accept-encoding']));
    }
    return event.source === 'aws.ses' ? onMailEvent?.(event.detail as MailEvent) : scheduled?.();
  };
}

/** A Lambda's entry point. */
export function lambdaHandler(createService: (platform: Platform) => Service): EventHandler {
  return eventHandler(createService(createPlatform(process.env)));
}
