import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unmarshall } from '@aws-sdk/util-dynamodb';
import { expect, test, vi } from 'vitest';
import { features } from '../../functions/features';
import { createPlatform } from '../../functions/lib/platform';
import { DemoCaller } from '../../infra/local/demo-caller';
import { createServices, localEngines } from '../../infra/local/services';
import { addDays, officeDay } from '../../shared/site/calendar';
import { withLink } from '../features/workforce/personal-client';
import { addBulk } from '../firm/bulk';
import { listReads } from '../firm/counts/reads';
import { calendarOf } from '../firm/open-firm';
import { SMALL } from '../firm/sizes';
import { JOINED, playYear } from '../firm/story';
import { bucketOf, operatorOf } from '../support/ops';
import { sized } from '../support/sized';
import { writeStaffRecords } from '../support/staff-records';
import { NO_RATE_LIMITS, testStack } from '../support/stack';
import { isKeptAfterErasure, NO_PRACTICES_OWN } from './kept-items';
import { tableBackups } from './table-backups';

const [year] = calendarOf(1);
const stack = await year.on(JOINED, () => testStack(NO_RATE_LIMITS));
const ops = operatorOf(stack);
const { allItems, restorePoint, newTable } = tableBackups(stack);
const signingInTo = (platform, services) => (username) => DemoCaller.signIn(platform, services, username);
const firm = { ...stack, signIn: signingInTo(stack.platform, stack.services) };

/** What the story lacks: a digest, an import, a restricted file, work that is given away and a mail that is still to go. */
async function completeHarbor() {
  const admin = await stack.as('admin');
  await admin.ok('POST', '/api/duties/harbor', { title: 'Water the plants', interval: 'weekly' });
  // It may be too early in the day for a digest, so this is yesterday's.
  await stack.platform.table.delete({ pk: 'DIGESTS', sk: 'last' });
  await year.on(1, () => stack.services.tasks.scheduled());
  await admin.ok('POST', '/api/users/practices/import', Buffer.from('Practice,Email\nharbor,moved-in@example.com'));
  const files = [{ FileName: (await admin.panel('client', 'harbor').upload('Payroll.txt')).fileName }];
  await admin.ok('POST', '/api/documents/clientdocumentsrestrict/harbor', { files, Restricted: true });
  const [{ id }] = await admin.ok('POST', '/api/requests/harbor', { documents: [{ name: 'Lease of the office' }] });
  const { sub } = await stack.newMember('harbor', 'contributor');
  await admin.ok('PUT', `/api/requests/harbor/${id}/assignee`, { assignee: sub });
}

await playYear(firm, year, { size: SMALL, seed: 1 });
await addBulk(firm, year, { size: SMALL, seed: 1 });
await completeHarbor();
const neighbour = await stack.newPractice();
const { staff, holder, agreements: vendors, waiting, offer } = await writeStaffRecords(stack, neighbour);
// Typesetting every document twice would take longer than all the rest.
const reads = (await listReads(firm)).filter(({ before, isFile }) => !before && sized(!isFile, true));

const sha256 = (bytes) => createHash('sha256').update(Buffer.from(bytes)).digest('hex');
const hashAt = async (url) => sha256(await (await fetch(url)).arrayBuffer());
const storedItems = async (table?) => (await allItems(table)).map((item) => unmarshall(item));
const keyOf = ({ pk, sk }) => `${pk} ${sk}`;
const partitionOf = ({ pk }) => pk.split('#')[0];
const statusOf = async (link) => (await link.call('open')).status;

/** By route, its answer. For a document, or a link to a file, that is the hash of its bytes. */
async function readAll({ signIn }) {
  const answers = {};
  for (const { name, as, method, address, body, isFile } of reads) {
    // Reading adds to today's audit trail.
    const until = /^\/api\/audit(\/export)?\?(?!.*to=)/.test(address) ? `&to=${addDays(officeDay(), -1)}` : '';
    const response = await (await signIn(as)).request(method, address + until, body);
    if (!response.ok) throw new Error(`${name} gave ${response.status}.`);
    const answer = isFile ? sha256(await response.arrayBuffer()) : await response.json();
    answers[name] = answer.url ? await hashAt(answer.url) : JSON.stringify(answer);
  }
  return answers;
}

