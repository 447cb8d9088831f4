import { groupKey, type GroupRecord, userKey } from '../../../functions/lib/access/directory';
import { withAudit } from '../../../functions/lib/audit/audit';
import { ignoreErrors } from '../../../functions/lib/errors';
import { randomId } from '../../../functions/lib/ids';
import { practiceGroup } from '../../../shared/access/groups';
import { HOUR_MS } from '../../../shared/api/limits';
import type { Operator } from '../operator';
import { erasePractice } from '../practices/erase';
import { listPractices, toPractice } from '../practices/practice';
import type { Checklist } from './checklist';

/** Names both the user and the practice of one run. */
export function newRunName(): string {
  return `smoke-test-${randomId()}`;
}

export function isRunName(name: string): boolean {
  return /^smoke-test-[0-9a-f]{32}$/.test(name);
}

async function removeUser({ cognito, userPoolId, pool, table }: Operator, Username: string): Promise<void> {
  const user = await pool.findUser(Username);
  if (!user) return;
  await ignoreErrors(['UserNotFoundException'], cognito.adminDeleteUser({ UserPoolId: userPoolId, Username }));
  // Only a conditional deletion updates the user lists.
  for (let record; (record = await table.get(userKey(user.sub)));) await table.deleteUnchanged(record);
  for (const key of await table.list(`RATES#${user.sub}`)) await table.delete(key);
}

async function removePractice(operator: Operator, name: string): Promise<void> {
  const record = await operator.table.get<GroupRecord>(groupKey(practiceGroup(name)));
  if (!record) return;
  await erasePractice(operator, await toPractice(operator, record));
  // An erased practice's record only keeps its name from being used again, which a random name does not need.
  await operator.table.delete(record);
}

/** Removes what killed runs left behind. A run of the last hour may still be going, and is left alone. */
async function removeAbandoned(operator: Operator): Promise<string> {
  const [users, practices] = await Promise.all([operator.pool.listUsers(), listPractices(operator)]);
  const abandoned = [
    ...users.map(({ username, createdAt }) => ({ name: username, at: Date.parse(createdAt), remove: removeUser })),
    ...practices.map(({ id, record }) => ({ name: id, at: record.claimedAt, remove: removePractice })),
  ].filter(({ name, at }) => isRunName(name) && at < Date.now() - HOUR_MS);
  for (const { name, remove } of abandoned) {
    await withAudit(operator, 'operator.smoke-clean-up', { targets: [name] }, () => remove(operator, name));
  }
  return `${abandoned.length} found`;
}

export async function cleanUp(list: Checklist, operator: Operator, runName: string): Promise<void> {
  await list.check(`remove the user ${runName}`, () => removeUser(operator, runName));
  await list.check(`remove the practice ${runName}`, () => removePractice(operator, runName));
  await list.check('remove what earlier runs left', () => removeAbandoned(operator));
}
