import type { Answer } from '../../shared/assessments/schemas';
import { cancelPendingWrites, listWrite } from '../lib/store/summaries';
import type { Item, Table } from '../lib/store/table';
import { keepingFindings } from './history';
import { type OverviewCache, withNewSummary } from './overview';
import { type AssessmentRecord, modifyAssessment, overviewKey } from './records';
import { type AssessmentCache, emptyCache } from './summaries';
import { type StoredSummary, withAnswer } from './summarize';

type Written = Item & { part?: Answer };

/** The summary after a write, or undefined if it must be recomputed. Most writes are answers and comments. */
function summaryAfter(summary: StoredSummary, seen: Written | undefined, item: Written): StoredSummary | undefined {
  if (item.sk.startsWith('comment#')) return summary;
  const { part: answer } = item;
  if (!item.sk.startsWith('answer#') || !answer) return undefined;
  const isOnlyNoted = (['answer', 'value', 'confirmed'] as const).every((name) => seen?.part?.[name] === answer[name]);
  return isOnlyNoted ? summary : withAnswer(summary, answer);
}

/**
 * The table through which an assessment's contents are written. Each write updates or drops its summary and the
 * practice's overview, and is refused once the assessment is withdrawn.
 */
export function trackContents(table: Table, record: AssessmentRecord): Table {
  return keepingFindings(table, record).withWriteHook(async (change, write) => {
    const [own, overview] = await Promise.all([
      listWrite<AssessmentCache>(table, emptyCache(record), change),
      listWrite<OverviewCache>(table, overviewKey(record.practice), change),
    ]);
    // Giving the record a new revision makes a withdrawal in progress retry, and so notice this write.
    if (own.before?.mayBeWithdrawn && change.item.pk !== record.pk)
      await modifyAssessment(table, record, (latest) => ({ ...latest }));
    // A write that throws stays listed, since it may still land.
    const result = await write();
    const summary = result && own.summary ? summaryAfter(own.summary, change.seen, change.item) : undefined;
    const isOfSameFacts = overview.before?.version === own.before?.version;
    await Promise.all([
      own.unlist(summary),
      overview.unlist(
        summary && overview.summary && isOfSameFacts ? withNewSummary(overview.summary, record.id, summary) : undefined,
      ),
    ]);
    return result;
  });
}

/** For a withdrawal: no tracked write can land after this without first changing the assessment's record. */
export async function stopWrites(table: Table, record: AssessmentRecord): Promise<void> {
  const empty = emptyCache(record);
  const cache = await table.modify<AssessmentCache>(empty, (latest = empty) => ({ ...latest, mayBeWithdrawn: true }));
  await cancelPendingWrites(table, cache);
}