/** The name and hash of every version of every file that is not in the trash. */
async function readFiles({ signIn }) {
  const admin = await signIn('admin');
  const files = [];
  for (const [panel, infix] of Object.entries({ client: '', gcf: 'gcf' })) {
    const post = (route, body) => admin.call('POST', `/api/documents/${route}/harbor`, body);
    for (const { fileName: FileName } of await admin.call('GET', `/api/documents/${panel}documentslist/harbor`))
      for (const { versionId: VersionId } of await post(`${panel}documentsversions`, { FileName })) {
        const { url } = await post(`generatepresigned${infix}downloadurl`, { FileName, VersionId });
        files.push(`${FileName} ${await hashAt(url)}`);
      }
  }
  return files.sort();
}

/** New functions on another table, as after a deployment that adopts it. */
function deployOn(TABLE_NAME) {
  const platform = createPlatform({ ...stack.platform.environment, TABLE_NAME });
  return {
    signIn: signingInTo(platform, createServices(platform, { ...localEngines(platform), mailer: stack.outbox.send })),
  };
}

test('Harbor has items in every partition that a feature declares, unless they are no practice’s own', async () => {
  const used = new Set((await storedItems()).filter(({ practice }) => practice === 'harbor').map(partitionOf));
  const declared = features.flatMap(({ partitions = [] }) => partitions);
  expect(declared.filter((name) => !used.has(name) && !NO_PRACTICES_OWN.includes(name))).toEqual([]);
});

test('on a restored table every route answers the same, with the same files, and reconcile finds nothing', async () => {
  // Reconciling syncs too, which brings the accounts' times of change up to date.
  await ops.ok(['sync']);
  // Answers and documents bear the time.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() });
  const [files, answers] = [await readFiles(firm), await readAll(firm)];
  const restored = await newTable(await allItems());
  expect(await ops.ok(['reconcile', '--table', restored])).not.toMatch(/^(done|note|PROBLEM)/m);
  const adopted = deployOn(restored);
  const again = await readAll(adopted);
  for (const [name, answer] of Object.entries(answers)) expect.soft(again[name], name).toBe(answer);
  expect(await readFiles(adopted)).toEqual(files);
});

test('after a restore, no link and no account works that had stopped, and the other records stand', async () => {
  const { clientGroup, member } = neighbour;
  const newHolder = async (person) => withLink(stack, staff, await staff.add(person));
  const [gone, going] = [
    await stack.newMember(clientGroup, 'contributor'),
    await stack.newMember(clientGroup, 'manager'),
  ];
  const revoked = await newHolder('Rita Revoked');
  const leaver = await newHolder({ name: 'Leo Leaver', email: `${gone.username}@example.com` });
  const later = await staff.add({ name: 'Lucy Later', email: `${going.username}@example.com` });
  const dropped = await vendors.add();
  const orphaned = await vendors.link(dropped);
  const restore = await restorePoint();
  await vendors.remove(dropped);
  await staff.ok('DELETE', `/${revoked.id}/link`);
  await staff.change(leaver.person, { leftOn: officeDay() });
  await staff.change(later, { leftOn: addDays(officeDay(), 10) });
  const { offer: sent } = await vendors.read(waiting);
  await member.ok('POST', `${vendors.path}/${waiting.id}/withdraw`, { offerId: sent.id });
  await restore();
  const statuses = () => Promise.all([revoked, leaver, offer, orphaned, holder].map(statusOf));
  expect(await statuses()).toEqual([200, 200, 200, 200, 200]);

  const { out } = await ops.run(['reconcile']);
  expect(out.match(/^PROBLEM.*/gm)).toEqual([expect.stringContaining(`${going.username} leaves ${clientGroup} on`)]);
  expect(await statuses()).toEqual([404, 404, 404, 404, 200]);
  expect((await gone.call('GET', `/api/duties/${clientGroup}`)).status).toBe(403);
  expect(await going.ok('GET', `/api/duties/${clientGroup}`)).toContainEqual(
    expect.objectContaining({ id: 'log-review', lastDoneOn: officeDay() }),
  );
  expect(await stack.platform.table.get({ pk: 'STAFFMAIL', sk: clientGroup })).toMatchObject({ isAutomatic: false });
  expect(await staff.signatures(holder)).toHaveLength(2);
  expect(await ops.ok(['reconcile'])).not.toContain('revoked');
});

