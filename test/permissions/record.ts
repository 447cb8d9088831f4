import { AsyncLocalStorage } from 'node:async_hooks';
import { appendFileSync } from 'node:fs';
import { $Command } from '@aws-sdk/client-s3';
import { listEndpoints } from '../../shared/api/contract';
import { serviceList } from '../../shared/services';
import { type Need, needsOf } from './needs';

/** What a function did in a test: it finished a route or a job, made a call, or made one that we cannot judge. */
export type Fact = { by: string } & (
  | { ran: string }
  | { call: string; need: Need }
  | { call: string; unknown: string }
);

export const SCHEDULED = 'its scheduled job';
export const TRIGGER = 'its trigger';

/** Settings that name a resource. A fact holds `<SETTING>`, for the deployed function's own value to fill. */
const NAMING_SETTING = /_(NAME|BUCKET|PREFIX|ARN|POOL_ID)$/;

/** Set while a function's code runs. A call made outside, by a test or an operator's command, is nobody's. */
const running = new AsyncLocalStorage<(fact: object) => void>();

function noteCall(note, { clientName, commandName }, input, failure?) {
  const [client, command] = [clientName.replace(/Client$/, ''), commandName.replace(/Command$/, '')];
  const call = `${client} ${command}`;
  try {
    for (const need of needsOf(client, command, input, failure)) note({ call, need });
  } catch (error) {
    note({ call, unknown: error.message });
  }
}

/** Notes a call for the function that is running, and gives a `handler` that also notes its failure. */
export function watchCall(names, input, handler) {
  const note = running.getStore();
  if (!note) return handler;
  noteCall(note, names, input);
  return (request) =>
    handler(request).catch((error) => {
      noteCall(note, names, input, error.name);
      throw error;
    });
}

// Every client's commands come through here, whether they are sent or presigned.
const resolve = Reflect.get($Command.prototype, 'resolveMiddlewareWithContext');
$Command.prototype.resolveMiddlewareWithContext = function (stack, configuration, options, names) {
  return watchCall(names, this.input, resolve.call(this, stack, configuration, options, names));
};

/** Takes out what differs from run to run, so that a thousand like calls make one fact. */
function generalizer(environment) {
  const settings = Object.entries(environment)
    .filter(([name, value]) => NAMING_SETTING.test(name) && value)
    .sort(([, a], [, b]) => b.length - a.length);
  return (text) =>
    settings
      .reduce((result, [name, value]) => result.replaceAll(value, `<${name}>`), text)
      .replaceAll(/\b(?!0{12}\b)([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{12,})\b/g, 'id');
}

function routeFinder(routes) {
  const patterns = listEndpoints(routes).map(({ key, method, path }) => ({
    key,
    pattern: new RegExp(`^${method} ${path.replaceAll(/\{\w+\}/g, '[^/]+')}/?$`),
  }));
  return ({ method, url }) => patterns.find(({ pattern }) => pattern.test(`${method} ${new URL(url).pathname}`))?.key;
}

/** Notes what each function of a running stack does, and adds it to `file` if there is one. */
export function recordCalls({ services, emulators, platform }, file = process.env.RECORDED_CALLS) {
  const [seen, lines] = [new Set<string>(), new Set<string>()];
  const generalize = generalizer(platform.environment);

  /** `finished` names the route or job that a run completed. */
  function watch(by, owner, method, finished) {
    const note = (fact) => {
      const exact = JSON.stringify({ by, ...fact });
      if (seen.has(exact)) return;
      seen.add(exact);
      const line = generalize(exact);
      if (!lines.has(line) && file) appendFileSync(file, `${line}\n`);
      lines.add(line);
    };
    const original = owner[method];
    owner[method] = async (...args) => {
      const result = await running.run(note, original, ...args);
      const ran = finished(args[0], result);
      if (ran) note({ ran });
      return result;
    };
  }

  for (const [name, { routes }] of serviceList) {
    const service = services[name];
    const findRoute = routeFinder(routes);
    // A refusal stops before the calls that the route exists to make.
    if (service.api) watch(name, service.api, 'fetch', (request, response) => response.ok && findRoute(request));
    if (service.scheduled) watch(name, service, 'scheduled', () => SCHEDULED);
  }
  for (const hook of emulators.cognito ? ['onTrigger', 'onCall'] : [])
    watch('sign-up', emulators.cognito.accounts, hook, () => TRIGGER);
  return (): Fact[] => [...lines].map((line) => JSON.parse(line));
}
