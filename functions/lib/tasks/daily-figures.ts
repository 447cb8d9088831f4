import { type Computed, type DailyItem, resolveDaily } from '../store/daily-cache';
import type { Table } from '../store/table';
import { byPractice, readByPractice } from './figures';
import type { Figures, ReadFigures } from './sources';

interface Source {
  /** The cache's partition, such as `SUMMARIES#duties`. */
  pk: string;
  /** Raise this when `compute` changes. */
  version: string;
  /** It may read only what is written through `trackFactWrites`. */
  compute: (table: Table, practiceId: string) => Promise<Required<Computed<Figures>>>;
  /** The figures of a practice that has recorded no fact. */
  empty: Figures;
}

/** `readDaily` for the figures of many practices, whose caches it reads together. */
export function dailyFigures({ pk, version, compute, empty }: Source): ReadFigures {
  return async (table, practices, factCaches) => {
    const [allFacts, stored] = await Promise.all([factCaches, readByPractice<DailyItem>(table, pk, practices)]);
    const [factsOf, caches] = [byPractice(allFacts), byPractice(stored)];
    return async (practiceId, _today, { factTable }) => {
      const facts = factsOf.get(practiceId);
      const daily = { pk, version, compute: (shared: Table) => compute(shared, practiceId) };
      return facts ? resolveDaily(factTable, { facts, cached: caches.get(practiceId) }, daily) : empty;
    };
  };
}
