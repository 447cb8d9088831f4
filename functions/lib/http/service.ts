import type { Context } from 'hono';
import { Hono } from 'hono/tiny';
import * as z from 'zod';
import {
  type Endpoint,
  fileResponse,
  listEndpoints,
  type RouteContract,
  type Routes,
} from '../../../shared/api/contract';
import { type Caller, createAuthenticate } from '../access/authentication';
import { RecentViews } from '../audit/recent-views';
import { ApiError, toApiError } from '../errors';
import { logFailure } from '../log';
import type { MailEvent } from '../mail/mailer';
import type { Platform } from '../platform';
import { type Environment, readSettings } from '../settings';
import { viewerAddress } from './edge';
import type { Handlers, RecordLookup } from './handlers';
import { readInput, serveSignedIn, type UntypedHandler } from './pipeline';
import { routingPath } from './request-path';

export interface Service {
  api?: Hono;
  /** Background work, run on the service's schedule. */
  scheduled?: () => Promise<unknown>;
  /** Takes SES's reports, for a service that uses `mail-events`. */
  onMailEvent?: (event: MailEvent) => Promise<void>;
}

/** Gives a route's result, for a request that has come through CloudFront. */
type Answer = (http: Context, endpoint: Endpoint, sourceAddress: string) => unknown;

/** A service that answers these routes with these handlers. Nothing else is served. */
export function apiService<Declared extends Routes, Found = never>(
  platform: Platform,
  routes: Declared,
  handlers: Handlers<Declared, NoInfer<Found>>,
  records?: RecordLookup<Found>,
): Service {
  const views = new RecentViews();
  const authenticate = createAuthenticate(platform);
  return serveRoutes(platform.environment, routes, async (http, endpoint, sourceAddress) => {
    const handler = handlers[endpoint.key as keyof Declared] as unknown as UntypedHandler;
    if (endpoint.contract.permission !== 'anyone')
      return serveSignedIn(http, endpoint, handler, { platform, authenticate, views, records, sourceAddress });
    const authorization = http.req.header('authorization');
    const identify = (): Promise<Caller | undefined> =>
      authenticate(authorization).then(
        (caller) => (caller.isDisabled || caller.isSignedOut ? undefined : caller),
        () => undefined,
      );
    return handler({ ...(await readInput(http, endpoint)), sourceAddress, identify, authorization });
  });
}

/** A service whose routes are open to anyone and take no input, so that it needs no table and no tokens. */
export function staticService<Declared extends Record<keyof Routes, RouteContract & { permission: 'anyone' }>>(
  environment: Environment,
  routes: Declared,
  answers: { [Key in keyof Declared]: () => object },
): Service {
  return serveRoutes(environment, routes, (_http, { key }) => answers[key as keyof Declared]());
}

function serveRoutes(environment: Environment, routes: Routes, answer: Answer): Service {
  const { ORIGIN_SECRET } = readSettings(environment, { ORIGIN_SECRET: z.string().min(16) });
  const endpoints = listEndpoints(routes);
  const app = new Hono({ getPath: routingPath(endpoints) });

  for (const endpoint of endpoints) {
    const { method, path, contract } = endpoint;
    app.on(method, path.replaceAll(/\{(\w+)\}/g, ':$1'), async (http) => {
      const result = await answer(http, endpoint, viewerAddress(http.req.raw.headers, ORIGIN_SECRET));
      if (contract.response === fileResponse) return http.newResponse((result as Response).body, result as Response);
      // Parsing drops every field that the contract does not name.
      return http.json(
        contract.response.parse(result) as object,
        contract.isAccepted?.(result) ? 202 : (contract.status ?? 200),
      );
    });
  }

  app.notFound(() => {
    throw new ApiError(404, 'not_found', 'The API has no such address, or not for this method.');
  });
  app.onError((error, http) => {
    const { status, body } = toApiError(error);
    if (status >= 500) logFailure('A request failed', error, { code: body.code });
    return http.json(body, status);
  });
  return { api: app };
}
