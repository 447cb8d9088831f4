import type { Register, Values } from '../../../shared/api/registers/definition';
import { groupBy } from '../lists';
import { normalizeText } from '../spreadsheets/cells';
import type { RecordItem } from './items';
import type { RecordSet } from './record-set';

/** The normalized fields of `identity`. Undefined where the file has no such column. */
type Identity = (string | undefined)[];

interface Candidate {
  item: RecordItem;
  identity: Identity;
}

function isExact(row: Identity, { identity }: Candidate): boolean {
  return row.every((part, index) => part === undefined || part === identity[index]);
}

/** The two differ only where one of them is empty. */
function isCompatible(row: Identity, { identity }: Candidate): boolean {
  return row.every((part, index) => !part || !identity[index] || part === identity[index]);
}

/** Matches a row that equals no record. `free` are its name's unmatched records, and `rivals` its unmatched rows. */
function matchLoosely(row: Identity, free: Candidate[], rivals: Identity[], serial: number): Candidate[] {
  const moved = free.filter(({ identity }) => row[serial] && identity[serial] === row[serial]);
  if (moved.length === 1 && !rivals.some((rival) => rival[serial] === row[serial])) return moved;

  const compatible = free.filter((candidate) => isCompatible(row, candidate));
  const [only, another] = compatible;
  if (!only) return [];
  if (another)
    return compatible.some(({ identity }) => identity.some((part, index) => part && !row[index])) ? compatible : [];
  return rivals.some((rival) => isCompatible(rival, only)) ? [] : [only];
}

/**
 * For each row, the records that it may mean: none for a new record, and several if it is unclear. A row can fill in or
 * clear what tells a record apart, such as its location. It moves a record only if their serial numbers agree.
 */
export function matchRows(register: Register, records: RecordSet, rows: Values[]): Map<Values, RecordItem[]> {
  const identityOf = (values: Values): Identity =>
    register.identity.map((field) => (field in values ? normalizeText(values[field] ?? '') : undefined));
  const serial = register.identity.indexOf(register.serialField ?? '');
  const listed = records.listed(register.name).map((item) => ({ item, identity: identityOf(records.valuesOf(item)) }));
  const byName = groupBy(listed, ({ identity }) => identity[0] ?? '');
  const matches = new Map<Values, RecordItem[]>();

  for (const [name, sameName] of groupBy(rows, (values) => identityOf(values)[0] ?? '')) {
    const alike = byName.get(name) ?? [];
    const found = sameName.map((values) => {
      const identity = identityOf(values);
      return { values, identity, exact: alike.filter((candidate) => isExact(identity, candidate)) };
    });
    const taken = new Set(found.flatMap(({ exact }) => exact));
    const free = alike.filter((candidate) => !taken.has(candidate));
    const unmatched = found.filter(({ exact }) => exact.length === 0).map(({ identity }) => identity);
    for (const { values, identity, exact } of found) {
      const rivals = unmatched.filter((rival) => rival !== identity);
      const candidates = exact.length > 0 ? exact : matchLoosely(identity, free, rivals, serial);
      matches.set(
        values,
        candidates.map(({ item }) => item),
      );
    }
  }
  return matches;
}
