import { gzipSync } from 'node:zlib';
import type { APIGatewayProxyResult } from 'hono/aws-lambda';

/** A shorter answer gains almost nothing from compression. */
const MIN_CHARACTERS = 32_000;
/** A weight of zero refuses an encoding. */
const ACCEPTS_GZIP = /(^|,)\s*gzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/** Gzips a long text for a caller that accepts it. The HTTP API cannot, and CloudFront does not with caching disabled. */
export function compress(result: APIGatewayProxyResult, acceptEncoding: string): APIGatewayProxyResult {
  const { statusCode, headers, body, isBase64Encoded } = result;
  if (isBase64Encoded || body.length < MIN_CHARACTERS || !ACCEPTS_GZIP.test(acceptEncoding)) return result;
  return {
    statusCode,
    headers: { ...headers, 'content-encoding': 'gzip' },
    body: gzipSync(body).toString('base64'),
    isBase64Encoded: true,
  };
}
