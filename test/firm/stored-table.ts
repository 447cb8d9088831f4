import { join } from 'node:path';
import { promisify } from 'node:util';
import dynalite from 'dynalite/db/index.js';
import { localAccount } from '../../infra/local/account';

const { tableName } = localAccount;

const toPuts = (entries) => entries.map(({ key, item }) => ({ type: 'put', key, value: item }));

/**
 * The table of a data folder that no stack has open. Items are in DynamoDB's own JSON. It writes to dynalite's store in
 * batches, because a million items would take a quarter of an hour through its API.
 */
export async function openStoredTable(dataDir) {
  const store = dynalite.create({ path: join(dataDir, 'dynamodb') });
  const table = await promisify(store.getTable)(tableName);
  const items = store.getItemDb(tableName);

  async function putAll(batch) {
    const indexed = batch.flatMap(
      (item) => dynalite.getIndexActions(table.GlobalSecondaryIndexes, null, item, table).puts,
    );
    await promisify(items.batch)(toPuts(batch.map((item) => ({ key: dynalite.createKey(item, table), item }))));
    for (const { IndexName } of table.GlobalSecondaryIndexes) {
      const { batch: write } = store.getIndexDb('global', tableName, IndexName);
      await promisify(write)(toPuts(indexed.filter(({ index }) => index === IndexName)));
    }
  }
  return { readAll: () => items.createValueStream({}).toArray(), putAll, close: () => store.db.close() };
}
