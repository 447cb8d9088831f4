import type { RecordOf, Register, RegisterRecord, Values } from '../../../shared/api/registers/definition';
import { asText, nameOf, pickValues } from '../../../shared/api/registers/values';
import { compareNames } from '../../../shared/text/file-names';
import { isRecord, type Link, partitionOf, type RecordItem, recordKey, type StoredItem } from './items';
import { registerNamed, type RegisterStore, type StoreRef } from './store';

/** A practice's records in all the registers of a store, as they were at one moment. */
export class RecordSet {
  /** Every record, with those in the trash. */
  readonly all: RecordItem[];
  private readonly byKey: Map<string, StoredItem>;

  constructor(
    private readonly store: RegisterStore,
    readonly items: StoredItem[],
  ) {
    this.all = items.filter(isRecord);
    this.byKey = new Map(items.map((item) => [item.sk, item]));
  }

  /** How many records count toward the store's limit. */
  get size(): number {
    return this.all.filter(({ isDeleted }) => !isDeleted).length;
  }

  itemAt(list: string, id: string): StoredItem | undefined {
    return this.byKey.get(`${list}#${id}`);
  }

  find(list: string, id: string): RecordItem | undefined {
    const item = this.itemAt(list, id);
    return isRecord(item) ? item : undefined;
  }

  listed(list: string): RecordItem[] {
    return this.all.filter((item) => item.list === list && !item.isDeleted);
  }

  trashed(list: string): RecordItem[] {
    return this.all.filter((item) => item.list === list && item.isDeleted);
  }

  targetOf(item: RecordItem, link: Link): RecordItem | undefined {
    const field = registerNamed(this.store, item.list).fields[link.field];
    return field?.kind === 'reference' ? this.find(field.to, link.id) : undefined;
  }

  nameOf(item: RecordItem): string {
    return nameOf(registerNamed(this.store, item.list), item as Values);
  }

  /** An item's fields as people see them, with each reference under its record's name. */
  valuesOf(item: RecordItem): Values {
    const values = pickValues(registerNamed(this.store, item.list), item);
    for (const link of item.links ?? []) {
      const target = this.targetOf(item, link);
      if (target && target.version > link.version) values[link.field] = this.nameOf(target);
    }
    return values;
  }

  toRecord(item: RecordItem): RegisterRecord {
    const { id, version, addedAt } = item;
    return { ...this.valuesOf(item), id, version, ...(addedAt && { addedAt }) };
  }

  /** A register's records, without the trash, sorted by name. */
  recordsOf<Defined extends Register>({ name, identity }: Defined): RecordOf<Defined>[] {
    const byIdentity = (a: Values, b: Values): number =>
      identity.reduce((order, field) => order || compareNames(asText(a[field]), asText(b[field])), 0);
    const records = this.listed(name).map((item) => this.toRecord(item));
    return records.sort(byIdentity) as RecordOf<Defined>[];
  }
}

/** Some records of a register without references, with any that are in the trash. */
export async function readSomeRecords(ref: StoreRef, register: Register, ids: string[]): Promise<RecordSet> {
  const sortKeys = ids.map((id) => recordKey({ ...ref, register }, id).sk);
  return new RecordSet(ref.store, await ref.table.getMany<StoredItem>(partitionOf(ref), sortKeys));
}

/** All records, with the trash, in one query. History is in another partition. */
export async function readRecords(ref: StoreRef): Promise<RecordSet> {
  return new RecordSet(ref.store, await ref.table.list<StoredItem>(partitionOf(ref)));
}

/** One record of a register without references. Undefined if it is in the trash. */
export async function readRecord<Defined extends Register>(
  ref: StoreRef,
  register: Defined,
  id: string,
): Promise<RecordOf<Defined> | undefined> {
  const item = await ref.table.get<StoredItem>(recordKey({ ...ref, register }, id));
  return new RecordSet(ref.store, item ? [item] : []).recordsOf(register)[0];
}
