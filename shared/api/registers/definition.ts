import type { Attachment, FileChoice } from '../attachments';

// A register is a practice's list of typed records. Its definition drives the API, the spreadsheets and the screen.

export const YES_NO_LABELS = { yes: 'Yes', no: 'No', unknown: 'Don’t know' };
export type YesNo = keyof typeof YES_NO_LABELS;

type FieldKind =
  | { kind: 'text' | 'notes'; maxLength: number }
  /** With `isPast`, a day that has not come at the practice is refused. */
  | { kind: 'day'; firstYear?: number; isPast?: boolean }
  /** `summaryOfNo` is the text that a record's summary shows for a harmless No. */
  | { kind: 'yesNo'; summaryOfNo?: string }
  | { kind: 'choice'; options: Record<string, string> }
  | { kind: 'number' }
  /** The name of a record in the store's list `to`, which follows a rename, or any other text. */
  | { kind: 'reference'; to: string; maxLength: number }
  /**
   * The ids of up to `max` records in the related list `to`, which may be another feature's. `allLabel` names the whole
   * list. `noneId` is a choice in that list which says that there are none, so the form never ticks it beside another.
   */
  | { kind: 'records'; to: string; max: number; allLabel?: string; noneId?: string }
  /** Versions of the practice's files. A spreadsheet names them, and cannot attach one. */
  | { kind: 'files' };

export type Field = FieldKind & {
  /** The heading of its column. */
  label: string;
  /** Its name in the form and in messages, if that differs. */
  formLabel?: string;
  /** Goes before the value in a record's summary, where the value alone would be unclear. */
  summaryLabel?: string;
  isRequired?: boolean;
  /** A line of text that holds a sentence, and takes the form's whole width. */
  isWide?: boolean;
  /** Shown in place of an empty value, where that is worth saying. */
  emptyLabel?: string;
  /** Whether it means anything for this record. If not, screens leave it out, and its value stays stored. */
  appliesTo?: (values: Values) => boolean;
};

export type Value = string | number | null | string[] | FileChoice[];
export type Values = Record<string, Value | undefined>;

export interface Concern {
  label: string;
  tone: 'bad' | 'warn';
}

export interface FieldProblem {
  field: string;
  message: string;
}

export interface Register {
  /** The register's name in addresses and keys, in the plural. */
  name: string;
  title: string;
  noun: string;
  /** In the order of the form. No field can be named like an attribute of `RecordItem`. */
  fields: Record<string, Field>;
  /** The field that names a record, and then those that tell records of one name apart. */
  identity: readonly [string, ...string[]];
  /** The one of `identity` that stays with a thing wherever it goes, such as a serial number. */
  serialField?: string;
  /** Whether two records can have the same `identity`, as two people can. */
  allowsNamesakes?: boolean;
  /**
   * The fields that it was first released with. They stay the first columns of an export and the columns of a table.
   * A PUT that leaves out any other field keeps it, since an older script cannot know of it.
   */
  firstFields?: readonly string[];
  /** For records of events: the day when each was entered is shown and exported beside its own dates. */
  showsDayEntered?: boolean;
  /** What other lists call a record whose name they must not hold. An export has it as a column. */
  referenceOf?: (record: { id: string }) => string;
  /** Whether a record is out of use on the given day. It is then listed apart. */
  isRetired?: (values: Values, day: string) => boolean;
  /** Completes a change with what follows from it. */
  followChange?: (values: Values, before: Values, today: string) => Values;
  /** What is wrong with a record beyond its fields' kinds, such as two dates in the wrong order. */
  findProblems?: (values: Values) => FieldProblem[];
  /** The labels of columns that its own importer reads besides the fields, such as a first name. */
  importColumns?: Record<string, string>;
  /** What needs attention on the given day. */
  concerns?: (values: Values, day: string) => Concern[];
}

type RecordMeta = { id: string; version: number; addedAt?: string };
export type RegisterRecord = RecordMeta & Values;

type ValueOf<Each> = Each extends { kind: 'yesNo' }
  ? YesNo
  : Each extends { kind: 'number' }
    ? number | null
    : Each extends { kind: 'records' }
      ? string[]
      : Each extends { kind: 'files' }
        ? Attachment[]
        : string;

export type RecordOf<Defined extends Register> = RecordMeta & {
  -readonly [Name in keyof Defined['fields']]: ValueOf<Defined['fields'][Name]>;
};

interface RelatedRecord {
  id: string;
  name: string;
  /** Why a record that changes from `before` to `values` cannot name this one. */
  refusal?: (values: Values, before: Values) => string | undefined;
}

/** By list, the records that a `records` field can hold. */
export type Related = Record<string, RelatedRecord[]>;
