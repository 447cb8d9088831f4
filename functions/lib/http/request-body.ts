import type { Context, Env } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { limits, MEGABYTE } from '../../../shared/api/limits';
import { ApiError } from '../errors';

/** The limit is applied here and not as route middleware, so that a caller is authorized before a body is read. */
async function readBytes(http: Context, maxSize: number): Promise<Buffer> {
  const onError = (): never => {
    throw new ApiError(413, 'too_large', `The request body can be at most ${maxSize / MEGABYTE} MB.`);
  };
  await bodyLimit({ maxSize, onError })(http as Context<Env, string>, () => Promise.resolve());
  return Buffer.from(await http.req.arrayBuffer());
}

export interface Upload {
  bytes: Buffer;
  contentType: string;
}

export async function readUpload(http: Context, maxBytes: number): Promise<Upload> {
  return { bytes: await readBytes(http, maxBytes), contentType: http.req.header('content-type') ?? '' };
}

export async function readJson(http: Context, maxBytes: number = limits.jsonBodyBytes): Promise<unknown> {
  const bytes = await readBytes(http, maxBytes);
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new ApiError(400, 'malformed_json', 'The request body is not valid JSON in UTF-8.');
  }
}
