import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../shared/api/limits';
import { portalOf } from '../../support/portal';
import { testStack, travel } from '../../support/stack';

const stack = await testStack();
const put = (url, body) => fetch(url, { method: 'PUT', body });

describe('names', () => {
  test.each([
    'BAA - North, South & Co #2 (100%).pdf',
    `it's "quoted"; a+b=c?.txt`,
    '診療記録.pdf',
    '\u202Efdp.exe',
    '__proto__',
    '😀'.repeat(255),
  ])('%s uploads, lists, downloads and deletes', async (name) => {
    const { files } = (await stack.newPractice()).member;
    await files.upload(name, 'content');
    expect(await files.list()).toMatchObject([
      { fileName: name, size: 7, lastModified: expect.stringMatching(/^\d{4}-.*Z$/) },
    ]);
    expect(await files.read(name)).toBe('content');
    await files.remove([name]);
    expect(await files.list()).toEqual([]);
  });

  test('a name from Windows and the same from a Mac are one file', async () => {
    const { files } = (await stack.newPractice()).member;
    const name = 'Política de privacidad.docx';
    await files.upload(name.normalize('NFC'), 'windows');
    await files.upload(name.normalize('NFD'), 'mac');
    expect(await files.list()).toMatchObject([{ fileName: name.normalize('NFC'), version: 2 }]);
    expect(await files.read(name.normalize('NFD'))).toBe('mac');
  });

  test('neither the bucket nor the key says anything about the practice or the file', async () => {
    const { member, clientGroup } = await stack.newPractice();
    const { pathname } = new URL((await member.files.presign('patient-chart.pdf')).url);
    expect(pathname).toMatch(/^\/gcf-local-c-[0-9a-f]{12}-0{12}-us-east-1-an\/[0-9a-f]{32}$/);
    expect(pathname).not.toContain(clientGroup);
  });
});

describe('uploading', () => {
  test('a file counts once its object exists, though nobody reported back', async () => {
    const { files } = (await stack.newPractice()).member;
    const { url } = await files.presign('quiet.txt');
    expect(await files.list()).toEqual([]);
    await put(url, '');
    expect(await files.list()).toMatchObject([{ fileName: 'quiet.txt', size: 0 }]);
  });

  test('two people sending one name at once both keep their file, and one is told of the new version', async () => {
    const { member, groups } = await stack.newPractice();
    const colleague = await stack.newUser(groups);
    const stored = await Promise.all([
      member.files.upload('scan.pdf', 'first'),
      colleague.files.upload('scan.pdf', 'second'),
    ]);
    const versions = await member.files.versions('scan.pdf');
    expect(versions.map(({ version }) => version)).toEqual([2, 1]);
    expect(await Promise.all(stored.map(({ versionId }) => member.files.read('scan.pdf', versionId)))).toEqual([
      'first',
      'second',
    ]);
    expect(stored.map(({ uploadedBy }) => uploadedBy)).toEqual([member.username, colleague.username]);
    expect(stored.some(({ version }) => version === 2)).toBe(true);
  });

  test('an upload cut off halfway leaves no row, and the earlier version stays current', async () => {
    const { files } = (await stack.newPractice()).member;
    await files.upload('policy.txt', 'earlier');
    for (const name of ['policy.txt', 'new.txt']) {
      const upload = request((await files.presign(name, { Size: 1000 })).url, {
        method: 'PUT',
        headers: { 'content-length': 1000 },
      });
      upload.on('error', () => undefined).write('x'.repeat(500));
      await sleep(50);
      upload.destroy();
    }
    expect(await files.list()).toMatchObject([{ fileName: 'policy.txt', version: 1 }]);
    expect(await files.read('policy.txt')).toBe('earlier');
  });

  test('using an upload address again alters nothing, before or after a listing', async () => {
    const { files } = (await stack.newPractice()).member;
    const { url } = await files.presign('signed.txt');
    await put(url, 'original');
    await put(url, 'swapped');
    await files.list();
    await put(url, 'swapped again');
    expect([await files.read('signed.txt'), (await files.versions('signed.txt')).length]).toEqual(['original', 1]);
  });

  test('an address is bound to the size that was given, and to its key', async () => {
    const { files } = (await stack.newPractice()).member;
    const { url, versionId } = await files.presign('sized.txt', { Size: 4 });
    expect((await put(url, 'too long')).status).toBe(403);
    expect((await put(url.replace(versionId, '0'.repeat(32)), 'four')).status).toBe(403);
    expect((await put(url, 'four')).status).toBe(200);
  });

  test('a repeat with the same Idempotency-Key makes no second version', async () => {
    const { files } = (await stack.newPractice()).member;
    for (let time = 0; time < 2; time++) {
      await put((await files.presign('once.txt', {}, { 'idempotency-key': 'k' })).url, 'once');
      await files.list();
    }
    await put((await files.presign('other.txt', {}, { 'idempotency-key': 'k' })).url, 'other');
    expect(await files.list()).toMatchObject([
      { fileName: 'once.txt', version: 1 },
      { fileName: 'other.txt', size: 5 },
    ]);
  });

  test('a write whose reply was lost is not doubled', async () => {
    const { files } = (await stack.newPractice()).member;
    stack.fail(/dynamodb PutItem/, { kind: 'lost-reply', times: 2 });
    await files.upload('lost.txt');
    expect(await files.versions('lost.txt')).toHaveLength(1);
  });
});

