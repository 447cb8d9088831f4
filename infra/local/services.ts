import type { LambdaEvent } from 'hono/aws-lambda';
import { describeService, migrations, noticeKinds, taskSources } from '../../functions/features';
import type { LanguageModel } from '../../functions/lib/ai/language-model';
import { eventHandler } from '../../functions/lib/http/lambda-handler';
import type { Service } from '../../functions/lib/http/service';
import { logFailure } from '../../functions/lib/log';
import type { Platform } from '../../functions/lib/platform';
import type { Mailer } from '../../functions/lib/mail/mailer';
import { buildOpenApi } from '../../functions/system/openapi';
import type { Speech } from '../../functions/transcribe/speech';
import { MINUTE_MS } from '../../shared/api/limits';
import { once } from '../../shared/api/once';
import { serviceList, type ServiceName } from '../../shared/services';
import { buildGuide } from '../build/guide';
import { loadCourse } from '../build/lessons';
import { loadPolicyLibrary } from '../build/policy-library';
import { loadStarterBank } from '../build/starter-bank';
import type { HttpResult, Integration } from './gateway/http-api';
import { openAiModel } from './openai-model';
import { localWhisper } from './speech/whisper';

export type Services = Record<ServiceName, Service>;

/** The only parts that have a second, local implementation. */
export interface Engines {
  model: LanguageModel | undefined;
  speech: Speech;
  mailer?: Mailer;
}

export function localEngines(platform: Platform): Engines {
  return { model: openAiModel(platform.environment), speech: localWhisper(platform) };
}

/** Cached for the whole process, because a test run starts many stacks. */
const builtContent = {
  openApi: once(buildOpenApi),
  starterBank: once(loadStarterBank),
  course: once(loadCourse),
  policyLibrary: once(loadPolicyLibrary),
};

type CreateService = (platform: Platform, dependencies: object) => Service;

const factories = await Promise.all(
  serviceList.map(async ([name]) => {
    const file = new URL(`../../functions/${describeService(name).folder}/service.ts`, import.meta.url);
    return { name, ...((await import(file.href)) as { createService: CreateService }) };
  }),
);

/** Creates every service. Each picks from `dependencies` what its `lambda.ts` would give it. */
export function createServices(platform: Platform, engines: Engines): Services {
  const dependencies = { ...engines, ...builtContent, taskSources, noticeKinds, migrations, guideFolder: buildGuide };
  return Object.fromEntries(
    factories.map(({ name, createService }) => [name, createService(platform, dependencies)]),
  ) as Services;
}

const bases = serviceList
  .flatMap(([name, { basePaths }]) => basePaths.map((path) => ({ name, path })))
  .sort((a, b) => b.path.length - a.path.length);

/** Picks the service with the longest matching base path, as the HTTP API does. */
export function serviceNameFor(path: string): ServiceName {
  return bases.find((base) => `${path}/`.startsWith(`${base.path}/`))?.name ?? 'system';
}

export function serviceFor(services: Services, path: string): Service {
  return services[serviceNameFor(path)];
}

/** Hands each of the HTTP API's events to its service, through the adapter that the Lambdas use. */
export function integrationOf(services: Services): Integration {
  return (event) => eventHandler(serviceFor(services, event.rawPath))(event as LambdaEvent) as Promise<HttpResult>;
}

/** Runs each service's job after a second, and then on its schedule. Returns a function that stops them. */
export function startSchedules(services: Services): () => void {
  const timers = serviceList.flatMap(([name, { everyMinutes }]) => {
    if (!everyMinutes) return [];
    let running: Promise<unknown> | undefined;
    // All jobs share this process, so runs that overlapped would only slow each other.
    const run = (): void => {
      running ??= services[name]
        .scheduled?.()
        .catch((error: unknown) => logFailure('Background work failed', error, { job: name }))
        .finally(() => (running = undefined));
    };
    return [setTimeout(run, 1000), setInterval(run, everyMinutes * MINUTE_MS)];
  });
  return () => timers.forEach(clearTimeout);
}
