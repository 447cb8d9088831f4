import type { Basis } from '../../shared/assessments/basis';
import { type Scope, scope } from '../../shared/scope/public';
import { randomId } from '../lib/ids';
import { chunk } from '../lib/lists';
import type { Item, Table } from '../lib/store/table';
import { readScope } from '../scope/public';
import { readPresentBasis } from './analysis/basis';
import { assessmentKey, type AssessmentRecord, modifyAssessment } from './records';

const ENTRIES_PER_ITEM = 15;
/** A line can hold the ids of 1,000 systems twice over. */
const LINES_PER_ITEM = 4;

/** One chunk of a copied scope or basis. */
interface CopyItem<Lists> extends Item {
  practice: string;
  part: Partial<Lists>;
}

function partition(record: AssessmentRecord): string {
  return `ASSESSMENT#${record.id}#scope`;
}

function toItems<Lists extends Record<string, unknown[]>>(
  record: AssessmentRecord,
  prefix: string,
  lists: Lists,
  size: number,
): CopyItem<Lists>[] {
  return Object.entries(lists)
    .flatMap(([name, entries]) => chunk(entries, size).map((slice) => ({ [name]: slice }) as Partial<Lists>))
    .map((part, index) => ({
      pk: partition(record),
      sk: `${prefix}#${String(index).padStart(5, '0')}`,
      practice: record.practice,
      part,
    }));
}

/** Copies a scope and its basis into the assessment, and returns the copy's id. It counts once it is the record's `scopeCopy`. */
export async function copyScope(table: Table, record: AssessmentRecord, copied: Scope, basis?: Basis): Promise<string> {
  const id = randomId();
  const items: Item[] = [
    ...toItems(record, id, copied, ENTRIES_PER_ITEM),
    ...(basis ? toItems(record, `basis#${id}`, basis, LINES_PER_ITEM) : []),
  ];
  await Promise.all(items.map((item) => table.put(item)));
  return id;
}

/** Release 0.1.0 signed before it copied the scope, and can have broken off in between. */
export async function withScopeCopy(table: Table, record: AssessmentRecord): Promise<AssessmentRecord> {
  if (record.scopeCopy) return record;
  const scopeCopy = await copyScope(table, record, await readScope(table, record.practice));
  return modifyAssessment(table, record, (latest) => (latest.scopeCopy ? latest : { ...latest, scopeCopy }));
}

/** The snapshot that was signed, or the practice's current scope before that. */
export async function scopeOf(table: Table, record: AssessmentRecord): Promise<Scope> {
  if (!record.scopeCopy) return readScope(table, record.practice);
  const items = await table.list<CopyItem<Scope>>(partition(record), record.scopeCopy);
  // Parsing gives an older copy the fields that came later.
  return scope.parse({
    locations: items.flatMap(({ part }) => part.locations ?? []),
    systems: items.flatMap(({ part }) => part.systems ?? []),
    vendors: items.flatMap(({ part }) => part.vendors ?? []),
  });
}

/** Whether an assessment is still held against the practice's present records. */
export function followsFacts({ earlier, scopeCopy, signing }: AssessmentRecord): boolean {
  return !earlier && !scopeCopy && !signing;
}

/** The basis that was signed, if one was, or before that the one of today's facts. */
export function readBasis(table: Table, record: AssessmentRecord): Promise<Basis | undefined> {
  return followsFacts(record) ? readPresentBasis(table, record.practice) : readSignedBasis(table, record);
}

export async function readSignedBasis(table: Table, record: AssessmentRecord): Promise<Basis | undefined> {
  if (record.earlier || !record.scopeCopy) return undefined;
  const items = await table.list<CopyItem<Basis>>(partition(record), `basis#${record.scopeCopy}`);
  if (items.length === 0) return undefined;
  return {
    lines: items.flatMap(({ part }) => part.lines ?? []),
    readings: items.flatMap(({ part }) => part.readings ?? []),
    decisionQuestionIds: items.flatMap(({ part }) => part.decisionQuestionIds ?? []),
    projects: items.flatMap(({ part }) => part.projects ?? []),
  };
}

export async function readSignedSystemIds(table: Table, assessmentId: string): Promise<string[]> {
  const record = await table.get<AssessmentRecord>(assessmentKey(assessmentId));
  return record?.scopeCopy ? (await scopeOf(table, record)).systems.map(({ id }) => id) : [];
}