describe('downloading', () => {
  test('an address lives five minutes and forces an attachment, also for a web page', async () => {
    const { files } = (await stack.newPractice()).member;
    await files.upload('page.html', '<script>alert(1)</script>');
    const url = await files.link('page.html');
    travel(4.9 * MINUTE_MS);
    expect((await fetch(url)).headers.get('content-disposition')).toBe('attachment');
    travel(0.2 * MINUTE_MS);
    expect((await fetch(url)).status).toBe(403);
  });

  test('files belong to the practice: a colleague sees them before and after the uploader leaves', async () => {
    const { member, groups } = await stack.newPractice();
    const doctor = await stack.newUser(groups);
    await member.files.upload('handover.txt');
    expect(await doctor.files.names()).toEqual(['handover.txt']);
    await (await stack.as('admin')).ok('DELETE', `/api/users/users/${member.username}/groups`);
    expect(await doctor.files.list()).toMatchObject([{ fileName: 'handover.txt', uploadedBy: member.username }]);
    expect(await doctor.files.read('handover.txt')).toBe('handover.txt');
  });

  test('the two panels are apart, and the test call names the uploads', async () => {
    const { member, clientGroup } = await stack.newPractice();
    await member.files.upload('same.txt', 'theirs');
    await (await stack.as('admin')).panel('gcf', clientGroup).upload('same.txt', 'ours');
    expect([await member.files.read('same.txt'), await member.delivered.read('same.txt')]).toEqual(['theirs', 'ours']);
    expect(await member.ok('GET', '/api/documents/documents')).toEqual(['same.txt']);
    await member.files.remove(['same.txt']);
    expect(await member.delivered.names()).toEqual(['same.txt']);
  });

  test('a store that does not answer is an error, not an empty list', async () => {
    const { member } = await stack.newPractice();
    stack.fail(/dynamodb Query/);
    expect(await member.call('GET', '/api/documents/clientdocumentslist')).toMatchObject({
      status: 503,
      body: { code: 'unavailable' },
    });
  });
});

