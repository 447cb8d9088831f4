import { afterEach, expect, test, vi } from 'vitest';
import { PanelApi } from '../../frontend/documents/panel-api';
import { keptUnlessEmpty, queryClient } from '../../frontend/portal/query-client';

vi.mock('../../frontend/session/api', () => ({ api: (_, { body }) => Promise.resolve({ deleted: body }) }));
vi.mock('../../frontend/session/session', () => ({}));

const panel = new PanelApi('sunrise', 'client');

/** The names that the panel shows when it is opened while the server holds these. */
async function shown(onServer) {
  const queryFn = () => onServer.map((fileName) => ({ fileName }));
  const files = await queryClient.fetchQuery({ queryKey: panel.listKey, queryFn, ...keptUnlessEmpty });
  return files.map(({ fileName }) => fileName);
}

afterEach(() => queryClient.clear());

test('a kept list is edited in place', async () => {
  await shown(['a.txt', 'b.txt']);
  await panel.remove(['a.txt']);
  expect(await shown(['b.txt', 'later.txt'])).toEqual(['b.txt']);
});

test('a list that is known to be outdated is fetched again, though it was edited meanwhile', async () => {
  await shown(['a.txt', 'b.txt']);
  await panel.reloadList();
  await panel.remove(['a.txt']);
  expect(await shown(['b.txt', 'later.txt'])).toEqual(['b.txt', 'later.txt']);
});
