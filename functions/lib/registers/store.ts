import type { Stamp } from '../../../shared/access/stamp';
import type { Attachment, FileChoice } from '../../../shared/api/attachments';
import type { RecordOf, Register, RegisterRecord, Related, Value } from '../../../shared/api/registers/definition';
import type { RegisterImportOptions } from '../../../shared/api/registers/routes';
import type { ApiError } from '../errors';
import type { PracticeContext } from '../http/handlers';
import type { ImportRequest } from '../spreadsheets/apply-plan';
import type { ColumnSpec } from '../spreadsheets/headers';
import type { FileTable } from '../spreadsheets/read-table';
import type { Cell } from '../spreadsheets/sheet';
import type { Table } from '../store/table';
import type { RowRules } from './row-rules';

/** How people's own spreadsheets word a register. Each field is found under its label without this. */
export interface SheetWording {
  /** Other headers, by field. */
  headers?: Record<string, string[]>;
  /** See `ColumnSpec`. */
  similar?: Record<string, RegExp>;
  lastResort?: Record<string, RegExp>;
  ifYesOrNo?: [header: RegExp, field: string][];
  vague?: string[];
  sectionFields?: string[];
  /** Read a field's cells in place of the reader of its kind. */
  readers?: Record<string, (cell: Cell, mayBeDayFirst: boolean) => Value>;
  /** Reads a file whose columns are not one to a field. `spec` describes those that are. */
  readFile?: (
    ref: ListRef,
    request: ImportRequest<RegisterImportOptions>,
    spec: ColumnSpec<string>,
  ) => Promise<{ file: FileTable<string>; rules?: RowRules }>;
  /** Sentences for the preview, on what saving these new and changed records would do beyond the list. */
  warn?: (ref: ListRef, changed: RegisterRecord[]) => Promise<string[]>;
}

export type Mask = (file: Attachment) => Attachment;

/** What `files` fields need of the documents feature, for one request. */
export interface FileHooks {
  /** Checks that the caller sees the chosen files, unless they are `attached` already, and keeps them for `citer`. */
  attach: (choices: FileChoice[], attached: Attachment[], citer: string) => Promise<Attachment[]>;
  /** Gives a function that withholds those of `files` which the caller may not see. */
  mask: (files: Attachment[]) => Promise<Mask>;
  link: (file: FileChoice) => Promise<string>;
}

/** What `readPresent` gives of a store. It must survive JSON. */
export interface PresentPart<Part = unknown> {
  /** Raise this when `of` changes. */
  version: number;
  of: (records: { recordsOf: <Defined extends Register>(register: Defined) => RecordOf<Defined>[] }) => Part;
}

/** Registers that share a partition, and a limit, at each practice. */
export interface RegisterStore {
  /** The first part of the partition keys. */
  partition: string;
  registers: readonly Register[];
  /** How many records a practice can have, not counting the trash. */
  limit: number;
  fullError: () => ApiError;
  sheets?: Record<string, SheetWording>;
  /** Needed if a register has a `records` field. */
  readRelated?: (table: Table, practiceId: string) => Promise<Related>;
  /** Needed if a register has a `files` field. Add it where the handlers are made, so that readers need no bucket. */
  files?: (context: PracticeContext) => FileHooks;
  /** The practice's time zone, for `isPast` days, the day of entry and past lists. By default, the firm's. */
  readTimeZone?: (table: Table, practiceId: string) => Promise<string>;
  /** The kind of notice that `addRecord` announces. */
  notice?: string;
  /** For screens that need less than all the records. */
  present?: PresentPart;
  /** Wraps the table for writing, as `trackTaskWrites` does. */
  trackWrites?: (table: Table, practiceId: string) => Table;
}

export interface StoreRef {
  table: Table;
  store: RegisterStore;
  practiceId: string;
}

export interface ListRef extends StoreRef {
  register: Register;
  /** The practice's files, as the caller may use them. */
  files?: FileHooks | undefined;
}

export interface ListEditor extends ListRef {
  author: Omit<Stamp, 'at'>;
}

export function registerNamed({ registers }: RegisterStore, name: string): Register {
  const register = registers.find((each) => each.name === name);
  if (!register) throw new RangeError('The store has no register of this name.');
  return register;
}

export async function readTimeZone({ table, store, practiceId }: StoreRef): Promise<string | undefined> {
  return store.readTimeZone?.(table, practiceId);
}

export async function readRelated({ table, store, practiceId }: StoreRef): Promise<Related> {
  return (await store.readRelated?.(table, practiceId)) ?? {};
}
