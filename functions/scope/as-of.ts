import { locations, systems, vendors } from '../../shared/scope/registers';
import type { Scope } from '../../shared/scope/schemas';
import type { Cutoff } from '../lib/cutoff';
import { type ListAsOf, listAsOf } from '../lib/registers/list-as-of';
import { readPastRecords } from '../lib/registers/past-records';
import type { Table } from '../lib/store/table';
import { scopeStore } from './store';

export type ScopeAsOf = { [List in keyof Scope]: ListAsOf<Scope[List][number]> };

export async function readScopeAsOf(table: Table, practiceId: string, cutoff: Cutoff): Promise<ScopeAsOf> {
  const past = await readPastRecords({ table, store: scopeStore, practiceId }, cutoff);
  return {
    locations: listAsOf(past, locations, cutoff),
    systems: listAsOf(past, systems, cutoff),
    vendors: listAsOf(past, vendors, cutoff),
  };
}

/** The ids of the entries that were listed at a past moment, with those that are older than the keeping of history. */
export async function readListedIds(table: Table, practiceId: string, isByThen: Cutoff['isByThen']): Promise<string[]> {
  const ref = { table, store: scopeStore, practiceId };
  const { atCutoff, beforeHistory } = await readPastRecords(ref, { isByThen, isToday: false });
  return [...atCutoff.all, ...beforeHistory].filter(({ isDeleted }) => !isDeleted).map(({ id }) => id);
}
