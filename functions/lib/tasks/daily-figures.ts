import pMap from 'p-map';
import { addDays, dayIn } from '../../../shared/site/calendar';
import { readSummary, type SummaryCache, writeState } from '../store/summaries';
import type { Table } from '../store/table';
import { readByPractice } from './figures';
import type { Figures, ReadFigures } from './sources';

interface DailyFigures {
  figures: Figures;
  timeZone: string;
  /** The practice's day on which they were worked out. */
  day: string;
  /** The days on which they can change though nothing is written. Some may be past. */
  changeDays: string[];
}

interface CachedFigures extends Omit<DailyFigures, 'changeDays'> {
  /** The first day on which they may no longer hold. */
  expiresOn: string;
}

/** A source need look no further ahead than this. */
const MOST_DAYS = 60;

function toCached({ changeDays, ...daily }: DailyFigures): CachedFigures {
  const days = changeDays.filter((day) => day > daily.day);
  return { ...daily, expiresOn: days.reduce((a, b) => (a < b ? a : b), addDays(daily.day, MOST_DAYS)) };
}

function holdsToday({ day, expiresOn, timeZone }: CachedFigures): boolean {
  const today = dayIn(timeZone);
  return day <= today && today < expiresOn;
}

interface Source {
  /** The cache's partition, such as `SUMMARIES#duties`. */
  pk: string;
  /** Raise this when `compute` changes. */
  version: string;
  /** It may read only what is written through `trackFactWrites`. */
  compute: (table: Table, practiceId: string) => Promise<DailyFigures>;
  /** Those of a practice that has recorded no fact. */
  empty: Figures;
}

/** Figures that follow from a practice's facts and the day. They are cached until a fact changes, or a day comes that matters. */
export function dailyFigures({ pk, version, compute, empty }: Source): ReadFigures {
  return async (table, practices, factCaches) => {
    const [facts, stored] = await Promise.all([
      factCaches,
      readByPractice<SummaryCache<CachedFigures>>(table, pk, practices),
    ]);
    const caches = new Map(stored.map((cache) => [cache.practice, cache]));
    async function figuresOf(factCache: SummaryCache): Promise<[string, Figures]> {
      const { practice } = factCache;
      const { cachedSummary, ...cache } = caches.get(practice) ?? { pk, sk: practice, practice };
      const state = `${version}/${await writeState(table, factCache)}`;
      const current = cachedSummary && holdsToday(cachedSummary) ? { ...cache, cachedSummary } : cache;
      const { figures } = await readSummary(table, current, state, () => compute(table, practice).then(toCached));
      return [practice, figures];
    }
    const figures = new Map(await pMap(facts, figuresOf, { concurrency: 8 }));
    return (practiceId) => figures.get(practiceId) ?? empty;
  };
}
