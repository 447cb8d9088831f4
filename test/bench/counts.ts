import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MEGABYTE } from '../../shared/api/limits';
import { countReads, grownPartitions } from '../firm/counts/count-reads';
import { listReads } from '../firm/counts/reads';
import { makeFirm } from '../firm/make-firm';
import { openFirm } from '../firm/open-firm';

const MOST_GROWTH = 1.2;
const MOST_BYTES_SENT = 2 * MEGABYTE;

async function countIn(practices, years) {
  const dataDir = mkdtempSync(join(tmpdir(), 'gcf-firm-'));
  try {
    await makeFirm(dataDir, { practices, years, say: (text) => console.error(`  ${text}`) });
    const firm = await openFirm(dataDir);
    try {
      const reads = await listReads(firm);
      return { reads, counts: await countReads(firm, reads) };
    } finally {
      await firm.stop();
    }
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

const ratioOf = (before, after) => Number((Math.max(after, 1) / Math.max(before, 1)).toFixed(2));

function toRow({ name, mayGrow }, one, six) {
  const value = Math.max(ratioOf(one.items, six.items), ratioOf(one.bytesRead, six.bytesRead));
  const grows = value > MOST_GROWTH;
  const isTooLarge = Math.max(one.bytesSent, six.bytesSent) > MOST_BYTES_SENT;
  const flags = [grows && (mayGrow ? 'may grow' : 'GROWS'), isTooLarge && 'OVER 2 MB'].filter(Boolean);
  const met = !isTooLarge && (mayGrow || !grows);
  return {
    name,
    value,
    goal: MOST_GROWTH,
    met,
    counts: { one, six },
    flags,
    grown: grows ? grownPartitions(one, six) : [],
  };
}

/** What each read route reads and sends in year one and in year six. The ratio is the larger of items' and bytes'. */
export async function counts(_firms, { practices }) {
  const [one, six] = [await countIn(practices, 1), await countIn(practices, 6)];
  return six.reads.map((read) => toRow(read, one.counts.get(read.name), six.counts.get(read.name)));
}

export function printCounts(rows) {
  const kilobytes = (bytes) => (bytes / 1000).toFixed(bytes < 10_000 ? 1 : 0);
  const cellsOf = ({ name, value, flags, grown, counts: { one, six } }) => {
    const pair = (field, format = String) => `${format(one[field])} → ${format(six[field])}`;
    const figures = [pair('items'), pair('bytesRead', kilobytes), pair('bytesSent', kilobytes), pair('trips')];
    return [...figures, value.toFixed(2), flags.join(', '), grown.length > 0 ? `${name} (${grown.join(', ')})` : name];
  };
  const sorted = rows.toSorted((a, b) => a.met - b.met || b.value - a.value);
  const lines = [['Items read', 'kB read', 'kB sent', 'Trips', 'Ratio', '', 'Year one → six'], ...sorted.map(cellsOf)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  for (const cells of lines)
    console.log(
      cells.map((cell, column) => (column < cells.length - 1 ? cell.padStart(widths[column]) : cell)).join('  '),
    );
}
