import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../shared/api/limits';
import { snapshot } from '../../support/snapshot';
import { testStack, travel } from '../../support/stack';
import { undoMigration } from '../../support/unmigrated';

const stack = await testStack();
const admin = await stack.as('admin');
const enquiry = (more) => ({ kind: 'consultation', name: 'Office Manager', email: 'office@example.com', ...more });
const list = async (query) => (await admin.ok('GET', `/api/enquiries?${query}`)).enquiries;

/** As CloudFront would pass on a request from this address. */
async function sendFrom(address, body, key?) {
  const headers = {
    'x-origin-secret': stack.platform.environment.ORIGIN_SECRET,
    'x-viewer-address': address,
    ...(key && { 'idempotency-key': key }),
  };
  const response = await stack.services.enquiries.api.request('/api/enquiries', {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

test('an enquiry is stored once however often it is repeated, and can be marked handled and open again', async () => {
  const body = enquiry({ name: 'Once', kind: 'gap-assessment', selfCheck: ['officers'] });
  const { id } = (await sendFrom('192.0.2.1', body, 'key')).body;
  await sendFrom('192.0.2.1', body, 'key');
  expect(await list('view=open&searchQuery=once')).toMatchObject([{ ...body, id }]);
  await admin.ok('PUT', `/api/enquiries/${id}/handled`, { handled: true });
  expect([await list('view=open&searchQuery=once'), await list('view=handled')]).toMatchObject([
    [],
    [{ id, handled: { by: 'admin' } }],
  ]);
  await admin.ok('PUT', `/api/enquiries/${id}/handled`, { handled: false });
  expect(await list('view=handled')).toEqual([]);
  expect((await admin.call('PUT', '/api/enquiries/none/handled', { handled: true })).status).toBe(404);
});

test.each([
  [{ email: 'office@' }, 'email', 'Please enter a valid email address.'],
  [{ name: ' ' }, 'name', 'Your name is required.'],
  [{ name: 'A\r\nBcc: b@example.com' }, 'name', 'Your name must be a single line.'],
  [{ phone: '555' }, 'phone', 'Please enter a phone number with its area code.'],
  [{ message: 'x'.repeat(2001) }, 'message', 'The message can have at most 2,000 characters.'],
  [{ kind: 'other' }, 'kind', 'kind must be one of: consultation, gap-assessment, newsletter.'],
])('%j is refused, by field', async (more, field, message) => {
  const before = await snapshot(stack);
  expect(await sendFrom('192.0.2.2', enquiry(more))).toMatchObject({
    status: 400,
    body: { fields: { [field]: message } },
  });
  expect(await snapshot(stack)).toEqual(before);
});

test('an address gets ten an hour, also at once or across its IPv6 network, and is not stored', async () => {
  travel(HOUR_MS - (Date.now() % HOUR_MS) + 1000);
  const answers = await Promise.all(
    Array.from({ length: 14 }, (_, index) => sendFrom(`2001:db8::${index + 1}`, enquiry())),
  );
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(10);
  expect(answers.find(({ status }) => status === 429).body.error).toContain('at most 10 messages an hour');
  expect((await sendFrom('2001:db8:0:1::1', enquiry())).status).toBe(201);
  travel(HOUR_MS);
  expect((await sendFrom('2001:db8::1', enquiry())).status).toBe(201);
  expect(JSON.stringify(await snapshot(stack))).not.toMatch(/2001:db8|192\.0\.2/);
});

test('a reader is listed once, and unsubscribing ends all their subscriptions', async () => {
  for (const email of ['reader@example.com', 'Reader@Example.com', 'stays@example.com'])
    await sendFrom('192.0.2.3', enquiry({ kind: 'newsletter', email }));
  const readers = await list('view=readers');
  expect(readers.map(({ email }) => email)).toEqual(['stays@example.com', 'Reader@Example.com']);
  await admin.ok('POST', `/api/enquiries/${readers[1].id}/unsubscribe`);
  expect(await list('view=readers')).toMatchObject([{ email: 'stays@example.com' }]);
  expect((await admin.ok('GET', '/api/enquiries/export?view=readers')).toString()).not.toMatch(/reader@/i);
});

test('deleting a duplicate sign-up leaves the address a reader, and deleting the last does not', async () => {
  for (const email of ['twice@example.com', 'TWICE@example.com'])
    await sendFrom('192.0.2.5', enquiry({ kind: 'newsletter', email }));
  const [duplicate, first] = await list('searchQuery=twice');
  await admin.ok('DELETE', `/api/enquiries/${duplicate.id}`);
  expect(await list('view=readers&searchQuery=twice')).toEqual([first]);
  await admin.ok('DELETE', `/api/enquiries/${first.id}`);
  expect(await list('searchQuery=twice')).toEqual([]);
});

test('the inbox is the same before its migration, and after it', async () => {
  const send = async (name) => (await sendFrom('192.0.2.77', enquiry({ name }))).body.id;
  const [reopened, handled, deleted] = [await send('Inbox 1'), await send('Inbox 2'), await send('Inbox 3')];
  for (const id of [reopened, handled]) await admin.ok('PUT', `/api/enquiries/${id}/handled`, { handled: true });
  await admin.ok('PUT', `/api/enquiries/${reopened}/handled`, { handled: false });
  await admin.ok('DELETE', `/api/enquiries/${deleted}`);
  const inbox = () => admin.ok('GET', '/api/enquiries?view=open&searchQuery=inbox');
  const expected = { enquiries: [{ id: reopened }], totalCount: 1 };
  expect(await inbox()).toMatchObject(expected);
  const migrate = await undoMigration(stack, 'enquiry-pointers', ['ENQUIRIES#open']);
  expect(await inbox()).toMatchObject(expected);
  await migrate();
  expect(await inbox()).toMatchObject(expected);
});

test("the export follows the search, and gives the office's times", async () => {
  const { id } = (await sendFrom('192.0.2.6', enquiry({ name: 'Sought' }))).body;
  for (const [receivedAt, shown] of [
    ['2026-01-01T03:04:05.000Z', '2025-12-31 22:04:05'],
    ['2026-07-01T04:00:00.000Z', '2026-07-01 00:00:00'],
  ]) {
    const times = { receivedAt, unsubscribedAt: receivedAt, handled: { at: receivedAt, by: 'admin' } };
    await stack.platform.table.modify({ pk: 'ENQUIRIES', sk: id }, (item) => ({ ...item, ...times }));
    const file = await admin.ok('GET', '/api/enquiries/export?searchQuery=sought');
    expect(Papa.parse(file.toString(), { header: true, skipEmptyLines: true }).data).toMatchObject([
      { Name: 'Sought', Received: shown, Handled: shown, Unsubscribed: shown },
    ]);
  }
});

test('the export is audited, opens as UTF-8, and keeps formulas as text', async () => {
  const message = '- Nguyễn said "call",\nplease';
  await sendFrom(
    '192.0.2.4',
    enquiry({
      name: '=1+1',
      phone: '+13055550100',
      practice: '@SUM(A1)',
      message,
      selfCheck: ['risk-analysis', 'officers', 'policies', 'training', 'vendors'],
    }),
  );
  const file = await admin.ok('GET', '/api/enquiries/export');
  expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(Papa.parse(file.toString(), { header: true }).data).toContainEqual(
    expect.objectContaining({
      Name: "'=1+1",
      Phone: "'+13055550100",
      Practice: "'@SUM(A1)",
      Message: `'${message}`,
      'Self-check gaps': 'Backup and recovery, Breach response',
    }),
  );
  expect(await stack.auditRecords()).toContainEqual(
    expect.objectContaining({ action: 'enquiries.export', outcome: 'succeeded' }),
  );
});
