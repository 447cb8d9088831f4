import pMap from 'p-map';
import { noteDays } from '../../functions/audit/trail-days';
import { auditItems } from '../../functions/lib/audit/records';
import { derivedId } from '../../functions/lib/ids';
import { DAY_MS, limits } from '../../shared/api/limits';
import { answerRequests } from './requests';
import { numberBelow, pick, range } from './seeded';
import { JOINED } from './story';

const DOCUMENTS = '/api/documents/clientdocuments';
const TOPICS = ['Backup report', 'Visitor log', 'Invoice', 'Meeting notes', 'Access review', 'Shredding receipt'];
const ACTIONS = ['documents.download', 'documents.upload', 'requests.respond', 'assessments.answer'];
const TEXT = 'Demo file, for a practice that does not exist.\n';
const TRASHED = 2;

const inBatches = (entries, most) =>
  range(Math.ceil(entries.length / most)).map((index) => entries.slice(index * most, (index + 1) * most));

function scanNames({ size, seed, number }) {
  return range(size.files).map((index) => {
    const topic = pick(TOPICS, seed, number, index);
    return { FileName: `${topic} ${number}-${index + 1} (demo).txt`, Label: `${topic}s` };
  });
}

/** Uploads as the portal does, many to a call. A name that exists gets a new version. */
async function uploadAll(manager, names) {
  for (const batch of inBatches(names, limits.uploadsPerCall)) {
    const files = batch.map((file) => ({ ...file, Size: TEXT.length, Key: crypto.randomUUID() }));
    const links = await manager.call('POST', `${DOCUMENTS}uploadmany/harbor`, { files });
    await pMap(links, ({ url }) => fetch(url, { method: 'PUT', body: TEXT }), { concurrency: 8 });
    const versions = links.map(({ fileName, versionId }) => ({ FileName: fileName, VersionId: versionId }));
    await manager.call('POST', `${DOCUMENTS}confirmmany/harbor`, { files: versions });
  }
}

async function addScans(year) {
  await uploadAll(await year.signIn('harbor-manager'), scanNames(year));
}

/** The files that this puts in the trash are purged in the next year. */
async function fillTrash({ signIn, services, number }) {
  await services.worker.scheduled();
  const manager = await signIn('harbor-manager');
  const files = range(TRASHED).map((index) => ({ FileName: `Draft ${number}-${index + 1} (demo).txt` }));
  await uploadAll(manager, files);
  await manager.call('POST', `${DOCUMENTS}delete/harbor`, files);
}

async function addClosedRequests(year) {
  const { signIn, size, seed, number } = year;
  const consultant = await signIn('consultant');
  const names = range(size.requests).map((index) => `${pick(TOPICS, seed, index)} ${number}-${index + 1} (demo)`);
  for (const batch of inBatches(names, limits.documentsPerRequest)) {
    const documents = batch.map((name) => ({ name }));
    await answerRequests(year, await consultant.call('POST', '/api/requests/harbor', { documents }));
  }
}

/** The one kind that no handler writes, since that would take a request for each. The audit bucket gets no copies. */
async function addAuditRecords({ signIn, platform, size, seed, number }) {
  const actors = [await signIn('harbor-manager'), await signIn('harbor-doctor'), await signIn('consultant')];
  const items = range(size.auditRecords).flatMap((index) => {
    const id = derivedId(seed, number, index);
    return auditItems(platform, {
      id,
      at: new Date(Date.now() - numberBelow((JOINED - 2) * (DAY_MS / 1000), id) * 1000).toISOString(),
      actor: pick(actors, id, 'actor').sub,
      action: pick(ACTIONS, id, 'action'),
      sourceAddress: '127.0.0.1',
      practice: 'harbor',
      targets: [derivedId(id)],
      outcome: 'succeeded',
    });
  });
  await noteDays(platform, items);
  await pMap(items, (item) => platform.table.put(item), { concurrency: 32 });
}

const steps = [
  [280, addScans],
  [180, addClosedRequests],
  // These come last, so that the newest files are alike in every year. The story's scanned papers gain a version each year.
  [2, addScans],
  [1, fillTrash],
  [1, addAuditRecords],
];

/** Adds what makes Harbor the largest practice to one of its years. */
export async function addBulk(firm, year, { size, seed }) {
  for (const [days, step] of steps) await year.on(days, () => step({ ...firm, ...year, size, seed }));
}