test('the export holds all that erasing removes, and erasing leaves only what is documented as kept', async () => {
  const [files, bucket, folder] = [
    await readFiles(firm),
    await bucketOf(stack, 'harbor'),
    join(stack.dataDir, 'export'),
  ];
  const links = reads.filter(({ name }) => /^POST \/api\/(personal|signing)\/open$/.test(name));
  await ops.ok(['export-practice', 'harbor', folder]);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const [exported, manifest] = [read('table-items.jsonl'), JSON.parse(read('manifest.json'))];
  const listed = manifest.files.filter(({ state }) => state !== 'trash');
  const hashOf = ({ fileName, path }) => `${fileName} ${sha256(readFileSync(join(folder, path)))}`;
  expect(listed.map(hashOf).sort()).toEqual(files);
  expect(manifest.files).toHaveLength((await stack.objectKeys(bucket)).length);
  const everything = exported + read('audit-trail.jsonl') + read('manifest.json');
  const foreign = [neighbour.clientGroup, 'sunrise', 'Demo Caller', ...links.map(({ body }) => body.secret)];
  expect(foreign.filter((text) => everything.includes(text))).toEqual([]);

  const before = await storedItems();
  await ops.ok(['erase-practice', 'harbor'], 'harbor');
  const after = await storedItems();
  const left = new Set(after.map(keyOf));
  const erased = before.filter((item) => !left.has(keyOf(item)));
  const exportedItems = exported
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(exportedItems.map(keyOf).sort()).toEqual(erased.map(keyOf).sort());
  const isNeighbours = ({ practice }) => [neighbour.clientGroup, 'sunrise'].includes(practice);
  expect(after.filter(isNeighbours)).toEqual(before.filter(isNeighbours));

  // Neither a job nor the firm's screens may bring anything back.
  for (const service of Object.values(stack.services)) await service.scheduled?.();
  for (const path of ['/api/clients', '/api/vendors', '/api/assessments', '/api/vendor-breaches'])
    expect(JSON.stringify(await (await stack.as('admin')).ok('GET', path))).not.toMatch(/harbor/i);
  const others = (await storedItems()).filter((item) => !isNeighbours(item));
  expect(others.filter((item) => !isKeptAfterErasure(item)).map(keyOf)).toEqual([]);
  const mentions = others.filter((item) => /harbor/i.test(JSON.stringify(item)));
  expect([...new Set(mentions.map(partitionOf))].sort()).toEqual(['AUDIT', 'GROUPS', 'RATES', 'USERS']);
  const typed = [
    'Harbor (demo',
    'Harbor Nurse',
    'Example Billing',
    'Health record system',
    'Lease of the office',
    'Demo answer',
  ];
  const texts = [...typed, ...manifest.files.map(({ fileName }) => fileName)];
  expect(texts.filter((text) => !everything.includes(text))).toEqual([]);
  const kept = JSON.stringify(others);
  expect(texts.filter((text) => kept.includes(text))).toEqual([]);

  await expect(stack.objectKeys(bucket)).rejects.toThrow('no such bucket');
  const opened = await Promise.all(links.map(({ address, body }) => stack.anonymous.call('POST', address, body)));
  expect([...opened.map(({ status }) => status), await statusOf(holder)]).toEqual([404, 404, 200]);
  expect(await neighbour.member.files.read('Proof.txt')).toBe('Proof.txt');
  expect(await ops.ok(['reconcile'])).not.toMatch(/^(done|note|PROBLEM)/m);
});
