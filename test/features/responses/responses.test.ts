import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../../shared/api/limits';
import { responseLimits } from '../../../shared/responses/limits';
import { addDays, formatCalendarDay, officeDay } from '../../../shared/site/calendar';
import { portalOf } from '../../support/portal';
import { pdfText } from '../../support/read-documents';
import { testStack, travel } from '../../support/stack';
import { keepPackage, pdfOf, sha256Of, startResponse, uploadPackage } from './helpers';

const stack = await testStack();
const admin = await stack.as('admin');
const { clientGroup, member } = await stack.newPractice('Lakeside Clinic');
const owner = await stack.newMember(clientGroup, 'owner');
const today = officeDay();

const codeOf = async (answer) => (await answer).body.code;
const restrict = (files, Restricted = true) =>
  owner.ok('POST', `/api/documents/clientdocumentsrestrict/${clientGroup}`, {
    files: files.map(({ fileName, fileId }) => ({ FileName: fileName, FileId: fileId })),
    Restricted,
  });
async function download(caller, path, versionId) {
  const { url } = await caller.ok('POST', `${path}/download`, { versionId });
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}

test.each([
  ['asOf', { asOf: addDays(today, 1) }],
  ['letterOn', { letterOn: addDays(today, 1) }],
  ['dueOn', { letterOn: today, dueOn: addDays(today, -1) }],
])('an impossible %s is refused', async (field, fields) => {
  const { body } = await member.call('POST', `/api/responses/${clientGroup}`, { asOf: today, ...fields });
  expect(Object.keys(body.fields)).toEqual([field]);
});

test('another practice’s incident cannot be chosen', async () => {
  const incident = await admin.ok('POST', '/api/incidents/harbor', { title: 'Theirs', discoveredOn: today });
  const started = await admin.call('POST', `/api/responses/${clientGroup}`, { asOf: today, incidentId: incident.id });
  expect(started.status).toBe(404);
});

test('two people’s changes merge, and neither overwrites or removes the other’s answer', async () => {
  const [first, second] = await Promise.all(['first.txt', 'second.txt'].map((name) => member.files.upload(name)));
  const { path, response } = await startResponse(member, clientGroup, [
    { number: '1', exhibitIds: ['a'], files: [first] },
  ]);
  const item = `${path}/items/${response.items[0].id}`;
  const base = { narrative: '', exhibitIds: ['a'], files: [first] };
  await owner.ok('PUT', item, { narrative: 'The owner’s.', exhibitIds: ['a', 'b'], files: [], base });

  expect(await codeOf(member.call('PUT', item, { narrative: 'Mine.', base }))).toBe('edited_meanwhile');
  expect(await codeOf(member.call('POST', `${item}/remove`, { version: 1 }))).toBe('edited_meanwhile');
  expect(await codeOf(member.call('POST', `${path}/discard`, response))).toBe('edited_meanwhile');
  const merged = await member.ok('PUT', item, { exhibitIds: ['c'], files: [first, second], base });
  expect(merged.items).toMatchObject([
    { narrative: 'The owner’s.', exhibitIds: ['b', 'c'], files: [{ fileName: 'second.txt' }] },
  ]);

  await owner.ok('PUT', path, { signer: 'Dr. Lake', base: { signer: '' } });
  expect(await codeOf(member.call('PUT', path, { signer: 'Me', base: { signer: '' } }))).toBe('edited_meanwhile');
  expect(await member.ok('PUT', path, { reference: '27-1', base: { reference: '' } })).toMatchObject({
    signer: 'Dr. Lake',
  });
});

test('a repeated addition adds nothing, a number is used once, and a full response says so', async () => {
  const { path } = await startResponse(member, clientGroup);
  const add = (items, key = crypto.randomUUID()) =>
    member.call('POST', `${path}/items`, { items }, { 'idempotency-key': key });
  const [{ id }] = (await add([{ number: '2a' }], 'once')).body.items;
  expect((await add([{ number: '2A' }])).body.error).toBe('This response already has an item 2A.');
  await member.ok('POST', `${path}/items/${id}/remove`, { version: 1 });
  expect((await add([{ number: '2a' }], 'once')).body.items).toEqual([]);
  const long = Array.from({ length: 31 }, (_, index) => ({ number: `${index}`, narrative: 'x'.repeat(10_000) }));
  expect(await codeOf(add(long))).toBe('items_full');
});

