import { expect, test } from 'vitest';
import { button } from '../../support/page-helpers';
import { newPage, openAs } from '../../support/screen-fixtures';
import { testStack } from '../../support/stack';
import { undoMigration } from '../../support/unmigrated';

const stack = await testStack();
const admin = await stack.as('admin');
const { member, clientGroup } = await stack.newPractice();
const path = `/api/requests/${clientGroup}`;
const review = (id, decision) => admin.ok('POST', `${path}/${id}/review`, { decision, comment: 'Seen.' });

const documents = Array.from({ length: 30 }, (_, index) => ({ name: `Paper ${index + 1}` }));
const ids = (await admin.ok('POST', path, { documents })).map(({ id }) => id);
for (const id of ids.slice(0, 28)) {
  await member.ok('POST', `${path}/${id}/respond`, { note: 'We have none.' });
  await review(id, 'accepted');
}
await review(ids[1], 'returned');
await admin.ok('DELETE', `${path}/${ids[29]}`);

async function pages(before?) {
  const { requests, next } = await member.ok('GET', `${path}/page?pageSize=9${before ? `&before=${before}` : ''}`);
  return [requests.map(({ id }) => ids.indexOf(id) + 1), ...(next ? await pages(next) : [])];
}

test('the first page has the open requests and the last accepted, before the migration and after it', async () => {
  const answers = async () => ({
    pages: await pages(),
    tasks: (await member.ok('GET', '/api/todo')).filter(({ kind }) => kind === 'request').map(({ title }) => title),
  });
  const expected = {
    pages: [
      [2, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29],
      [11, 12, 13, 14, 15, 16, 17, 18, 19],
      [1, 3, 4, 5, 6, 7, 8, 9, 10],
    ],
    tasks: ['Send: Paper 2', 'Send: Paper 29'],
  };
  expect(await answers()).toEqual(expected);
  const partitions = ['open', 'accepted'].map((state) => `REQUESTS#${clientGroup}#${state}`);
  const migrate = await undoMigration(stack, 'request-pointers', partitions);
  expect(await answers()).toEqual(expected);
  await migrate();
  expect(await answers()).toEqual(expected);
});

test('a contributor gets no accepted request, and no sign of one', async () => {
  const contributor = await stack.newMember(clientGroup, 'contributor');
  expect(await contributor.ok('GET', `${path}/page`)).toEqual({ requests: [] });
});

test('the screen shows earlier accepted requests when asked', async () => {
  const page = newPage(stack);
  await openAs(page, member.username, '/requests');
  await page.getByText('Accepted (more than 25)').click();
  await button(page, 'Show earlier ones').click();
  await expect(page.getByText('Accepted (27)')).toBeVisible();
  await expect(page.getByText('Paper 1', { exact: true })).toBeVisible();
});
