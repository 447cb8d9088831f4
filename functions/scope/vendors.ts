import type { Stamp } from '../../shared/access/stamp';
import { vendors } from '../../shared/scope/registers';
import type { Vendor } from '../../shared/scope/schemas';
import { ApiError } from '../lib/errors';
import { changeRecord } from '../lib/registers/edit-records';
import { readRecord, readRecords, readSomeRecords } from '../lib/registers/record-set';
import type { Table } from '../lib/store/table';
import { scopeStore } from './store';

/** Undefined for a vendor in the trash. */
export function findVendor(table: Table, practiceId: string, id: string): Promise<Vendor | undefined> {
  return readRecord({ table, store: scopeStore, practiceId }, vendors, id);
}

/** These vendors, in the trash or not, in the order of `ids`. */
export async function findVendors(table: Table, practiceId: string, ids: string[]): Promise<Vendor[]> {
  const records = await readSomeRecords({ table, store: scopeStore, practiceId }, vendors, ids);
  return ids.flatMap((id) => records.find(vendors.name, id) ?? []).map((item) => records.toRecord(item) as Vendor);
}

export async function readVendors(table: Table, practiceId: string): Promise<{ listed: Vendor[]; trashed: Vendor[] }> {
  const records = await readRecords({ table, store: scopeStore, practiceId });
  const trashed = records.trashed(vendors.name).map((item) => records.toRecord(item) as Vendor);
  return { listed: records.recordsOf(vendors), trashed };
}

/** Saves a vendor with a step in its history. False if it has been changed or deleted since it was read. */
export async function trySaveVendor(table: Table, practiceId: string, vendor: Vendor, author: Stamp): Promise<boolean> {
  try {
    await changeRecord({ table, store: scopeStore, register: vendors, practiceId, author }, vendor.id, vendor);
    return true;
  } catch (error) {
    if (error instanceof ApiError && ['edited_meanwhile', 'entry_not_found'].includes(error.code)) return false;
    throw error;
  }
}
