import { yearOf } from '../../shared/duties/intervals';
import type { Entry } from '../../shared/duties/schemas';
import { addMonths, addYear } from '../../shared/site/calendar';
import { derivedId } from '../lib/ids';
import { readDerived } from '../lib/store/derived-cache';
import type { Table } from '../lib/store/table';
import { type DutyItem, type EntryItem, entryKey, entryPartition } from './items';
import type { Plan } from './plan';

/** Whether a period can matter on `day`: any past one can be the last done, and next year's can be done early. */
export function canMatterOn(periodId: string, day: string): boolean {
  return yearOf(periodId) <= yearOf(day) + 1;
}

export function entryKeysOf(duty: DutyItem, periodId: string): string[] {
  return (duty.records[periodId]?.entryIds ?? []).map((id) => entryKey(duty, periodId, id).sk);
}

/** The entries that were made over a year after their period's day. There is seldom any. */
function readLateEntries(table: Table, { practiceId, stored }: Plan): Promise<{ sk: string; enteredOn: string }[]> {
  return readDerived(table, practiceId, {
    pk: 'SUMMARIES#late-entries',
    version: derivedId(
      2,
      stored.map(({ records }) =>
        Object.values(records)
          .flatMap(({ entryIds }) => entryIds)
          .sort(),
      ),
    ),
    compute: async () =>
      (await table.list<EntryItem>(entryPartition(practiceId))).flatMap(({ sk, enteredOn }) =>
        enteredOn > addYear(sk.slice(0, 10)) ? { sk, enteredOn } : [],
      ),
  });
}

/**
 * By key, the entries of each period that can show in the twelve months up to `day`, or can have changed since.
 * Every other period stood on that day as its duty has it now.
 */
export async function readEntriesAround(table: Table, plan: Plan, day: string): Promise<Map<string, Entry>> {
  const [pk, yearBefore] = [entryPartition(plan.practiceId), addMonths(day, -12)];
  const periods = plan.stored.flatMap((duty) =>
    Object.entries(duty.records).flatMap(([id, record]) =>
      canMatterOn(id, day) ? { ...record, id, keys: entryKeysOf(duty, id) } : [],
    ),
  );
  const older = periods.filter(({ id }) => id < yearBefore);
  async function readOlder(): Promise<EntryItem[]> {
    const late = older.length > 0 ? await readLateEntries(table, plan) : [];
    const enteredSince = new Set(late.flatMap(({ sk, enteredOn }) => (enteredOn > day ? sk : [])));
    const wanted = older.filter(
      ({ movedTo = '', done, keys }) =>
        movedTo >= yearBefore || (done?.on ?? '') >= yearBefore || keys.some((key) => enteredSince.has(key)),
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