describe('the trash', () => {
  test('holds a file with all its versions, and gives them back', async () => {
    const { member } = await stack.newPractice();
    const { files } = member;
    const first = await files.upload('plan.txt', 'one');
    await files.upload('plan.txt', 'two');
    await member.ok('DELETE', '/api/documents/clientdocumentsdelete', ['plan.txt']);
    await files.remove(['plan.txt']);
    await expect(files.link('plan.txt', first.versionId)).rejects.toThrow('404');
    const trash = await files.trash();
    expect(trash).toMatchObject([{ fileName: 'plan.txt', version: 2, deletedBy: member.username }]);
    await files.restore('plan.txt', trash[0].versionId);
    await files.restore('plan.txt', trash[0].versionId);
    expect([await files.read('plan.txt'), await files.read('plan.txt', first.versionId), await files.trash()]).toEqual([
      'two',
      'one',
      [],
    ]);
  });

  test('a restored file joins the history of a newer one with its name', async () => {
    const { files } = (await stack.newPractice()).member;
    const old = await files.upload('form.txt', 'old');
    await files.remove(['form.txt']);
    expect(await files.upload('form.txt', 'new')).toMatchObject({ version: 1 });
    await files.restore('form.txt', old.versionId);
    expect([await files.read('form.txt'), await files.read('form.txt', old.versionId)]).toEqual(['new', 'old']);
  });

  test('is emptied after 30 days, objects and all, except for what something cites', async () => {
    const { member, clientGroup } = await stack.newPractice();
    const { table } = stack.platform;
    const rows = () => table.list(`FILES#client#${clientGroup}`);
    const { url } = await member.files.presign('gone.txt');
    await put(url, 'first');
    await put(url, 'second');
    const [cited] = [await member.files.upload('cited.txt'), await member.files.upload('live.txt')];
    await member.files.remove(['gone.txt', 'cited.txt']);
    await table.put({ ...(await rows()).find((row) => row.versionId === cited.versionId), citedBy: ['a-report'] });
    const gone = (await member.files.trash()).find(({ fileName }) => fileName === 'gone.txt');
    const bucket = new URL(url).pathname.split('/')[1];

    travel(29 * DAY_MS);
    await stack.services.worker.scheduled();
    expect(await (await stack.as(member.username)).files.trash()).toHaveLength(2);
    expect(await stack.objectKeys(bucket)).toHaveLength(4);

    travel(2 * DAY_MS);
    const { files } = await stack.as(member.username);
    expect(await files.trash()).toEqual([]);
    await expect(files.restore('gone.txt', gone.versionId)).rejects.toThrow('not in the trash');
    stack.fail(/s3 DELETE/);
    await expect(stack.services.worker.scheduled()).rejects.toThrow('purge steps failed');
    stack.heal();
    await stack.services.worker.scheduled();

    const left = (await rows()).filter(({ kind }) => kind === 'version');
    expect(left.map(({ fileName }) => fileName).sort()).toEqual(['cited.txt', 'live.txt']);
    expect((await stack.objectKeys(bucket)).sort()).toEqual(left.map(({ versionId }) => versionId).sort());
    expect(await files.names()).toEqual(['live.txt']);
  });

  test('the worker keeps an upload that nobody reported, and forgets one that never came', async () => {
    const { member, clientGroup } = await stack.newPractice();
    await put((await member.files.presign('came.txt')).url, 'came');
    await member.files.presign('never.txt');
    travel(3 * DAY_MS);
    await stack.services.worker.scheduled();
    expect(await stack.platform.table.list(`FILES#client#${clientGroup}`)).toMatchObject([
      { fileName: 'came.txt', stored: { size: 4 } },
    ]);
  });
});

test('a panel larger than one page of the table lists whole', async () => {
  const { member, clientGroup } = await stack.newPractice();
  await member.files.upload('first.txt');
  const [row] = await stack.platform.table.list(`FILES#client#${clientGroup}`);
  for (let index = 0; index < 1999; index++) {
    await stack.platform.table.put({
      ...row,
      sk: `${index}`,
      versionId: `${index}`,
      fileName: `${index}${'x'.repeat(240)}`,
    });
  }
  stack.calls.length = 0;
  expect(await member.files.list()).toHaveLength(2000);
  expect(stack.calls.filter((call) => call === 'dynamodb Query').length).toBeGreaterThan(1);
});

test("no route puts a file's name in a download address, whatever a script says of OmitName", async () => {
  const { member, clientGroup } = await stack.newPractice();
  const admin = await stack.as('admin');
  const file = await member.files.upload('Patient.pdf');
  await admin.panel('gcf', clientGroup).upload('Patient.pdf');
  const [{ id }] = await admin.ok('POST', `/api/requests/${clientGroup}`, { documents: [{ name: 'Chart' }] });
  await member.ok('POST', `/api/requests/${clientGroup}/${id}/respond`, { add: [file] });
  const asked = [
    [`/api/requests/${clientGroup}/${id}/download`, file],
    ...['', 'gcf'].flatMap((infix) =>
      [undefined, true, false].map((OmitName) => [
        `/api/documents/generatepresigned${infix}downloadurl`,
        { FileName: 'Patient.pdf', OmitName },
      ]),
    ),
  ];
  for (const [path, body] of asked) {
    const { url } = await member.ok('POST', path, body);
    expect(url).not.toContain('Patient');
    expect((await fetch(url)).headers.get('content-disposition')).toBe('attachment');
  }
});

