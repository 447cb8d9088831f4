import type { Migration } from '../lib/store/migrations';
import type { Table } from '../lib/store/table';
import { FILE_POINTERS, pointToTrash, pointToUpload, withIndexEntry } from './pointers';
import { panelPartition, type Row, type VersionRow } from './rows';

async function indexDelivery(table: Table, row: VersionRow): Promise<void> {
  const indexed = withIndexEntry(row);
  if (indexed.gsi1pk === row.gsi1pk || (await table.replace(row, indexed))) return;
  const latest = await table.get<VersionRow>(row);
  if (latest) await indexDelivery(table, latest);
}

export const filePointers: Migration = {
  name: FILE_POINTERS,
  writes: ['FILES#*'],
  partitions: (practiceIds) => practiceIds.flatMap((id) => [panelPartition(id, 'client'), panelPartition(id, 'gcf')]),
  migrate: async (table, item) => {
    const row = item as Row;
    if (row.kind === 'trash') await pointToTrash(table, [row]);
    if (row.kind === 'version') await Promise.all([pointToUpload(table, row), indexDelivery(table, row)]);
  },
};
