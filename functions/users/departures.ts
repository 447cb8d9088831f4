import { dropDepartures, hasDeparted } from '../../shared/access/departures';
import { worksForFirm } from '../../shared/access/permissions';
import { userKey, type UserRecord } from '../lib/access/directory';
import { findUsers, practiceList } from '../lib/access/user-lists';
import { runEach } from '../lib/run-each';
import type { Table } from '../lib/store/table';
import type { UsersContext } from './context';
import { toPerson } from './people';
import { setRole } from './practice-roles';

/** Makes Cognito follow the departures whose day has come. Access has ended already, whether this runs or not. */
export async function finishDepartures(context: UsersContext, records: UserRecord[]): Promise<void> {
  const { table, pool, actor } = context;
  const departed = records.filter((record) => record.departures?.some(hasDeparted) && !worksForFirm(record));
  async function finish(record: UserRecord): Promise<void> {
    const user = await pool.reloadUser(record);
    // An owner may have invited them back since the list was read.
    const { departures = [] } = (await table.get<UserRecord>(record)) ?? {};
    if (!user) return;
    for (const { practiceId } of departures.filter(hasDeparted)) await setRole(context, { user, practiceId, actor });
  }
  await runEach(departed, finish, { failure: 'Someone who has left is still in their practice’s group' });
}

/** Call before someone loses their role. If the other owners are all due to leave, their access no longer ends by itself. */
export async function keepLastOwner(table: Table, practiceId: string, sub: string): Promise<void> {
  const isOwner = (record: UserRecord | undefined): boolean =>
    Boolean(record?.enabled && toPerson(record, practiceId)?.role === 'owner');
  if (!isOwner(await table.get<UserRecord>(userKey(sub)))) return;
  const people = await findUsers(table, [practiceList(practiceId)]);
  const others = people.filter((record) => record.sub !== sub && isOwner(record));
  if (!others.every(({ departures }) => departures?.some((each) => each.practiceId === practiceId))) return;
  for (const owner of others)
    await table.modify<UserRecord>(owner, (latest = owner) =>
      dropDepartures(latest, (each) => each.practiceId === practiceId && !hasDeparted(each)),
    );
}