test('many uploads are announced and confirmed in one call each, and a retry in other company is the same version', async () => {
  const { clientGroup, member } = await stack.newPractice();
  const call = (route, files) => member.ok('POST', `/api/documents/clientdocuments${route}/${clientGroup}`, { files });
  const files = Array.from({ length: 20 }, (_, n) => ({
    FileName: `${n}.txt`,
    Size: n,
    Key: crypto.randomUUID(),
  }));
  await member.files.upload('1.txt');
  await member.files.upload('not asked about.txt');
  const links = await call('uploadmany', files);
  const again = await call('uploadmany', [files[3], { ...files[2], Key: crypto.randomUUID() }]);
  expect(again.map(({ versionId }) => links.findIndex((link) => link.versionId === versionId))).toEqual([3, -1]);

  for (let n = 1; n < 20; n++) await fetch(links[n].url, { method: 'PUT', body: 'x'.repeat(n) });
  const named = files.map(({ FileName }, n) => ({ FileName, VersionId: links[n].versionId }));
  const arrivals = await call('confirmmany', [...named, { FileName: 'unknown.txt', VersionId: 'a'.repeat(32) }]);
  expect(arrivals.map(({ stored }) => stored?.version ?? 0)).toEqual([0, 2, ...Array(18).fill(1), 0]);
  expect(arrivals.slice(0, 20).map(({ stored }) => stored?.size ?? 0)).toEqual(files.map(({ Size }) => Size));
  expect(await member.ok('GET', '/api/documents/clientdocumentslist/')).toHaveLength(20);
});

test('with KeepBoth, files of one name stay apart, also when sent at once, again, or beside one in the trash', async () => {
  const { member, groups, clientGroup } = await stack.newPractice();
  const colleague = await stack.newUser(groups);
  await member.files.upload('scan.pdf', 'deleted');
  await member.files.remove(['scan.pdf']);
  const keyed = () => ({ FileName: 'scan.pdf', Size: 1, Key: crypto.randomUUID(), KeepBoth: true });
  const announce = (caller, files) =>
    caller.ok('POST', `/api/documents/clientdocumentsuploadmany/${clientGroup}`, { files });
  const mine = [keyed(), keyed(), keyed()];
  const answers = await Promise.all([announce(member, mine), announce(colleague, [keyed(), keyed()])]);
  const placesOf = (links) => links.map(({ fileName, versionId }) => [fileName, versionId]);
  expect(placesOf(await announce(member, mine))).toEqual(placesOf(answers[0]));

  for (const [place, { url }] of answers.flat().entries()) await put(url, String(place));
  expect(await member.files.names()).toEqual([2, 3, 4, 5, 6].map((number) => `scan (${number}).pdf`));
  expect(await Promise.all(answers.flat().map(({ fileName }) => member.files.read(fileName)))).toEqual(
    '01234'.split(''),
  );

  const longest = `${'😀'.repeat(251)}.pdf`;
  const twice = () => member.files.presign(longest, { KeepBoth: true });
  expect([(await twice()).fileName, (await twice()).fileName]).toEqual([longest, `${'😀'.repeat(247)} (2).pdf`]);
});

test('the portal shows each upload as it arrives, and reads the list again only after the last', async () => {
  const { member, clientGroup } = await stack.newPractice();
  const { PanelApi, QueryObserver, queryClient, upload } = await portalOf(stack, member);
  const panel = new PanelApi(clientGroup, 'client');
  let reads = 0;
  const list = new QueryObserver(queryClient, { queryKey: panel.listKey, queryFn: () => (reads++, panel.newest()) });
  const shown = () => list.getCurrentResult().data?.files.length;
  onTestFinished(list.subscribe(() => undefined));
  await expect.poll(shown, { timeout: 30_000 }).toBe(0);
  await member.files.upload('from another tab.txt');

  await upload(
    clientGroup,
    Array.from({ length: 12 }, (_, number) => new File(['Text.'], `${number}.txt`)),
  );
  await expect.poll(shown, { timeout: 30_000 }).toBe(13);
  expect(reads).toBeLessThan(4);
});
