import pMap from 'p-map';
import { pointToUpload } from '../../../functions/documents/pointers';
import { rowKey } from '../../../functions/documents/rows';
import { derivedId } from '../../../functions/lib/ids';
import { DAY_MS } from '../../../shared/api/limits';

/** Adds `Scan 1.txt` and up, each a day older than the last, with a label for every tenth. They have no objects. */
export async function addOldFiles({ platform: { table } }, { member, clientGroup }, count) {
  const { fileName } = await member.files.upload('Today.txt');
  const [today] = await table.list(`FILES#client#${clientGroup}`, derivedId(fileName));
  const rows = Array.from({ length: count }, (_, index) => {
    const [name, versionId] = [`Scan ${index + 1}.txt`, derivedId(clientGroup, index)];
    const requestedAt = today.requestedAt - (index + 1) * DAY_MS;
    return {
      ...today,
      ...rowKey(today.pk, name, 'version', versionId),
      fileName: name,
      folder: index % 10 === 9 ? `Boxes/${Math.ceil((index + 1) / 100)}` : undefined,
      versionId,
      requestedAt,
      stored: { ...today.stored, at: new Date(requestedAt).toISOString() },
    };
  });
  await pMap(rows, (row) => Promise.all([table.put(row), pointToUpload(table, row)]), { concurrency: 16 });
  return rows;
}
