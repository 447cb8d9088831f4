import { yearOf } from '../../shared/duties/intervals';
import type { PeriodHistory } from '../../shared/duties/schemas';
import { soonestFirst } from '../../shared/site/calendar';
import { attachmentLink, fileReader, restrictedMask } from '../documents/public';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import type { Platform } from '../lib/platform';
import type { Table } from '../lib/store/table';
import { type DutyItem, dutyKey, type EntryItem, entryKey, entryPartition } from './items';
import { periodsOf } from './periods';
import { type DutyCall, readVisible, requireDuty } from './visible';

/** The periods that are due in a year, by default the practice's present one, with their entries. */
export async function listPeriods(table: Table, call: PracticeContext, chosenYear?: string): Promise<PeriodHistory[]> {
  const { plan, duties, linked } = await readVisible(table, call);
  const year = chosenYear ?? String(yearOf(plan.today));
  const isInYear = ({ dueDate }: { dueDate: string }): boolean => dueDate.startsWith(year);
  const periods = duties.flatMap((duty) =>
    periodsOf(duty, plan, `${year}-12-31`)
      .filter(isInYear)
      .map((period) => {
        const ids = duty.records[period.id]?.entryIds ?? [];
        return { ...period, dutyId: duty.id, keys: ids.map((id) => entryKey(duty, period.id, id).sk) };
      }),
  );
  // A period that was moved across New Year has its entries under the other year.
  const prefixes = new Set(periods.flatMap(({ keys }) => keys.map((key) => key.slice(0, 4))));
  const lists = [...prefixes].map((prefix) => table.list<EntryItem>(entryPartition(plan.practiceId), prefix));
  const stored = (await Promise.all(lists)).flat();
  const files = stored.flatMap((entry) => (entry.kind === 'done' ? entry.files : []));
  const mask = await restrictedMask(table, plan.practiceId, fileReader(call, 'duties.read'), files);
  const entries = new Map(
    stored.map((entry) => [entry.sk, entry.kind === 'done' ? { ...entry, files: entry.files.map(mask) } : entry]),
  );
  return [
    ...periods.map(({ keys, ...period }) => ({ ...period, entries: keys.flatMap((key) => entries.get(key) ?? []) })),
    ...linked.map(({ builtIn, period }) => ({ ...period, dutyId: builtIn.id, entries: [] })).filter(isInYear),
  ].sort(soonestFirst);
}

export async function downloadProof(
  platform: Platform,
  call: DutyCall,
  { periodId, versionId }: { periodId: string; versionId: string },
): Promise<{ url: string }> {
  const { table } = platform;
  const duty = requireDuty(await table.get<DutyItem>(dutyKey(call.practice.id, call.params.id)), call.caller);
  const ids = duty.records[periodId]?.entryIds ?? [];
  const entries = await Promise.all(ids.map((id) => table.get<EntryItem>(entryKey(duty, periodId, id))));
  const files = entries.flatMap((entry) => (entry?.kind === 'done' ? entry.files : []));
  const file = files.find((each) => each.versionId === versionId);
  if (!file) throw new ApiError(404, 'file_not_found', 'That file is no proof of this duty.');
  call.audit.about({ targets: [duty.id, versionId] });
  return { url: await attachmentLink(platform, { ...call, caller: fileReader(call, 'duties.read') }, file) };
}
