import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { createUsersContext } from '../../functions/users/context';
import { syncDirectory } from '../../functions/users/sync';
import { fileResponse, listEndpoints } from '../../shared/api/contract';
import { MINUTE_MS } from '../../shared/api/limits';
import { once } from '../../shared/api/once';
import { serviceList } from '../../shared/services';
import { createSamples } from '../api/samples';
import { awsAi } from '../support/aws-ai';
import { isForFirm } from '../support/callers';
import { unique } from '../support/client';
import { SEED } from '../support/seed';
import { sized } from '../support/sized';
import { NO_RATE_LIMITS, rewindableStack, travel } from '../support/stack';
import { watchWrites, withoutTimes } from './effects';

const stack = await rewindableStack(NO_RATE_LIMITS, (await awsAi()).engines);
const admin = await stack.as('admin');
const sampleFor = await createSamples(stack);

// The SDK waits a random time before it repeats a call.
const random = vi.spyOn(Math, 'random').mockReturnValue(0);
afterAll(() => random.mockRestore());

const endpoints = serviceList
  .flatMap(([, { routes }]) => listEndpoints(routes))
  .filter(({ key, method, path }) => key.replace('?', '') === `${method} ${path}`);
const writing = endpoints.filter(
  ({ key, contract }) => contract.changes ?? /^POST \/api\/(enquiries$|documents\/\w+confirm)/.test(key),
);

// A sync makes calls for every group, and each test adds one.
writing.sort((a, b) => Number(b.path.endsWith('/sync')) - Number(a.path.endsWith('/sync')));

const SERVER_ERROR = { kind: 'error', withRetries: true };
const FAULTS = [
  // At full size every later call is throttled too, so the request cannot tidy up either.
  { kind: 'throttled', withRetries: true, times: sized(1, Infinity) },
  SERVER_ERROR,
  { kind: 'lost-reply', withRetries: true },
  // The SDK's own repeat then meets the write.
  { kind: 'lost-reply', withRetries: false },
];

const isRead = (call) => /^\w+ (Get|BatchGet|Query|List|AdminGet|AdminList|GET|HEAD)/.test(call);

/** Each way in which each call can fail. A read changes nothing, so one way will do for it. */
function faultsOf(calls) {
  return calls.flatMap((call, after) => {
    const isEarly = calls.slice(0, after + 1).every(isRead);
    return (isRead(call) ? [SERVER_ERROR] : FAULTS).map((fault) => ({ ...fault, after, isEarly }));
  });
}

const CLIP = '/api/transcribe';
const PRACTICE_IMPORT = '/api/users/practices/import';

/** Once the claim of a request that broke off has run out. */
async function finishJobs(service) {
  travel(4.1 * MINUTE_MS);
  await stack.services[service].scheduled();
  vi.useRealTimers();
}

/** Not through the route, which only queues a sync once these tests have made over 60 groups. */
const sync = () => syncDirectory(createUsersContext(stack.platform));
const serviceOf = ({ path }) => path.split('/')[2];

/** What the feature's screens, and the dashboard, would show. */
async function shown(endpoint, { fill }, caller) {
  const views = {};
  // Listing would do a confirmation's own work, and a job shows each of its stages on purpose.
  if (endpoint.path.includes('confirm') || endpoint.path === CLIP) return views;
  for (const { path, contract } of endpoints.filter(({ method }) => method === 'GET')) {
    const isDashboard =
      path === '/api/clients/{clientGroup}' && /^(assessments|requests|scope)$/.test(serviceOf(endpoint));
    const isRelated = serviceOf({ path }) === serviceOf(endpoint) || isDashboard;
    if (!isRelated || contract.response === fileResponse || fill(path).includes('undefined')) continue;
    // This only tells a screen to read again, and any attempt to write changes it.
    if (path.endsWith('/state')) continue;
    const { status, body } = await (isForFirm(contract) ? admin : caller).call('GET', fill(path));
    if (status >= 500) throw new Error(`${path} gave ${status} after the fault had passed.`);
    // A signed address bears its second.
    views[path] = withoutTimes(body).replaceAll(/X-Amz-(Date|Signature)=\w+/g, '');
  }
  return views;
}

/** These act on each file or row by itself, and their screens say that some may be done. */
const IN_PARTS = /documentsdelete|import$|sync$|remind$|link\/mail$/;

function entriesOf(view) {
  const parsed = JSON.parse(view);
  return Object.values(parsed)
    .flat()
    .map((entry) => JSON.stringify(entry));
}

function isHalfDone(endpoint, before, between, after) {
  // A stage of its own, which says that the report is still to come.
  if (between.includes('"status":"finalizing"')) return false;
  // A vendor's breach is locked against withdrawal before any incident is made from it.
  if (between === before.replace('"isLogged":false', '"isLogged":true')) return false;
  if (!IN_PARTS.test(endpoint.path)) return between !== before && between !== after;
  const [earlier, shownNow, later] = [before, between, after].map(entriesOf);
  const isLost = (entry) => later.includes(entry) && !shownNow.includes(entry);
  // An import's job makes a practice first, and then its profile, from which the time zone follows.
  const stages = endpoint.path === PRACTICE_IMPORT ? later.map((entry) => entry.replace(/,"timeZone":".+?"/, '')) : [];
  return earlier.some(isLost) || shownNow.some((entry) => ![...earlier, ...later, ...stages].includes(entry));
}

