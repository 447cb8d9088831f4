import { findPractices } from '../../functions/lib/access/directory';
import { MEGABYTE } from '../../shared/api/limits';
import { countReads, grownPartitions } from '../firm/counts/count-reads';
import { listReads } from '../firm/counts/reads';
import { fillCaches } from '../firm/make-firm';
import { withFirm } from '../firm/with-firm';

const MOST_GROWTH = 1.2;
const MOST_BYTES_SENT = 2 * MEGABYTE;

function countIn(source) {
  return withFirm(source, async (firm) => {
    await fillCaches(firm);
    const reads = await listReads(firm);
    const { size: practices } = await findPractices(firm.platform.table, 'all');
    return { reads, practices, counts: await countReads(firm, reads) };
  });
}

const ratioOf = (before, after) => Number((Math.max(after, 1) / Math.max(before, 1)).toFixed(2));

/** Between firms of two sizes nothing is excused, but the firm's own requests may grow as the practices do. */
function allowanceOf({ as, address, mayGrow }, morePractices) {
  if (morePractices === 1) return { goal: MOST_GROWTH, mayGrow };
  const isFirmWide = as === 'admin' && !address.includes('harbor');
  return { goal: MOST_GROWTH * (isFirmWide ? morePractices : 1), mayGrow: false };
}

function toRow(name, { goal, mayGrow }, one, six) {
  const value = Math.max(ratioOf(one.items, six.items), ratioOf(one.bytesRead, six.bytesRead));
  const grows = value > goal;
  const isOver = (field) => Math.max(one[field], six[field]) > MOST_BYTES_SENT;
  const isTooLarge = isOver('bytesSent');
  const sizeFlag = isTooLarge ? 'OVER 2 MB' : isOver('bytesUnpacked') && 'over 2 MB unpacked';
  const flags = [grows && (mayGrow ? 'may grow' : 'GROWS'), sizeFlag].filter(Boolean);
  const met = !isTooLarge && (mayGrow || !grows);
  return {
    name,
    value,
    goal,
    met,
    counts: { one, six },
    flags,
    grown: grows ? grownPartitions(one, six) : [],
  };
}

/**
 * What each read route reads and sends in year one and in year six, or in the folders `against` and `firm`. The ratio is
 * the larger of items' and bytes'.
 */
export async function counts(_firms, { practices, against, firm }) {
  const one = await countIn({ folder: against, practices, years: 1 });
  const six = await countIn({ folder: firm, practices, years: 6 });
  return six.reads.map(({ name, ...read }) =>
    toRow(name, allowanceOf(read, six.practices / one.practices), one.counts.get(name), six.counts.get(name)),
  );
}

export function printCounts(rows) {
  const kilobytes = (bytes) => (bytes / 1000).toFixed(bytes < 10_000 ? 1 : 0);
  const cellsOf = ({ name, value, flags, grown, counts: { one, six } }) => {
    const pair = (field, format = String) => `${format(one[field])} → ${format(six[field])}`;
    const sizes = ['bytesRead', 'bytesSent', 'bytesUnpacked'].map((field) => pair(field, kilobytes));
    const figures = [pair('items'), ...sizes, pair('trips')];
    return [...figures, value.toFixed(2), flags.join(', '), grown.length > 0 ? `${name} (${grown.join(', ')})` : name];
  };
  const sorted = rows.toSorted((a, b) => a.met - b.met || b.value - a.value);
  const headings = ['Items read', 'kB read', 'kB sent', 'kB unpacked', 'Trips', 'Ratio', '', 'Request'];
  const lines = [headings, ...sorted.map(cellsOf)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  for (const cells of lines)
    console.log(
      cells.map((cell, column) => (column < cells.length - 1 ? cell.padStart(widths[column]) : cell)).join('  '),
    );
}
