import pMap from 'p-map';
import { describe, expect, test } from 'vitest';
import { pointToUpload } from '../../functions/documents/pointers';
import { rowKey } from '../../functions/documents/rows';
import { derivedId } from '../../functions/lib/ids';
import { limits } from '../../shared/api/limits';
import { PART_DIGITS } from '../../shared/api/list-parts';
import { portalOf } from '../support/portal';
import { sized } from '../support/sized';
import { testStack } from '../support/stack';

const stack = await testStack();
const admin = await stack.as('admin');
const { table } = stack.platform;

const longestName = (number) => `${number}${'😀'.repeat(limits.fileNameCharacters - String(number).length)}`;
/** Cognito lets a given and a family name run to 2,048 characters each. */
const LONGEST_PERSON = { username: '名'.repeat(128), name: '名'.repeat(4097) };
const numbers = (count) => [...Array(count).keys()];
const LONG_NAMES = numbers(limits.fileNamesPerDelete).map((number) =>
  `${number}`.padEnd(limits.fileNameCharacters, '名'),
);
const putAll = (items) => pMap(items, (item) => table.put(item), { concurrency: 16 });

/** Writes a row for each name straight to the table. */
async function fill(clientGroup, panel, names, more = {}) {
  const { fileName: sample } = await (await stack.as('admin')).panel(panel, clientGroup).upload('sample');
  const [row] = await table.list(`FILES#${panel}#${clientGroup}`, derivedId(sample));
  await table.delete(row);
  const rows = names.map((fileName, place) => {
    const versionId = derivedId(place);
    return { ...row, ...rowKey(row.pk, fileName, 'version', versionId), fileName, versionId, ...more };
  });
  await putAll(rows);
  await pMap(rows, (each) => pointToUpload(table, each), { concurrency: 16 });
}

async function refusal(caller, method, path, body?) {
  const answer = await caller.call(method, path, body);
  return `${answer.status} ${answer.body.code}`;
}

test('files, versions and trash past 6 MB are refused with the way out, and the portal shows them whole', async () => {
  const { clientGroup } = await stack.newPractice();
  const by = { ...LONGEST_PERSON, isProvider: false, at: new Date().toISOString() };
  const names = numbers(130).map(longestName);
  const receipts = { uploadedBy: by, downloaded: by, acknowledgementAsked: by, acknowledged: by };
  await fill(clientGroup, 'gcf', [...names, ...names.map(() => names[0])], receipts);
  const panel = new (await portalOf(stack, admin)).PanelApi(clientGroup, 'gcf');
  const path = (list) => `/api/documents/gcfdocuments${list}/${clientGroup}`;

  expect(await refusal(admin, 'GET', path('list'))).toBe('413 list_too_long');
  const files = await panel.list();
  expect(files.map(({ fileName }) => fileName)).toEqual(names);
  expect(await refusal(admin, 'POST', path('versions'), { FileName: names[0] })).toBe('413 list_too_long');
  expect((await panel.versions(files[0])).map(({ version }) => version - 1)).toEqual(numbers(131).reverse());
  await panel.remove(files);
  expect(await refusal(admin, 'GET', path('trash'))).toBe('413 list_too_long');
  expect((await panel.trash()).map(({ fileName }) => fileName).sort()).toEqual(names.toSorted());
  expect(await refusal(admin, 'GET', `${path('list')}?part=g`)).toBe('400 invalid_request');
});

test('requests past 6 MB come whole and in their order', async () => {
  const { clientGroup, member } = await stack.newPractice();
  const documents = numbers(limits.documentsPerRequest).map((number) => ({ name: `Document ${number}` }));
  const ids = [];
  for (const dueDate of ['2099-01-01', '2099-01-02', '2099-01-02', null])
    ids.push(...(await admin.ok('POST', `/api/requests/${clientGroup}`, { documents, dueDate })).map(({ id }) => id));
  const by = { ...LONGEST_PERSON, isProvider: false, at: new Date().toISOString() };
  const files = numbers(limits.attachments).map((number) => ({
    panel: 'client',
    fileName: longestName(number),
    versionId: derivedId(number),
    size: 1,
    lastModified: by.at,
  }));
  const stored = await table.list(`REQUESTS#${clientGroup}`);
  await putAll(stored.map((item) => ({ ...item, status: 'accepted', files, submitted: by })));

  expect(await refusal(member, 'GET', '/api/requests')).toBe('413 list_too_long');
  const { fetchRequests } = await portalOf(stack, member);
  expect((await fetchRequests(clientGroup)).map(({ id }) => id)).toEqual(ids);
  // The refusal above, and the portal's first. A refresh goes straight to the parts.
  await fetchRequests(clientGroup);
  const refused = (await stack.auditRecords()).filter(({ practice, code }) => practice === clientGroup && code);
  expect(refused).toHaveLength(2);
});

test('the parts of a list hold each of its entries once', async () => {
  const { clientGroup } = await stack.newPractice();
  for (const panel of ['client', 'gcf']) await fill(clientGroup, panel, numbers(20).map(String));
  await admin.ok('POST', `/api/requests/${clientGroup}`, { documents: [{ name: 'Policy' }] });
  const entriesOf = (list) => list.map((entry) => JSON.stringify(entry)).sort();
  for (const path of [
    `/api/documents/documents/${clientGroup}`,
    `/api/todo/${clientGroup}`,
    '/api/checklists',
    '/api/audit/people',
  ]) {
    const parts = await Promise.all(PART_DIGITS.map((part) => admin.ok('GET', `${path}?part=${part}`)));
    expect({ [path]: entriesOf(parts.flat()) }).toEqual({ [path]: entriesOf(await admin.ok('GET', path)) });
  }
});

test('one delete takes 5,000 names of 255 characters in any script', async () => {
  const { member } = await stack.newPractice();
  const remove = (files) => refusal(member, 'POST', '/api/documents/clientdocumentsdelete', files);
  expect(await remove(LONG_NAMES.map((FileName) => ({ FileName, FileId: derivedId(0) })))).toBe('404 file_not_found');
  expect(await remove(numbers(limits.fileNamesPerDelete).map(longestName))).toBe('413 too_large');
});

describe.runIf(sized(false, true))('at full size', { timeout: 1_200_000 }, () => {
  test('the portal deletes 5,000 files of the longest names', async () => {
    const { clientGroup, member } = await stack.newPractice();
    const names = numbers(limits.fileNamesPerDelete).map(longestName);
    await fill(clientGroup, 'client', names);
    const panel = new (await portalOf(stack, member)).PanelApi(clientGroup, 'client');
    await panel.remove(await panel.list());
    expect([await panel.list(), (await panel.trash()).length]).toEqual([[], names.length]);
  });

  test('one call deletes 5,000 files with long names', async () => {
    const { clientGroup, member } = await stack.newPractice();
    await fill(clientGroup, 'client', LONG_NAMES);
    await member.files.remove(LONG_NAMES);
    const panel = new (await portalOf(stack, member)).PanelApi(clientGroup, 'client');
    expect([await panel.newest(), (await panel.trash()).length]).toEqual([
      { files: [], isAll: true },
      LONG_NAMES.length,
    ]);
  });

  test('a file with more versions than an item could name is deleted', async () => {
    const { clientGroup, member } = await stack.newPractice();
    await fill(clientGroup, 'gcf', Array(13_000).fill('hourly.log'));
    await (await stack.as('admin')).panel('gcf', clientGroup).remove(['hourly.log']);
    expect(await member.delivered.list()).toEqual([]);
  });
});
