import type { PageQuery } from '../../shared/api/list-parts';
import type { NewestFiles } from '../../shared/documents/schemas';
import { compareText } from '../../shared/text/format';
import { isMigrated } from '../lib/store/migrations';
import type { Pointer } from '../lib/store/pointers';
import type { FilePanel } from './file-panel';
import { LiveFiles } from './live-files';
import { FILE_POINTERS, placeOf, uploadsPartition } from './pointers';
import { readPrefixes } from './read-rows';
import { resolveUploads } from './resolve-uploads';
import { namePrefixOfKey, type Row } from './rows';

/** A panel with fewer rows than this is quicker to read whole than by its pointers. */
const SHORT_PANEL = 300;
const PAGE_SIZE = 50;
/** After this many rounds, as when thousands of the newest files are in the trash, the whole panel is read. */
const ROUNDS = 5;
const LAST_PLACE = '~';

type Placed = { place: string; file: NewestFiles['files'][number] };

/** The files whose current version's place is in a range, newest first. */
function placedFiles(rows: Row[], from: string, before: string): Placed[] {
  return new LiveFiles(rows).all
    .flatMap(({ versions, current: file }) => versions.slice(-1).map((row) => ({ place: placeOf(row), file })))
    .filter(({ place }) => place >= from && place < before)
    .sort((a, b) => compareText(b.place, a.place));
}

function pageOf(placed: Placed[], size: number): NewestFiles {
  const page = placed.slice(0, size);
  return { files: page.map(({ file }) => file), next: placed.length > size ? page.at(-1)?.place : undefined };
}

async function asListed(panel: FilePanel, rows: Row[]): Promise<Row[]> {
  return resolveUploads(panel.platform, panel.visible(rows), { readOnly: true });
}

/** Reads the names of the newest uploads, until it has one file more than a page. */
async function followUploads(panel: FilePanel, size: number, before: string): Promise<Placed[] | undefined> {
  const { table } = panel.platform;
  const rows: Row[] = [];
  const read = new Set<string>();
  let [to, limit] = [before, size + 1];
  for (let round = 1; round <= ROUNDS; round++) {
    const range = { from: '0', to, limit };
    const { items, next } = await table.listPageBackwards<Pointer>({ pk: uploadsPartition(panel.partition) }, range);
    const prefixes = items.map((pointer) => namePrefixOfKey(pointer.to)).filter((prefix) => !read.has(prefix));
    for (const prefix of prefixes) read.add(prefix);
    rows.push(...(await asListed(panel, await readPrefixes(table, panel.partition, prefixes))));
    const placed = placedFiles(rows, next ?? '', before);
    if (!next || placed.length > size) return placed;
    // The next range repeats this one's last pointer, so its limit is one higher.
    [to, limit] = [next, 1 + (size + 1 - placed.length) * 2 ** (round - 1)];
  }
  return undefined;
}

async function readIfShort(panel: FilePanel): Promise<Row[] | undefined> {
  const range = { from: '0', to: LAST_PLACE, limit: SHORT_PANEL };
  const { items, next } = await panel.platform.table.listPageBackwards<Row>({ pk: panel.partition }, range);
  return next ? undefined : asListed(panel, items);
}

export async function listNewest(panel: FilePanel, { pageSize, before }: PageQuery): Promise<NewestFiles> {
  const [size, end] = [pageSize ?? PAGE_SIZE, before ?? LAST_PLACE];
  const [short, hasPointers] = await Promise.all([
    pageSize === undefined && before === undefined ? readIfShort(panel) : undefined,
    isMigrated(panel.platform.table, FILE_POINTERS),
  ]);
  if (short) return pageOf(placedFiles(short, '', end), SHORT_PANEL);
  // A contributor's few files can be anywhere among the pointers.
  const canFollow = hasPointers && !panel.isOwnOnly;
  const followed = canFollow ? await followUploads(panel, size, end) : undefined;
  return pageOf(followed ?? placedFiles(await panel.rowsInPart(), '', end), size);
}
