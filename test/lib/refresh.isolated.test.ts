import { readdirSync, readFileSync } from 'node:fs';
import { QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { lastChange } from '../../frontend/lib/changes';
import { queryClient } from '../../frontend/lib/query-client';
import { RequestError } from '../../frontend/lib/request';

// Without a window, the library takes itself to be on a server and sets no timers.
vi.hoisted(() => vi.stubGlobal('window', new EventTarget()));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  queryClient.clear();
  vi.useRealTimers();
});

/** Puts a list on the screen, and gives the number of times that it has been read again. */
async function show(name, read = () => Promise.resolve([])) {
  const queryFn = vi.fn<typeof read>(read);
  onTestFinished(new QueryObserver(queryClient, { queryKey: [name], queryFn }).subscribe(() => undefined));
  await vi.advanceTimersByTimeAsync(0);
  return () => queryFn.mock.calls.length - 1;
}

test('a list is read again once for changes that come together, and by itself after a while', async () => {
  const rereads = await show('requests');
  for (let practice = 0; practice < 40; practice++) lastChange.set('POST /api/assessments');
  await vi.advanceTimersByTimeAsync(100);
  expect(rereads()).toBe(1);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(rereads()).toBe(2);
});

test('readiness is read again after a change, but by itself only every five minutes', async () => {
  const rereads = await show('readiness');
  await vi.advanceTimersByTimeAsync(299_000);
  expect(rereads()).toBe(0);
  await vi.advanceTimersByTimeAsync(1000);
  expect(rereads()).toBe(1);
  lastChange.set('POST /api/assessments');
  await vi.advanceTimersByTimeAsync(100);
  expect(rereads()).toBe(2);
});

test.each([
  'PUT /api/assessments/{id}/answers/{categoryId}',
  'POST /api/documents/clientdocumentsuploadmany/{clientGroup}',
  'POST /api/documents/gcfdocumentsconfirmmany/{clientGroup}',
])('a run of 200 × %s brings one refresh, at its end', async (route) => {
  const rereads = await show('documents');
  for (let call = 0; call < 200; call++) {
    lastChange.set(route);
    await vi.advanceTimersByTimeAsync(50);
  }
  expect(rereads()).toBe(0);
  await vi.advanceTimersByTimeAsync(5000);
  expect(rereads()).toBe(1);
});

test('nothing that would be audited is repeated: not a preview, an import or a refusal', async () => {
  const refusal = new RequestError(403, { error: 'No.', code: 'forbidden' });
  const counters = [await show('preview'), await show('import'), await show('scope', () => Promise.reject(refusal))];
  lastChange.set('POST /api/assessments');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(counters.map((rereads) => rereads())).toEqual([0, 0, 0]);
});

test('no screen has refresh options of its own, but for those that need more than the rule', () => {
  const allowed = [
    'lib/query-client.ts',
    // These follow a running job, and a colleague's answers, more closely.
    'features/transcribe/transcriber.tsx',
    'features/assessments/use-polling.ts',
    // These cannot wait for the end of a run of uploads or autosaves.
    'features/documents/panel-api.ts',
    'features/assessments/workspace.ts',
    // Each request works out more of a list's pending figures.
    'components/pending-notice.tsx',
    // A form that meets a clash reads the whole list, and the recent entries must agree with that.
    'components/use-recent.ts',
  ];
  // A link's page has no session and a query client of its own, so the rule does not reach it.
  const linkPages = ['features/agreements/signing/', 'features/workforce/personal/'];
  const isAllowed = (path) => allowed.includes(path) || linkPages.some((folder) => path.startsWith(folder));
  const withOptions = readdirSync('frontend', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .filter((path) =>
      /refetchOn|refetchInterval|staleTime|invalidateQueries/.test(readFileSync(`frontend/${path}`, 'utf8')),
    );
  expect(withOptions).toContain('lib/query-client.ts');
  expect(withOptions.filter((path) => !isAllowed(path))).toEqual([]);
});
