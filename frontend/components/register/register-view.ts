import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Attachment } from '../../../shared/api/attachments';
import type { Register, RegisterRecord, Related, Values } from '../../../shared/api/registers/definition';
import type { RouteKey } from '../../lib/request';
import type { Earlier } from '../use-recent';

type PathOf<Key, End extends string = 'as-of'> = Key extends `GET ${infer Path}/${End}` ? Path : never;

export interface FieldGroup {
  title?: string;
  fields: string[];
  /** Closed until someone opens it, or one of its fields has a value. */
  isFolded?: boolean;
}

export interface Aside {
  title: string;
  /** The word after these records' count, as in "2 retired". */
  countedAs: string;
  holds: (record: RegisterRecord) => boolean;
}

export interface FilesFieldProps {
  practiceId: string;
  label: string;
  files: Attachment[];
  onChange: (files: Attachment[]) => void;
  /** The form cannot be saved while a chosen file has not arrived. */
  onUploading: (isUploading: boolean) => void;
}

/** What the screen needs to know of a register, beyond its definition. */
export interface RegisterView {
  register: Register;
  /** The path of the register's API routes. */
  path: PathOf<RouteKey>;
  icon: LucideIcon;
  description: string;
  /** How to start, while the list is empty. */
  emptyHint: string;
  /** Hints by field. A function gets the form's current values. */
  hints?: Record<string, string | ((draft: Values) => string)>;
  /** The sections of a long form, which then has two columns. They must name every field. */
  groups?: FieldGroup[];
  /** For a text field, values to offer beside those that other records have. */
  suggestions?: Record<string, string[]>;
  /** Another page about these records, linked from the card's head. */
  link?: { label: string; path: string };
  /** What deleting a record does to other things. */
  deletionNote?: string;
  /** The records that are listed apart, each under the first heading that `holds` it. By default, the retired ones. */
  asides?: Aside[];
  /** Adds the older records to `related`, which a dialog needs. It must stay the same function. */
  loadRelated?: () => void;
  /** For a list that opens with its recent records. The others belong to its last aside, if it has any. */
  earlier?: Earlier;
  /** Replaces "earlier <noun>" in the label of the button that loads `earlier`. */
  earlierSubject?: string;
  /** A row's text, in place of the summary of all its fields. */
  summary?: (record: RegisterRecord) => ReactNode;
  /** More buttons for a row, when the list can be changed. */
  rowActions?: (record: RegisterRecord) => ReactNode;
  /** Stays in view above the form's buttons, and says what saving it will bring about. `record` is undefined for a new one. */
  formNote?: (draft: Values, record: RegisterRecord | undefined) => ReactNode;
  /** What the form for a new record starts with. */
  preset?: Values;
  /** Suggests values for a new record's fields from the others, until someone sets them. */
  guess?: (draft: Values) => Values;
  /** For a `records` field, buttons that choose several at once: the ids by each button's label. */
  shortcuts?: Record<string, Record<string, string[]>>;
  /** The control for `files` fields, which the documents feature has. */
  FilesField?: ComponentType<FilesFieldProps>;
  /** The practice's time zone, for `isPast` days and the day of entry. */
  timeZone?: string | undefined;
}

/** By register, a practice's records. */
export type RecordLists = Record<string, RegisterRecord[]>;

/** One register at one practice. Every part of the screen gets this. */
export interface ShownList extends RegisterView {
  params: { clientGroup: string; list: string };
  /** The records that its `reference` and `records` fields can name. */
  related: Related;
}

/** What a record's form, history and exports need. A register without a trash or an import can have these too. */
export interface EditedList extends Omit<ShownList, 'path' | 'icon' | 'description' | 'emptyHint'> {
  path: PathOf<RouteKey, 'history/export'>;
}
