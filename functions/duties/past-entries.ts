import { yearOf } from '../../shared/duties/intervals';
import type { Entry } from '../../shared/duties/schemas';
import { addMonths, addYear } from '../../shared/site/calendar';
import { derivedId } from '../lib/ids';
import { readDerived } from '../lib/store/derived-cache';
import type { Table } from '../lib/store/table';
import { type DutyItem, type EntryItem, entryKey, entryPartition } from './items';
import type { Plan } from './plan';

/** A yearly duty that was done early can have been due two calendar years back, or be due in the next. */
export function isNear(periodId: string, day: string): boolean {
  return yearOf(periodId) >= yearOf(day) - 2 && yearOf(periodId) <= yearOf(day) + 1;
}

export function entryKeysOf(duty: DutyItem, periodId: string): string[] {
  return (duty.records[periodId]?.entryIds ?? []).map((id) => entryKey(duty, periodId, id).sk);
}

/** The keys of the entries that were made over a year after their period's day. There is seldom any. */
function readLateKeys(table: Table, { practiceId, stored }: Plan): Promise<string[]> {
  return readDerived(table, practiceId, {
    pk: 'SUMMARIES#late-entries',
    version: derivedId(
      1,
      stored.map(({ records }) =>
        Object.values(records)
          .flatMap(({ entryIds }) => entryIds)
          .sort(),
      ),
    ),
    compute: async () =>
      (await table.list<EntryItem>(entryPartition(practiceId))).flatMap(({ sk, enteredOn }) =>
        enteredOn > addYear(sk.slice(0, 10)) ? sk : [],
      ),
  });
}

/**
 * By key, the entries of each period near `day` that can show in the twelve months up to it, or can have changed since.
 * Every other period stood on that day as its duty has it now.
 */
export async function readEntriesAround(table: Table, plan: Plan, day: string): Promise<Map<string, Entry>> {
  const [pk, yearBefore] = [entryPartition(plan.practiceId), addMonths(day, -12)];
  const periods = plan.stored.flatMap((duty) =>
    Object.entries(duty.records).flatMap(([id, record]) =>
      isNear(id, day) ? { ...record, id, keys: entryKeysOf(duty, id) } : [],
    ),
  );
  const older = periods.filter(({ id }) => id < yearBefore);
  async function readOlder(): Promise<EntryItem[]> {
    const late = new Set(older.length > 0 ? await readLateKeys(table, plan) : []);
    const wanted = older.filter(
      ({ movedTo = '', done, keys }) =>
        movedTo >= yearBefore || (done?.on ?? '') >= yearBefore || keys.some((key) => late.has(key)),
    );
    return table.getMany<EntryItem>(
      pk,
      wanted.flatMap(({ keys }) => keys),
    );
  }
  const lists = await Promise.all([
    periods.length > older.length ? table.listRange<EntryItem>(pk, yearBefore, String(yearOf(day) + 2)) : [],
    readOlder(),
  ]);
  return new Map(lists.flat().map((entry) => [entry.sk, entry]));
}
