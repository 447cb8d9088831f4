import { PROGRESS_KEY } from '../../functions/audit/trail-days';
import { USERS } from '../../functions/lib/access/directory';
import { userListsMigration } from '../../functions/lib/access/user-lists';
import { DAY_MS } from '../../shared/api/limits';
import { addBulk } from './bulk';
import { copyHarbor } from './copy-practice';
import { listNeighbours, varyNeighbours } from './neighbours';
import { calendarOf, openFirm } from './open-firm';
import { FULL } from './sizes';
import { JOINED, playYear } from './story';

/** Harbor, and Sunrise, which has just joined and recorded nothing. */
export const DEMO_PRACTICES = 2;

/** Fills the caches that the firm's screens read, as their first visitor would. */
export async function fillCaches({ signIn }) {
  const admin = await signIn('admin');
  while ((await admin.call('GET', '/api/dashboard/practices')).pending.length > 0);
  await admin.call('GET', '/api/vendors');
}

export async function listCopiedUsers(table) {
  for (const user of await table.list(USERS)) await userListsMigration.migrate(table, user);
}

/** The copies' audit records are older than the job's last run, so it starts over. A run stops after a minute. */
async function noteTrailDays({ platform: { table }, services }) {
  const yesterday = new Date(Date.now() - DAY_MS).toISOString();
  await table.delete(PROGRESS_KEY);
  do await services.audit.scheduled();
  while ((await table.get(PROGRESS_KEY)).notedBefore < yesterday);
}

/** Writes a firm into an empty data folder. Its practices are copies of Harbor, which then alone gets the bulk. */
export async function makeFirm(dataDir, { practices, years, seed = 1, size = FULL, say = (_text) => undefined }) {
  const calendar = calendarOf(years);
  const neighbours = listNeighbours(practices - DEMO_PRACTICES, seed);

  const first = await calendar[0].on(JOINED, () => openFirm(dataDir));
  try {
    for (const year of calendar) {
      say(`Playing year ${year.number}`);
      await playYear(first, year, { size, seed });
    }
    await fillCaches(first);
  } finally {
    await first.stop();
  }

  say(`Making ${neighbours.length} copies`);
  await copyHarbor(dataDir, neighbours);
  say('Setting up their buckets');
  const firm = await openFirm(dataDir);
  try {
    await listCopiedUsers(firm.platform.table);
    await noteTrailDays(firm);
    for (const year of calendar) {
      say(`Adding the largest practice’s files, requests and audit records of year ${year.number}`);
      await addBulk(firm, year, { size, seed });
    }
    await varyNeighbours(firm, neighbours, seed);
    await firm.services.mail.scheduled();
    await fillCaches(firm);
  } finally {
    await firm.stop();
  }
}
