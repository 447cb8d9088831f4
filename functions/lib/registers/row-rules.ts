import type { FieldProblem, Values } from '../../../shared/api/registers/definition';
import type { RecordItem } from './items';

export interface ListedRecords {
  listed: (list: string) => RecordItem[];
  valuesOf: (item: RecordItem) => Values;
}

/** How a file's rows meet the stored records, for a register whose `identity` alone cannot say. */
export interface RowRules {
  /** For each row, its record, or a sentence that says why that is unclear. A row without an entry is new. */
  match: (records: ListedRecords, rows: Values[]) => Map<Values, [RecordItem] | string>;
  /** The record's values after applying a row. */
  merge: (row: Values, before: Values | undefined) => { values: Values } | FieldProblem;
}
