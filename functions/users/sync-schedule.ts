import { PRACTICE_GROUP_PREFIX } from '../../shared/access/groups';
import { MINUTE_MS } from '../../shared/api/limits';
import { GROUPS, type UserRecord, USERS } from '../lib/access/directory';
import { derivedId } from '../lib/ids';
import { MINUTE_RUN_MS } from '../lib/run-each';
import type { Item } from '../lib/store/table';
import { bucketSettings } from './bucket-settings';
import type { UsersContext } from './context';
import { exportDaily } from './daily-export';
import { finishDepartures } from './departures';
import { followTimeZones } from './last-days';
import { syncDirectory } from './sync';

const LAST_SYNC = { pk: 'GUARDS', sk: 'sync' };
const EVERY_MS = 15 * MINUTE_MS;
/** Each group is read, and may need its bucket set up. More than these might not fit in the HTTP API's 30 seconds. */
const GROUPS_IN_A_REQUEST = 60;

interface LastSync extends Item {
  at: number;
  /** A hash of the buckets' definition then. A deployment that changes it makes a sync due. */
  bucketSettings?: string;
}

/** Runs every minute. Syncs every 15, or sooner if an admin has asked, the bucket settings have changed or groups are left. */
export async function syncIfDue(context: UsersContext): Promise<void> {
  const { table, environment } = context;
  const settings = derivedId(bucketSettings(environment, PRACTICE_GROUP_PREFIX));
  const last = await table.get<LastSync>(LAST_SYNC);
  if (last?.bucketSettings === settings && Math.abs(Date.now() - last.at) < EVERY_MS) return;
  if (!(await table.replace<LastSync>(last, { ...LAST_SYNC, at: Date.now(), bucketSettings: settings }))) return;
  // One after the other, because Cognito's rate limits are low. A failed sync must not stop the backup.
  const { groupsLeft } = await syncDirectory(context, MINUTE_RUN_MS).finally(() => exportDaily(context));
  const users = await table.list<UserRecord>(USERS);
  await followTimeZones(table, users);
  await finishDepartures(context, users);
  if (groupsLeft > 0) await table.delete(LAST_SYNC);
}

/** Syncs a small directory at once, and leaves a large one to the schedule's next minute. */
export async function syncOnRequest(
  context: UsersContext,
): Promise<{ users: number; groups: number; queued: boolean }> {
  const { table } = context;
  const groups = await table.list(GROUPS);
  if (groups.length <= GROUPS_IN_A_REQUEST) return { ...(await syncDirectory(context)), queued: false };
  await table.delete(LAST_SYNC);
  return { users: (await table.list(USERS)).length, groups: groups.length, queued: true };
}
