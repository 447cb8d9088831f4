import { JwtVerifier } from 'aws-jwt-verify';
import { SimpleJwksCache } from 'aws-jwt-verify/jwk';
import { handle } from 'hono/aws-lambda';
import { Hono } from 'hono/tiny';
import * as z from 'zod';
import { replay } from './replay';

/** The floor for a cold start: it verifies the token, makes a request's SDK calls and does nothing else. */
export function bareHandler(calls, isOpen, send) {
  const { TOKEN_ISSUERS: issuer, USER_POOL_CLIENT_ID: audience, TOKEN_KEYS_URL: jwksUri } = process.env;
  const fetcher = { fetch: async (address) => (await fetch(address)).arrayBuffer() };
  const verifier = JwtVerifier.create({ issuer, audience, jwksUri }, { jwksCache: new SimpleJwksCache({ fetcher }) });
  const claims = z.object({ sub: z.string() });
  return handle(
    new Hono().all('*', async (http) => {
      const token = http.req.header('authorization').slice('Bearer '.length);
      const caller = claims.parse(isOpen ? { sub: '' } : await verifier.verify(token));
      await replay(calls, send);
      return http.json(caller);
    }),
  );
}
