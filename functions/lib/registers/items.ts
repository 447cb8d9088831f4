import type { Stamp } from '../../../shared/access/stamp';
import type { EditHistory } from '../spreadsheets/outdated-rows';
import type { Item, Key } from '../store/table';

/** Ties a `reference` field to a record. The field shows that record's name in any version after `version`. */
export interface Link {
  field: string;
  id: string;
  version: number;
}

/** One version of a record, with its fields beside these attributes. */
export interface RecordItem extends Item, EditHistory {
  [field: string]: unknown;
  practice: string;
  list: string;
  id: string;
  version: number;
  /** The record is in the trash. */
  isDeleted?: true;
  /** Who wrote this version. Absent if it is older than the keeping of history. */
  saved?: Stamp;
  isImported?: true;
  /** The revision that this version replaced, under which that one is archived. */
  previous?: string;
  addedAt?: string;
  /** The time of the record's first version that has `saved`. */
  historyFrom?: string;
  links?: Link[];
  /** The latest names that it had before, for files that still use them. */
  formerNames?: string[];
  /** The id of the request that added the record, so that a retry finds it. */
  requestId?: string;
}

/** The placeholder of a rename, or a tombstone from before the trash. Either keeps its id from being used. */
export interface ReservedId extends Item {
  practice: string;
  id: string;
  /** For a tombstone, a hash of the deleted record's name. */
  deletedName?: string;
  /** For a rename, the record that is getting this id's name, and its revision before the rename. */
  renaming?: { id: string; revision: string | undefined };
}

export type StoredItem = RecordItem | ReservedId;

export function isRecord(item: StoredItem | undefined): item is RecordItem {
  return item !== undefined && 'list' in item;
}

interface Partition {
  store: { partition: string };
  practiceId: string;
}

export function partitionOf({ store, practiceId }: Partition): string {
  return `${store.partition}#${practiceId}`;
}

export function recordKey(ref: Partition & { register: { name: string } }, id: string): Key {
  return { pk: partitionOf(ref), sk: `${ref.register.name}#${id}` };
}