test('the due date is a task that holds nothing typed, until a package is recorded as sent', async () => {
  const dueOn = addDays(today, 20);
  const { path, response } = await startResponse(member, clientGroup, [], { reference: 'Jane Patient', dueOn });
  const tasks = async () => (await member.ok('GET', '/api/todo')).filter(({ kind }) => kind === 'response');
  const attention = async () => JSON.stringify((await admin.ok('GET', `/api/clients/${clientGroup}`)).attention);
  expect(await tasks()).toMatchObject([{ dueDate: dueOn, address: `/responses/${response.id}` }]);
  expect(JSON.stringify(await tasks())).not.toContain('Jane');
  expect(await attention()).toContain('1 regulator’s letter to answer');

  const sending = { packageId: (await keepPackage(member, path)).id, method: 'mail' };
  for (const sentOn of [addDays(today, -1), addDays(today, 1)])
    expect((await member.call('POST', `${path}/sendings`, { ...sending, sentOn })).status).toBe(400);
  const { sendings } = await member.ok('POST', `${path}/sendings`, { ...sending, sentOn: today });
  expect(await tasks()).toEqual([]);
  expect(await attention()).not.toContain('regulator');

  const struck = await member.ok('POST', `${path}/sendings/${sendings[0].id}/strike`, { reason: 'It came back.' });
  expect(struck).toMatchObject({ sentOn: null, sendings: [{ sentOn: today, struck: { reason: 'It came back.' } }] });
  expect(await tasks()).toHaveLength(1);
  expect(await codeOf(member.call('POST', `${path}/discard`, struck))).toBe('response_kept');
});

test('a package is kept only with the bytes that it claims, and only of the draft that was seen', async () => {
  const { path, response } = await startResponse(member, clientGroup);
  const zip = { sha256: sha256Of('right'), size: 5, version: response.version, exhibitCount: 0, missingCount: 0 };
  const { url, headers } = await member.ok('POST', `${path}/upload`, zip);
  expect((await fetch(url, { method: 'PUT', headers, body: 'wrong' })).status).toBe(400);
  expect((await fetch(url, { method: 'PUT', body: 'wrong' })).status).toBe(403);
  expect(await codeOf(member.call('POST', `${path}/packages`, zip))).toBe('upload_missing');

  const uploaded = await uploadPackage(member, path, 'right');
  await owner.ok('POST', `${path}/items`, { items: [{ number: '1' }] });
  expect(await codeOf(member.call('POST', `${path}/packages`, uploaded))).toBe('edited_meanwhile');
  await member.ok('POST', `${path}/discard`, await member.ok('GET', path));
  expect((await member.ok('GET', `/api/responses/${clientGroup}`)).map(({ id }) => id)).not.toContain(response.id);
});

test('discarded responses count toward how many a practice can start', async () => {
  const { started } = responseLimits;
  Object.assign(responseLimits, { started: 1 });
  onTestFinished(() => void Object.assign(responseLimits, { started }));
  const own = await stack.newPractice();
  const { path, response } = await startResponse(own.member, own.clientGroup);
  await own.member.ok('POST', `${path}/discard`, response);
  expect(await codeOf(own.member.call('POST', `/api/responses/${own.clientGroup}`, { asOf: today }))).toBe(
    'responses_full',
  );
});

