import { ACTIVITY } from '../lib/audit/activity';
import { derivedId } from '../lib/ids';
import { writeState } from '../lib/store/summaries';
import { type AuthorizedAssessment, isLimitedToOwn, isReviewer } from './access';
import { readFactSummaries } from './analysis/fact-summary';
import { isContinued, toOwnAssessment } from './own-work';
import { assessmentNotFound } from './records';
import { getCache, summaryVersion, withSummary } from './summaries';

/** A value that differs once the assessment may read otherwise for the caller. It reads none of the contents. */
export async function readState(assessment: AuthorizedAssessment): Promise<string> {
  const { table, record, practice, caller } = assessment;
  const [cache, factsOf, activity] = await Promise.all([
    getCache(table, record),
    readFactSummaries(table, [practice.id]),
    // Other changes at the practice can show too, as when an attached file is restricted.
    table.get({ pk: ACTIVITY, sk: practice.id }),
  ]);
  if (isLimitedToOwn(assessment)) {
    const summarized = await withSummary(table, record, cache, factsOf);
    const share = summarized.shares.find(({ assignee }) => assignee.sub === caller.sub);
    if (!toOwnAssessment(summarized, share) || (await isContinued(assessment))) throw assessmentNotFound();
  }
  return derivedId(
    [record.revision, await writeState(table, cache), await summaryVersion(factsOf, record)],
    [activity?.revision, practice.name, practice.isArchived, isReviewer(assessment), isLimitedToOwn(assessment)],
  );
}
