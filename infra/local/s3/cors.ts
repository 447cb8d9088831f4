import { XMLParser } from 'fast-xml-parser';
import { S3Error } from './errors';
import type { S3Call } from './operations';

interface CorsDocument {
  CORSConfiguration?: { CORSRule: { AllowedOrigin: string[]; AllowedMethod: string[]; AllowedHeader?: string[] }[] };
}

const parser = new XMLParser({ isArray: (name) => name === 'CORSRule' || name.startsWith('Allowed') });

/** Adds the headers that the bucket's CORS rules allow, and refuses a preflight that they do not. */
export function applyCors({ store, request, response, bucket }: S3Call): void {
  const {
    origin,
    'access-control-request-method': askedMethod,
    'access-control-request-headers': askedHeaders,
  } = request.headers;
  const method = askedMethod ?? request.method ?? '';
  const headers = askedHeaders?.split(',').map((name) => name.trim().toLowerCase()) ?? [];
  const document = origin ? (parser.parse(store.setting(bucket, 'cors') ?? '') as CorsDocument) : {};
  const allowed = document.CORSConfiguration?.CORSRule.some(
    (rule) =>
      rule.AllowedOrigin.includes(origin ?? '') &&
      rule.AllowedMethod.includes(method) &&
      headers.every((name) => rule.AllowedHeader?.includes(name)),
  );
  if (origin && allowed) {
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-allow-methods', method);
    response.setHeader('access-control-allow-headers', headers.join(', '));
    response.setHeader('vary', 'Origin');
  } else if (request.method === 'OPTIONS') {
    throw new S3Error(403, 'AccessForbidden', 'The bucket has no CORS rule for this request.');
  }
}
