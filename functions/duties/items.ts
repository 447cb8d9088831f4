import type { Assignee } from '../../shared/access/assignee';
import type { Entry, Schedule } from '../../shared/duties/schemas';
import type { Item, Key, Table } from '../lib/store/table';
import { findBuiltIn } from './built-in';

// A duty is one item, which names its entries by id. An entry is written first and counts once the duty names it, so
// one conditional write decides between two completions, or between a completion and a change of schedule.

export interface PeriodRecord {
  /** The oldest first. */
  entryIds: string[];
  movedTo?: string;
  done?: { entryId: string; on: string };
}

export interface DutyItem extends Item {
  practice: string;
  id: string;
  /** Set only for a duty that the practice added. */
  wording?: { title: string; instructions: string };
  /** Only ever appended to, since a period's id holds its schedule's position. */
  schedules: Schedule[];
  /** The interview's answer as last taken into account. */
  answer?: string;
  /** By period id. A period about which nothing was recorded has none. */
  records: Record<string, PeriodRecord>;
  assignee?: Assignee;
}

/** The first schedule of each built-in duty, so that neither time nor an edit of the content changes it. */
export interface StartItem extends Item {
  practice: string;
  schedules: Record<string, Schedule>;
}

export type EntryItem = Item & Entry & { practice: string };

export function dutyPartition(practiceId: string): string {
  return `DUTIES#${practiceId}`;
}

export function dutyKey(practiceId: string, id: string): Key {
  return { pk: dutyPartition(practiceId), sk: `duty#${id}` };
}

export function startKey(practiceId: string): Key {
  return { pk: dutyPartition(practiceId), sk: 'start' };
}

export function entryPartition(practiceId: string): string {
  return `DUTIES#${practiceId}#entries`;
}

/** A period's id begins with its day, so one query reads a year's entries. */
export function entryKey({ practice, id }: DutyItem, periodId: string, entryId: string): Key {
  return { pk: entryPartition(practice), sk: `${periodId}#${id}#${entryId}` };
}

export function titleOf({ id, wording }: DutyItem): string {
  return wording?.title ?? findBuiltIn(id)?.title ?? id;
}

/** For the audit trail. Empty if there is no such duty. */
export async function nameDuty(table: Table, practiceId: string, id: string): Promise<{ id: string; name: string }[]> {
  const name = findBuiltIn(id)?.title ?? (await table.get<DutyItem>(dutyKey(practiceId, id)))?.wording?.title;
  return name ? [{ id, name }] : [];
}
