import { migrations } from '../../functions/features';
import { progressKey } from '../../functions/lib/store/migrations';
import { runMigrations } from '../../functions/migrations/run-migrations';

/** Takes away a migration's mark and the pointers in these partitions, as release 0.1.0 had none. Gives what runs it. */
export async function undoMigration({ platform: { table } }, name, partitions) {
  await table.delete(progressKey(name));
  for (const pk of partitions) for (const pointer of await table.list(pk)) await table.delete(pointer);
  return () => runMigrations(table, migrations);
}