/** A request at a practice of its own. Every run of it starts from the same data, so that what they store can be compared. */
async function prepare(endpoint) {
  const { clientGroup, member } = await stack.newPractice();
  if (serviceOf(endpoint) === 'users') await sync();
  const sample = await sampleFor(endpoint, clientGroup);
  const caller = sample.owner ?? (isForFirm(endpoint.contract) ? admin : member);
  if (endpoint.path.endsWith('/sync')) await stack.createUser(unique('console'));
  const rewind = stack.checkpoint();
  const look = () => shown(endpoint, sample, caller);
  return { endpoint, sample, caller, rewind, look, lookBefore: once(() => rewind().then(look)) };
}

/** Sends a request as the portal does: again with the same key, if it failed. */
async function run({ endpoint, sample, caller, rewind, look, lookBefore }, fault?) {
  const headers = { 'idempotency-key': unique('') };
  const send = () => caller.call(endpoint.method, sample.path, sample.body, headers);
  // Nothing can be half done before the first write, or when the SDK's own repeat succeeds.
  const before = fault?.withRetries && !fault.isEarly ? await lookBefore() : undefined;
  await rewind();
  const effects = watchWrites(stack);
  const firstCall = stack.calls.length;
  if (fault) stack.fail(/./, { times: 1, ...fault });
  const mailsBefore = stack.outbox.list().length;
  const first = await send();
  const hasMailed = stack.outbox.list().length > mailsBefore;
  const calls = stack.calls.slice(firstCall);
  stack.heal();
  const between = before && first.status >= 300 ? await look() : undefined;
  const last = first.status >= 300 ? await send() : first;
  // Two things are left to the schedules: the role shown on a profile, and a job that is under way.
  if (endpoint.path === CLIP) await finishJobs('transcribe');
  if (endpoint.path === PRACTICE_IMPORT) await finishJobs('onboarding');
  const failed = fault ? calls.slice(fault.after, fault.after + (fault.times ?? 1)) : [];
  if (failed.some((call) => call.endsWith('AdminUpdateUserAttributes'))) await sync();
  const stored = await effects();
  const after = between && !isDeepStrictEqual(between, before) ? await look() : before;
  return { first, last, calls, fault, failed, hasMailed, effects: stored, before, between, after };
}

/** Runs can differ by a call or two, as when a function remembers something, so a late fault may have to strike earlier. */
async function runStruck(request, fault) {
  expect(fault.after).toBeGreaterThanOrEqual(0);
  const result = await run(request, fault);
  return result.failed.length > 0 ? result : runStruck(request, { ...fault, after: fault.after - 1 });
}

/** How a run with a fault differs from a clean one in ways that it must not. */
function problemsOf(endpoint, clean, { first, last, fault, failed, hasMailed, effects, before, between, after }) {
  const isUnnoted = hasMailed && fault.times > 1;
  // Cognito cannot be asked whether it mailed an invitation, so one whose reply or note was lost is mailed again.
  const mayMailAgain =
    (fault.kind === 'lost-reply' && failed[0].endsWith('AdminCreateUser')) ||
    (isUnnoted && endpoint.path === '/api/onboarding/invitations');
  // A mail to staff that an outage kept from being noted is neither repeated nor called sent.
  const mayStayUnconfirmed = isUnnoted && /remind$|link\/mail$/.test(endpoint.path);
  const halfDone = Object.keys(between ?? {}).filter((path) =>
    isHalfDone(endpoint, before[path], between[path], after[path]),
  );
  const differing = (ours, theirs) => ours.filter((record) => !theirs.includes(record)).join();
  const where = `${fault.kind}${fault.withRetries ? '' : ' once'} at call ${fault.after + 1}, ${failed[0].slice(0, 40)}`;
  return [
    first.status >= 300 && first.status !== 503 && `answered ${first.status}: ${first.body.error}`,
    last.status >= 300 &&
      !(mayStayUnconfirmed && last.status === 409) &&
      `answered the repeat with ${last.status}: ${last.body.error}`,
    String(effects.records) !== String(clean.records) &&
      !mayStayUnconfirmed &&
      `stored ${effects.records.length} for ${clean.records.length}: ${differing(effects.records, clean.records)} FOR ${differing(clean.records, effects.records)}`,
    effects.notices !== clean.notices && `left ${effects.notices} notices for ${clean.notices}`,
    (mayMailAgain ? effects.mails < clean.mails : effects.mails !== clean.mails) && `mailed ${effects.mails} times`,
    halfDone.length > 0 && `showed half a change in ${halfDone.join(', ')}`,
  ]
    .filter(Boolean)
    .map((problem) => `${where}: ${problem}`);
}

const chosen = writing.filter((_endpoint, index) => sized((index + SEED) % 3 === 0, true));

test.each(chosen.map((each) => [each.key, each]))(
  '%s holds when an AWS call fails and it is sent again',
  { timeout: 900_000 },
  async (_key, endpoint) => {
    const request = await prepare(endpoint);
    const { first, calls, effects } = await run(request);
    expect(first.status).toBeLessThan(300);

    const every = faultsOf(calls);
    const seed = SEED + writing.indexOf(endpoint);
    const problems = [];
    for (const fault of sized(fc.sample(fc.noBias(fc.constantFrom(...every)), { seed, numRuns: 1 }), every))
      problems.push(...problemsOf(endpoint, effects, await runStruck(request, fault)));
    expect(problems.join('\n')).toBe('');
  },
);

test.each(FAULTS)('a page view counts at most once after $kind (its repeats too: $withRetries)', async (fault) => {
  const total = async () => (await admin.ok('GET', '/api/analytics')).counts.reduce((sum, { count }) => sum + count, 0);
  const before = await total();
  stack.fail(/UpdateItem/, { times: 1, ...fault });
  const { status } = await stack.anonymous.call('POST', '/api/analytics', { event: 'page_view', path: '/' });
  expect([status < 300, (await total()) - before]).toEqual([!fault.withRetries, fault.kind === 'lost-reply' ? 1 : 0]);
});
