import type { RecordOf, Register } from '../../../shared/api/registers/definition';
import type { Cutoff } from '../cutoff';
import type { PastRecords } from './past-records';
import type { RecordSet } from './record-set';

/** A record with the day on which this version of it was entered, if that is known. */
export type Entered<Entry> = Entry & { enteredOn: string | null };

export interface ListAsOf<Entry> {
  /** The records as they stood at the cutoff. */
  entries: Entered<Entry>[];
  /** The present versions of those that were added, changed or deleted after it. */
  since: (Entered<Entry> & { change: 'Added' | 'Changed' | 'Deleted' })[];
  /** Some records are older than the keeping of history, so nothing is known of them at the cutoff. */
  isBeforeHistory: boolean;
}

export function listAsOf<Defined extends Register>(
  { atCutoff, present, beforeHistory }: PastRecords,
  register: Defined,
  { dayOf, isByThen }: Cutoff,
): ListAsOf<RecordOf<Defined>> {
  const { name } = register;
  function entered(records: RecordSet, entry: RecordOf<Defined>): Entered<RecordOf<Defined>> {
    const saved = records.find(name, entry.id)?.saved;
    return { ...entry, enteredOn: saved ? dayOf(saved.at) : null };
  }
  const existed = new Set([...atCutoff.listed(name), ...beforeHistory].map(({ id }) => id));
  const since = present.all
    .filter(({ list, saved }) => list === name && saved && !isByThen(saved.at))
    .filter(({ id, isDeleted }) => existed.has(id) || !isDeleted)
    .map((item) => ({
      ...entered(present, present.toRecord(item) as RecordOf<Defined>),
      change: item.isDeleted ? ('Deleted' as const) : existed.has(item.id) ? ('Changed' as const) : ('Added' as const),
    }));
  return {
    entries: atCutoff.recordsOf(register).map((entry) => entered(atCutoff, entry)),
    since,
    isBeforeHistory: beforeHistory.some(({ list }) => list === name),
  };
}

/** The list as it is today. */
export function presentEntries<Entry extends { id: string }>({ entries, since }: ListAsOf<Entry>): Entered<Entry>[] {
  const changed = new Set(since.map(({ id }) => id));
  return [...entries.filter(({ id }) => !changed.has(id)), ...since.filter(({ change }) => change !== 'Deleted')];
}
