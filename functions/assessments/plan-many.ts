import type { Assignee } from '../../shared/access/assignee';
import { basisOf } from '../../shared/assessments/basis';
import { findingsOf } from '../../shared/assessments/findings';
import type { FindingChange, PlanOutcome } from '../../shared/assessments/plan-routes';
import { requireAssignee } from '../lib/access/assignees';
import { ApiError } from '../lib/errors';
import { groupBy } from '../lib/lists';
import { announce } from '../lib/store/notices';
import type { Item } from '../lib/store/table';
import { writeAll } from '../lib/store/write-rows';
import type { AuthorizedAssessment } from './access';
import { type ContentItem, listItems, newItem, toContents, withBasis } from './contents';
import { requirePlanEditable } from './plan-handover';
import { replan, requireNotFinalizing } from './replan';
import { type FindingItem, findingNotFound, holderOf, withDefaults, writeFinding } from './save-finding';

/** How many of the findings a notice names. It is mailed if the person still has any of them. */
const NOTICE_SUBJECTS = 10;

interface Write {
  id: string;
  seen: ContentItem<'finding'>;
  apply: (item: FindingItem) => FindingItem;
  /** The person who is given the finding. */
  newHolder: string | undefined;
}

/** Returns a function that checks one change against the assessment as it is now. */
async function prepare(assessment: AuthorizedAssessment): Promise<(change: FindingChange) => Promise<Write>> {
  const { table, record } = assessment;
  const items = await listItems(table, record.id);
  // A rollover marks every finding, so checking the latest mark is enough.
  const [marked = newItem(record, 'finding', '')] = items
    .filter(({ handover }) => handover)
    .sort((a, b) => (b.handover?.attempt ?? 0) - (a.handover?.attempt ?? 0));
  await requirePlanEditable(table, record, marked);
  const contents = await withBasis(table, record, toContents(record, items));
  const checksDone = basisOf(contents) !== undefined;
  const findings = new Map(findingsOf(contents).map((finding) => [finding.id, finding]));
  const stored = new Map(items.map((item) => [item.sk, item as ContentItem<'finding'>]));
  const people = new Map<string, Promise<Assignee>>();
  function personOf(sub: string): Promise<Assignee> {
    const person = people.get(sub) ?? requireAssignee(table, record.practice, sub);
    people.set(sub, person);
    return person;
  }
  return async ({ findingId: id, ...change }) => {
    const source = findings.get(id);
    if (!source) throw findingNotFound();
    const empty = newItem(record, 'finding', id);
    const seen = stored.get(empty.sk) ?? empty;
    const newHolder = change.assignee && change.assignee !== holderOf(seen) ? change.assignee : undefined;
    const chosen = newHolder ? await personOf(newHolder) : source.assignee;
    const apply = (item: FindingItem): FindingItem =>
      replan(assessment, { seen, source, change, chosen, checksDone }, item);
    apply(withDefaults(seen, id));
    return { id, seen, apply, newHolder };
  };
}

/** Queues one mail for each person, however many findings they gain. */
async function announceToPeople(
  { table, record, caller }: AuthorizedAssessment,
  writes: Write[],
): Promise<Map<string, Item['announced']>> {
  const announced = new Map<string, Item['announced']>();
  for (const [sub, gained] of groupBy(writes, ({ newHolder = '' }) => newHolder)) {
    const subjects = gained.slice(0, NOTICE_SUBJECTS).map(({ seen }) => seen);
    if (!sub || sub === caller.sub || !subjects[0]) continue;
    const notice = { kind: 'work-given', practice: record.practice, sub };
    announced.set(sub, (await announce(table, { ...subjects[0], announced: {} }, notice, { subjects })).announced);
  }
  return announced;
}

/** A finding that is refused holds up no other. If the table fails the request does, and a retry finishes the work. */
export async function planMany(assessment: AuthorizedAssessment, changes: FindingChange[]): Promise<PlanOutcome> {
  requireNotFinalizing(assessment);
  const check = await prepare(assessment);
  const outcome: PlanOutcome = { savedIds: [], failed: [] };
  function refuse(findingId: string, error: unknown): void {
    if (!(error instanceof ApiError) || error.status >= 500) throw error;
    outcome.failed.push({ findingId, error: error.message, code: error.code });
  }
  const writes: Write[] = [];
  for (const change of changes)
    await check(change).then(
      (write) => writes.push(write),
      (error: unknown) => refuse(change.findingId, error),
    );
  await assessment.audit.begin({ targets: [assessment.record.id] });
  const announced = await announceToPeople(assessment, writes);
  await writeAll(writes, ({ id, seen, apply, newHolder = '' }) =>
    writeFinding(assessment, id, seen, apply, announced.get(newHolder)).then(
      () => outcome.savedIds.push(id),
      (error: unknown) => refuse(id, error),
    ),
  );
  return outcome;
}
