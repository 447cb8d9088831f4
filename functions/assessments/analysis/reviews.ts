import { entriesOf } from '../../../shared/assessments/inventory-gaps';
import type { NamedEntry, NewReview, Review, ReviewState } from '../../../shared/assessments/plan-routes';
import { truncate } from '../../../shared/text/typed-text';
import { ApiError } from '../../lib/errors';
import type { Table } from '../../lib/store/table';
import { readScope } from '../../scope/public';
import type { AuthorizedAssessment } from '../access';
import { readOverview } from '../read-overviews';
import { riskAnalysesOf } from '../risk-analyses';
import type { SummarizedAssessment } from '../summaries';
import { trackContents } from '../track-contents';
import { entryKey, listReviews, type ReviewItem, reviewKey } from './coverage';

/** Keeps a review of a whole inventory within one item. */
const NAME_CHARACTERS = 80;

/** A practice's last risk analysis, if its inventory has entries that neither it nor a review covers. */
export function analysisToReview(assessments: SummarizedAssessment[]): SummarizedAssessment | undefined {
  const [last] = riskAnalysesOf(assessments);
  return last && last.newEntryKeys.length > 0 ? last : undefined;
}

export async function readNewEntries(table: Table, analysis: SummarizedAssessment): Promise<NamedEntry[]> {
  const keys = new Set(analysis.newEntryKeys);
  return entriesOf(await readScope(table, analysis.clientGroup)).filter((entry) => keys.has(entryKey(entry)));
}

async function newEntriesOf({ table, record }: AuthorizedAssessment): Promise<NamedEntry[]> {
  const analysis = analysisToReview((await readOverview(table, record.practice)).assessments);
  return analysis?.id === record.id ? readNewEntries(table, analysis) : [];
}

export async function readReviewState(assessment: AuthorizedAssessment): Promise<ReviewState> {
  const { table, record } = assessment;
  const [newEntries, reviews] = await Promise.all([newEntriesOf(assessment), listReviews(table, record)]);
  return { newEntries, reviews };
}

/** It covers only the entries that it names, so one that was added meanwhile still needs a review. */
export async function recordReview(
  assessment: AuthorizedAssessment,
  id: string,
  { note, entryIds }: NewReview,
): Promise<Review> {
  const { table, record, audit, by } = assessment;
  const key = reviewKey(record, id);
  // In this order, so that a retry which finds nothing new finds the review that covered it.
  const newEntries = await newEntriesOf(assessment);
  const repeated = await table.get<ReviewItem>(key);
  const entries = newEntries
    .filter((entry) => entryIds.includes(entry.id))
    .map((entry) => ({ ...entry, name: truncate(entry.name, NAME_CHARACTERS) }));
  if (!repeated && entries.length === 0)
    throw new ApiError(409, 'nothing_to_review', 'None of these awaits a review. Someone may have just recorded one.');
  await audit.begin({ targets: [record.id, id] });
  const review: ReviewItem = { ...key, practice: record.practice, id, note, entries, by };
  return repeated ?? trackContents(table, record).getOrCreate(review);
}
