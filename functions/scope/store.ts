import { trackFactWrites } from '../lib/store/fact-writes';
import { limits } from '../../shared/api/limits';
import { locations, scopeRegisters, systems, vendors } from '../../shared/scope/registers';
import type { Scope } from '../../shared/scope/schemas';
import { formatNumber } from '../../shared/text/format';
import { ApiError } from '../lib/errors';
import { readPresent } from '../lib/registers/present';
import type { RegisterStore } from '../lib/registers/store';
import type { Item, Table } from '../lib/store/table';
import { trackTaskWrites } from '../lib/tasks/figures';

const FULL = `A practice can list at most ${formatNumber(limits.scopeEntries)} locations, systems and vendors in all. List alike devices as one system.`;

export const scopeStore = {
  partition: 'SCOPE',
  registers: scopeRegisters,
  limit: limits.scopeEntries,
  fullError: () => new ApiError(409, 'scope_full', FULL),
  present: {
    version: 1,
    of: (records): Scope => ({
      locations: records.recordsOf(locations),
      systems: records.recordsOf(systems),
      vendors: records.recordsOf(vendors),
    }),
  },
  // The dashboard counts the agreements that are missing or ending.
  trackWrites: (table, practiceId) =>
    trackTaskWrites(
      trackFactWrites(table, practiceId),
      practiceId,
      (item: Item & { list?: string }) => item.list === vendors.name,
    ),
} satisfies RegisterStore;

export function readScope(table: Table, practiceId: string): Promise<Scope> {
  return readPresent({ table, store: scopeStore, practiceId });
}
