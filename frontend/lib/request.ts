import type * as z from 'zod';
import type { PathParams } from '../../shared/api/contract';
import type { ErrorBody } from '../../shared/api/errors';
import type { ApiRoutes } from '../../shared/services';
import { sleep } from './sleep';

export type RouteKey = keyof ApiRoutes;
export type ApiResponse<Key extends RouteKey> =
  z.output<ApiRoutes[Key]['response']> extends Response ? Blob : z.output<ApiRoutes[Key]['response']>;
type InputPart<Key extends RouteKey, Name extends string> =
  ApiRoutes[Key] extends Record<Name, infer Schema> ? Record<Name, z.input<Schema>> : unknown;

export type Call<Key extends RouteKey> = (unknown extends PathParams<Key> ? unknown : { params: PathParams<Key> }) &
  InputPart<Key, 'body'> &
  InputPart<Key, 'query'> &
  (ApiRoutes[Key] extends { upload: object } ? { upload: Blob } : unknown) & {
    signal?: AbortSignal;
    /** Pass the same key when the user retries. Automatic retries share one anyway. */
    idempotencyKey?: string;
  };

interface UntypedCall {
  params?: Record<string, string | undefined>;
  query?: Record<string, string | undefined>;
  upload?: Blob;
  body?: unknown;
  signal?: AbortSignal;
  idempotencyKey?: string;
}

export class RequestError extends Error {
  /** A write got no clear response, so it may have been applied. */
  isUnconfirmed = false;

  constructor(
    /** Zero when no response came. */
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.error);
  }
}

const MAX_ATTEMPTS = 3;
const RETRYABLE_STATUSES = [0, 500, 502, 503, 504];

export function networkError(): RequestError {
  return new RequestError(0, { error: 'A network error has occurred.', code: 'network' });
}

/** The API's message for an error, or ours for a lost connection. A gateway's error has none. */
export function serverMessage(error: unknown): string | undefined {
  return error instanceof RequestError && error.body.code !== 'http' ? error.message : undefined;
}

export function isUnconfirmed(error: unknown): boolean {
  return error instanceof RequestError ? error.isUnconfirmed : error instanceof Error && isUnconfirmed(error.cause);
}

/** The headline for a failed write: `title` only when the write is known not to have been applied. */
export function failureTitle(error: unknown, title: string): string {
  return isUnconfirmed(error)
    ? 'We could not confirm whether this went through. It is safe to send it again unchanged.'
    : title;
}

/** The request was invalid or forbidden, or its subject is gone. Retrying cannot help. */
export function isPermanentError(error: unknown): boolean {
  return error instanceof RequestError && [400, 403, 404, 410].includes(error.status);
}

/** Some reads are POSTs, to keep names and text out of the URL. */
const READ_ROUTES = [
  /^GET |download(url)?\b|versions\b/,
  /\/(chat|summarize-text|search|preview|passage|incidents\/duties)$/,
  /\/signing\/(open|pdf)$/,
  /\/personal\/(open|agreement|policy|lesson|certificate)$/,
];

export function isChange(key: RouteKey, call: object): boolean {
  return !READ_ROUTES.some((pattern) => pattern.test(key)) && (call as UntypedCall).query?.dryRun !== 'true';
}

function buildUrl(pattern: string, { params, query }: UntypedCall): string {
  const path = pattern.replaceAll(/\/\{(\w+)\??\}/g, (_segment, name: string) => {
    const value = params?.[name];
    // The browser would resolve a dot segment, and so call another route.
    if (value === '.' || value === '..')
      throw new RequestError(400, { error: 'A name in an address cannot be only dots.', code: 'invalid_path' });
    return value === undefined ? '' : `/${encodeURIComponent(value)}`;
  });
  const given = Object.entries(query ?? {}).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

async function fetchOnce(url: string, init: RequestInit): Promise<unknown> {
  const response = await fetch(url, init).catch(() => undefined);
  const isFile = response?.headers.has('content-disposition');
  const body: unknown = await (isFile ? response?.blob() : response?.json())?.catch(() => undefined);
  init.signal?.throwIfAborted();
  if (response?.ok && body !== undefined) return body;
  if (!response || response.ok) throw networkError();
  // A gateway's own errors have another shape.
  const { error = response.statusText || 'Unknown', code = 'http', fields } = (body ?? {}) as Partial<ErrorBody>;
  throw new RequestError(response.status, { error, code, fields });
}

/** Calls a route of our API, typed from its contract, and retries when that may help. */
export async function request<Key extends RouteKey>(
  key: Key,
  call: Call<Key>,
  token?: string,
): Promise<ApiResponse<Key>> {
  const [method = '', pattern = ''] = key.split(' ');
  const { body, upload, signal, idempotencyKey = crypto.randomUUID() } = call as UntypedCall;
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body !== undefined && { 'content-type': 'application/json' }),
    ...(method === 'POST' && { 'idempotency-key': idempotencyKey }),
  };
  let mayHaveApplied = false;
  for (let attempt = 1; ; attempt++) {
    try {
      return (await fetchOnce(buildUrl(pattern, call as UntypedCall), {
        method,
        headers,
        signal,
        body: upload ?? JSON.stringify(body),
      })) as ApiResponse<Key>;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const isRetryable = RETRYABLE_STATUSES.includes(error.status);
      // Even if a retry is refused, an earlier attempt may have been applied.
      mayHaveApplied ||= isChange(key, call) && isRetryable;
      error.isUnconfirmed = mayHaveApplied;
      // The gateway's throttling is brief. Our own 429 is a quota, which a retry would hit again.
      const isThrottled = error.status === 429 && error.body.code === 'http';
      if (!(isRetryable || isThrottled) || attempt === MAX_ATTEMPTS) throw error;
      await sleep(2 ** attempt * 100 + Math.random() * 100);
    }
  }
}
