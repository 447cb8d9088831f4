import pMap from 'p-map';
import type { Practices } from '../../../shared/access/permissions';
import { addDays } from '../../../shared/site/calendar';
import { formatCount } from '../../../shared/text/format';
import type { Platform } from '../platform';
import { FACT_SUMMARIES } from '../store/fact-writes';
import { sharingReads } from '../store/shared-reads';
import { readSummary, type SummaryCache, trackWrites } from '../store/summaries';
import type { Item, Table } from '../store/table';
import {
  countDue,
  countTasks,
  type Figures,
  type ReadFigures,
  type TaskCounts,
  type TaskKind,
  type TaskSource,
} from './sources';

const SUMMARIES = 'SUMMARIES';
export const SOON_DAYS = 7;
/** The firm hears of routine work once it has been overdue for this long. */
const LONG_OVERDUE_DAYS = 14;
/** Beyond this many practices, reading those of the whole firm in a few queries is quicker than reading each. */
const MOST_READ_SINGLY = 16;

/** A practice's cached task counts. The item is created by its first tracked write. */
type PracticeSummary = SummaryCache<TaskCounts>;

/** Returns a table whose writes invalidate a practice's task counts. Features with `cached` figures must use it. */
export function trackTaskWrites(table: Table, practice: string, dependsOn: (item: Item) => boolean): Table {
  return trackWrites(table, { pk: SUMMARIES, sk: practice, practice }, { dependsOn });
}

/** Makes the dashboard count a practice's tasks, though none of its writes has been tracked. */
export async function startTaskCounts(table: Table, practice: string): Promise<void> {
  await table.getOrCreate<PracticeSummary>({ pk: SUMMARIES, sk: practice, practice });
}

/** The sources with `cached` figures share one cache. */
function cachedCounts(platform: Platform, sources: TaskSource[]): ReadFigures {
  const kinds = sources.flatMap((source) => Object.keys(source.kinds)).join();
  return async (firmTable, practices) => {
    const caches = byPractice(await readByPractice<PracticeSummary>(firmTable, SUMMARIES, practices));
    return async (practiceId, _today, { table }) => {
      const cache = caches.get(practiceId);
      const count = async (): Promise<TaskCounts> =>
        countTasks((await Promise.all(sources.map(({ list }) => list({ ...platform, table }, practiceId)))).flat());
      return { counts: cache ? await readSummary(table, cache, kinds, count) : {} };
    };
  };
}

export function byPractice<Stored extends { practice: string }>(items: Stored[]): Map<string, Stored> {
  return new Map(items.map((item) => [item.practice, item]));
}

/** The practices to read in order to show `practices`. It can give more, so filter what is read. */
export function practicesToRead(practices: Practices): Practices {
  return practices !== 'all' && practices.length > MOST_READ_SINGLY ? 'all' : practices;
}

/** The items of a partition whose sort key is the practice's id. */
export async function readByPractice<Stored extends Item>(
  table: Table,
  pk: string,
  practices: Practices,
): Promise<Stored[]> {
  if (practices === 'all') return table.list<Stored>(pk);
  const items = await pMap(practices, (sk) => table.get<Stored>({ pk, sk }), { concurrency: 8 });
  return items.filter((item) => item !== undefined);
}

export interface PracticeFigures extends Required<Figures> {
  /** The practice's day for which the figures hold. */
  today: string;
  /** Tasks that wait for the practice. */
  overdue: number;
  dueSoon: number;
  /** How much of the overdue and soon-due work is routine. */
  routine: { overdue: number; dueSoon: number; longOverdue: number };
  /** Tasks that wait for the firm. */
  toReview: number;
}

function combineFigures(kinds: [string, TaskKind][], parts: Figures[], today: string): PracticeFigures {
  const counts = Object.fromEntries(parts.flatMap((part) => Object.entries(part.counts)));
  const routineKinds = kinds.filter(([, { isRoutine }]) => isRoutine);
  const total = (waitsFor: TaskKind['waitsFor'], before?: string, among = kinds): number =>
    among
      .filter(([, kind]) => kind.waitsFor === waitsFor)
      .reduce((sum, [name]) => sum + countDue(counts, name, before), 0);
  const taskReasons = kinds.flatMap(([name, { attention }]) => {
    if (!attention || !counts[name]) return [];
    const { rank, place, one, many, withinDays } = attention;
    const amount = countDue(counts, name, withinDays === undefined ? undefined : addDays(today, withinDays));
    return amount > 0 ? { rank, place, text: formatCount(amount, one, many) } : [];
  });
  const afterSoon = addDays(today, SOON_DAYS + 1);
  const [overdue, routineOverdue] = [total('practice', today), total('practice', today, routineKinds)];
  return {
    today,
    counts,
    columns: Object.fromEntries(parts.flatMap(({ columns = {} }) => Object.entries(columns))),
    attention: [...taskReasons, ...parts.flatMap(({ attention = [] }) => attention)],
    overdue,
    dueSoon: total('practice', afterSoon) - overdue,
    routine: {
      overdue: routineOverdue,
      dueSoon: total('practice', afterSoon, routineKinds) - routineOverdue,
      longOverdue: total('practice', addDays(today, -LONG_OVERDUE_DAYS), routineKinds),
    },
    toReview: total('firm'),
  };
}

/** Gives a practice's figures, and reads through `table` to work out those whose cache does not hold. `today` is the practice's own. */
export type FiguresOf = (practiceId: string, today: string, table?: Table) => Promise<PracticeFigures>;

/** Reads all features' caches for `practices`. With `all`, the number of queries does not depend on their number. */
export async function readFigures(platform: Platform, sources: TaskSource[], practices: Practices): Promise<FiguresOf> {
  const cachedSources = sources.filter(({ figures }) => figures === 'cached');
  const factCaches = readByPractice<SummaryCache>(platform.table, FACT_SUMMARIES, practices);
  const readers = await Promise.all(
    [
      cachedCounts(platform, cachedSources),
      ...sources.flatMap(({ figures }) => (typeof figures === 'function' ? figures : [])),
    ].map((read) => read(platform.table, practices, factCaches)),
  );
  const kinds = sources.flatMap((source) => Object.entries(source.kinds));
  return async (practiceId, today, table = platform.table) => {
    const tables = { table, factTable: sharingReads(table) };
    return combineFigures(kinds, await Promise.all(readers.map((read) => read(practiceId, today, tables))), today);
  };
}
