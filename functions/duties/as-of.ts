import type { Entry, Period, Schedule } from '../../shared/duties/schemas';
import { addMonths } from '../../shared/site/calendar';
import type { Cutoff } from '../lib/cutoff';
import type { Table } from '../lib/store/table';
import { builtInDuties } from './built-in';
import { type DutyItem, type EntryItem, entryKey, type PeriodRecord } from './items';
import { canMatterOn, entryKeysOf, readEntriesAround } from './past-entries';
import { periodsOf, standingOf } from './periods';
import { findDuty, readPlan } from './plan';

export type Completion = Extract<Entry, { kind: 'done' }>;

export interface DutyAsOf {
  id: string;
  title: string;
  /** Absent if the practice did not have the duty yet. */
  schedule?: Schedule;
  /** Those that had been due or done in the twelve months up to the day, and the last one done if that is older. */
  periods: (Period & { completion?: Completion })[];
  /** The due date that had been missed, with nothing done since. */
  overdueSince?: string;
  /** Completions that were entered after the cutoff, and earlier ones that were undone after it. */
  since: { completion: Completion; undone?: Extract<Entry, { kind: 'undone' }> }[];
}

function replay(record: PeriodRecord, entry: Entry): PeriodRecord {
  if (entry.kind === 'moved') return { ...record, movedTo: entry.to };
  return { ...record, done: entry.kind === 'done' ? { entryId: entry.id, on: entry.doneOn } : undefined };
}

function changesIn(entries: Entry[], day: string): DutyAsOf['since'] {
  return entries.flatMap((completion) => {
    if (completion.kind !== 'done') return [];
    const undone = entries.filter((each) => each.kind === 'undone').find((each) => each.completionId === completion.id);
    const isChange = completion.enteredOn > day ? !undone : undone && undone.enteredOn > day;
    return isChange ? { completion, undone } : [];
  });
}

async function dutyAsOf(
  table: Table,
  duty: DutyItem,
  read: Map<string, Entry>,
  { day, timeZone }: Cutoff,
): Promise<Omit<DutyAsOf, 'title'>> {
  const entriesOf = (periodId: string): Entry[] => entryKeysOf(duty, periodId).flatMap((key) => read.get(key) ?? []);
  const records: DutyItem['records'] = {};
  for (const [periodId, record] of Object.entries(duty.records).filter(([id]) => canMatterOn(id, day))) {
    const entries = entriesOf(periodId);
    if (entries.length === 0) records[periodId] = record;
    for (const entry of entries.filter(({ enteredOn }) => enteredOn <= day))
      records[periodId] = replay(records[periodId] ?? { entryIds: [] }, entry);
  }
  async function withCompletion(period: Period): Promise<DutyAsOf['periods'][number]> {
    const entryId = records[period.id]?.done?.entryId;
    const key = entryId ? entryKey(duty, period.id, entryId) : undefined;
    const entry = key && (read.get(key.sk) ?? (await table.get<EntryItem>(key)));
    return { ...period, completion: entry?.kind === 'done' ? entry : undefined };
  }
  const then = { schedules: duty.schedules.filter(({ from }) => from <= day), records };
  const all = periodsOf(then, { timeZone, today: day });
  const past = all.filter(({ dueDate, doneOn }) => doneOn ?? dueDate < day);
  const [lastDone, yearBefore] = [past.findLast(({ doneOn }) => doneOn), addMonths(day, -12)];
  const shown = past.filter((each) => (each.doneOn ?? each.dueDate) >= yearBefore || each === lastDone);
  return {
    id: duty.id,
    schedule: then.schedules.at(-1),
    periods: await Promise.all(shown.map(withCompletion)),
    overdueSince: standingOf(then, all).pending.find(({ status }) => status === 'missed')?.dueDate,
    since: Object.keys(duty.records).flatMap((periodId) => changesIn(entriesOf(periodId), day)),
  };
}

/** The built-in duties that are ticked off by hand, by what had been entered at the cutoff. */
export async function readDutiesAsOf(table: Table, practiceId: string, cutoff: Cutoff): Promise<DutyAsOf[]> {
  // The duties are read first: an entry is written before its duty names it.
  const plan = await readPlan(table, practiceId);
  const read = await readEntriesAround(table, plan, cutoff.day);
  const duties = builtInDuties.flatMap(({ id, title }) => {
    const duty = findDuty(plan, id);
    return duty ? { duty, title } : [];
  });
  return Promise.all(
    duties.map(async ({ duty, title }) => ({ ...(await dutyAsOf(table, duty, read, cutoff)), title })),
  );
}
