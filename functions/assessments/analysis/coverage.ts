import { entriesOf } from '../../../shared/assessments/inventory-gaps';
import type { Review } from '../../../shared/assessments/plan-routes';
import { officeDay } from '../../../shared/site/calendar';
import { compareText } from '../../../shared/text/format';
import { derivedId } from '../../lib/ids';
import type { Item, Key, Table } from '../../lib/store/table';
import { readListedIds } from '../../scope/public';
import type { AssessmentRecord } from '../records';
import { scopeOf } from '../signed-scope';

export type ReviewItem = Item & Review & { practice: string };

export function reviewKey(record: AssessmentRecord, id: string): Key {
  return { pk: `ASSESSMENT#${record.id}#reviews`, sk: id };
}

/** The newest first. */
export async function listReviews(table: Table, record: AssessmentRecord): Promise<Review[]> {
  const reviews = await table.list<ReviewItem>(reviewKey(record, '').pk);
  return reviews.sort((a, b) => compareText(b.by.at, a.by.at));
}

/** Stands for an entry in a summary. The dashboard reads every practice's, so it is shorter than the id. */
export function entryKey({ id }: { id: string }): string {
  return derivedId(id).slice(0, 10);
}

/** The scope of an analysis made elsewhere: the entries listed by its day, and before it was recorded here. */
export function readIdsListedBy(table: Table, record: AssessmentRecord, madeOn: string): Promise<string[]> {
  return readListedIds(table, record.practice, (at) => at <= record.assigned.at && officeDay(new Date(at)) <= madeOn);
}

async function readScopeIds(table: Table, record: AssessmentRecord): Promise<string[]> {
  if (record.earlier) return readIdsListedBy(table, record, record.earlier.madeOn);
  return entriesOf(await scopeOf(table, record)).map(({ id }) => id);
}

/** The keys of the entries that an analysis had in its scope, or has been reviewed for since. */
export async function readCoveredKeys(table: Table, record: AssessmentRecord): Promise<string[]> {
  const [ids, reviews] = await Promise.all([readScopeIds(table, record), listReviews(table, record)]);
  return [...ids.map((id) => ({ id })), ...reviews.flatMap(({ entries }) => entries)].map(entryKey);
}
