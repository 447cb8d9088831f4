import { listWrite, type SummaryCache } from '../store/summaries';
import type { Item, Table } from '../store/table';
import { type UserRecord, USERS } from './directory';

/** Lists the writes that change the order of the users page, whose cached blocks are in the same partition. */
export const USER_ORDER: SummaryCache = { pk: 'SUMMARIES#users', sk: 'writes', practice: '' };

function placeOf(item: Item): string {
  const { email, username } = item as UserRecord;
  return JSON.stringify([email, username]);
}

/** Returns a table that invalidates that order when an account comes or goes, or its address changes. */
export function withUserOrder(table: Table): Table {
  return table.withWriteHook(async ({ seen, item }, write) => {
    const keepsPlace = item.pk !== USERS || (seen && seen !== item && placeOf(seen) === placeOf(item));
    if (keepsPlace) return write();
    const { unlist } = await listWrite(table, USER_ORDER, { seen, item });
    const result = await write();
    await unlist();
    return result;
  });
}