test('a package holds what was chosen, stamped and summed, and says what is missing', async () => {
  const asOf = addDays(today, -30);
  const contents = {
    'Police report.pdf': await pdfOf('First page', 'Last page'),
    'Broken.pdf': 'No PDF',
    'Журнал.csv': 'a,b',
  };
  const files = await Promise.all(Object.entries(contents).map(([name, bytes]) => member.files.upload(name, bytes)));
  await member.files.upload('Not chosen.pdf', await pdfOf('Private'));
  const { path, response } = await startResponse(
    member,
    clientGroup,
    [
      { number: '10', request: 'Your risk analysis', matches: ['risk-analysis'] },
      { number: '2', narrative: 'The laptop was taken from a car.', files },
      { number: '3', narrative: 'See the report.', files: [files[0]], exhibitIds: ['gone'] },
    ],
    { asOf, reference: '27-123456', signer: 'Dr. Lake' },
  );
  const bytes = await (await portalOf(stack, member)).responsePackage(response);
  const { 'SHA256SUMS.txt': sums, ...zip } = unzipSync(bytes);

  expect(Object.keys(zip)).toEqual([
    'Originals/Exhibit 001/Police report.pdf',
    'Exhibits/Exhibit 001 - Police report.pdf',
    'Originals/Exhibit 002/Broken.pdf',
    'Exhibits/Exhibit 002 - Broken.pdf',
    'Originals/Exhibit 003/Журнал.csv',
    'Exhibits/Exhibit 003 - Журнал.csv.pdf',
    'Cover letter.pdf',
    'What is missing.txt',
    'index.html',
  ]);
  expect(strFromU8(sums)).toBe(
    Object.entries(zip)
      .map(([name, file]) => `${sha256Of(file)}  ${name}\n`)
      .join(''),
  );
  expect(sha256Of(zip['Originals/Exhibit 001/Police report.pdf'])).toBe(sha256Of(contents['Police report.pdf']));

  const prefix = clientGroup.toUpperCase();
  expect(await pdfText(zip['Exhibits/Exhibit 001 - Police report.pdf'])).toContain(
    `Last page Exhibit 1, page 2 of 2 · LATER · Entered ${formatCalendarDay(today)} ${prefix}-000002`,
  );
  expect(await pdfText(zip['Exhibits/Exhibit 002 - Broken.pdf'])).toMatch(/could not be read as a PDF.*-000003/);
  expect(await pdfText(zip['Exhibits/Exhibit 003 - Журнал.csv.pdf'])).toContain(sha256Of('a,b'));

  const { gaps } = (await member.ok('GET', `/api/readiness/${clientGroup}?asOf=${asOf}`)).find(
    ({ id }) => id === 'risk-analysis',
  );
  expect(strFromU8(zip['What is missing.txt']).split('\r\n').slice(4, -1)).toEqual([
    'Item 3',
    '  - 1 chosen exhibit could not be found among the records.',
    '',
    'Item 10',
    '  - No answer is given, and no exhibit.',
    ...gaps.map((gap) => `  - ${gap}`),
  ]);
  const letter = await pdfText(zip['Cover letter.pdf']);
  expect(letter).toMatch(
    /Re: 27-123456.*3 exhibits.*items 3 and 10.*Dr\. Lake.*Item 2.*taken from a car.*Item 3.*Item 10/,
  );

  const [kept] = (await member.ok('GET', path)).packages;
  expect(kept).toMatchObject({
    sha256: sha256Of(bytes),
    exhibitCount: 3,
    missingCount: 2 + gaps.length,
    isRestricted: false,
  });
  expect((await download(member, path, kept.id)).equals(bytes)).toBe(true);
});

test('a package with a restricted file is for owners and the firm, even if the file is restricted only later', async () => {
  const file = await member.files.upload('Counsel.txt');
  const { path } = await startResponse(member, clientGroup, [{ number: '1', files: [file] }]);
  const earlier = await keepPackage(member, path, 'Earlier');
  expect((await member.files.names()).filter((name) => name.endsWith('.zip'))).toEqual([]);
  await restrict([file]);

  const masked = await member.ok('GET', path);
  expect(JSON.stringify(masked)).not.toContain('Counsel');
  await expect((await portalOf(stack, member)).responsePackage(masked)).rejects.toThrow('an owner or the firm');
  const later = await keepPackage(owner, path, 'Later');
  const refusal = ({ id }) => codeOf(member.call('POST', `${path}/download`, { versionId: id }));
  expect([await refusal(earlier), await refusal(later)]).toEqual(['file_restricted', 'file_restricted']);
  expect(String(await download(owner, path, later.id))).toBe('Later');

  await restrict([file], false);
  expect([await refusal(earlier), await refusal(later)]).toEqual([undefined, 'file_restricted']);
});

test('a package outlasts deletion and the purge, and is in the binder with how it was sent', async () => {
  const practice = await stack.newPractice();
  const { path } = await startResponse(admin, practice.clientGroup, [], { reference: '27-9' });
  const kept = await keepPackage(admin, path, 'What was sent');
  await admin.ok('POST', `${path}/sendings`, { packageId: kept.id, sentOn: today, method: 'courier', note: 'Slip 77' });
  const panel = admin.panel('client', practice.clientGroup);
  await panel.remove(await panel.names());
  travel(32 * DAY_MS);
  await stack.services.worker.scheduled();

  const binder = await (await portalOf(stack, admin)).binder(practice.clientGroup);
  const held = Object.entries(binder).filter(([name]) => name.startsWith('9a '));
  expect(held.map(([, bytes]) => strFromU8(bytes))).toEqual(['What was sent']);
  expect(strFromU8(binder['index.html'])).toContain(`Sent on ${formatCalendarDay(today)}: Courier. Slip 77`);
  expect(await pdfText(binder['Cover letter.pdf'])).toMatch(/Audit binder.*Item 1 .*Item 16 /);
});
