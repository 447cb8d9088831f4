import type { UsersContext } from '../../functions/users/context';
import { requireUser, toRecord } from '../../functions/users/user-records';
import type { Accounts } from './cognito/accounts';
import { DEMO_PASSWORD, demoAccounts, demoPractices } from './demo-accounts';

/**
 * Adds the demo groups and accounts to the pool: all of them, or one practice's with the admin. The sync then makes their
 * records and buckets. Safe to repeat.
 */
export async function seedPool(accounts: Accounts, context: UsersContext, practiceId?: string): Promise<void> {
  const isWanted = (group: string): boolean => !practiceId || group === `client_${practiceId}` || group === 'admin';
  for (const group of demoPractices) if (isWanted(group.GroupName)) await accounts.store.saveGroup(group);
  for (const [index, { username, name, groups, memberships, isConsultant }] of demoAccounts.entries()) {
    const places = [...groups, ...(memberships ?? []).map((each) => `client_${each.practiceId}`)];
    if (practiceId && !places.some(isWanted)) continue;
    const [given_name, family_name] = name;
    const attributes = {
      email: `${username}@example.com`,
      email_verified: 'true',
      phone_number: `+1305555011${index}`,
      given_name,
      family_name,
    };
    const user = accounts.find(username) ?? (await accounts.create(username, attributes));
    await accounts.change(user, {
      passwordHash: accounts.checkedPasswordHash(DEMO_PASSWORD),
      status: 'CONFIRMED',
      groups: [...groups],
    });
    if (!memberships) continue;
    const record = toRecord(await requireUser(context, username), groups, { memberships, isConsultant });
    await context.table.modify(record, () => record);
  }
}
