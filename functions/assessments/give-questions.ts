import type { QuestionGift } from '../../shared/assessments/answer-routes';
import type { GivenQuestion } from '../../shared/assessments/schemas';
import { requireAssignee } from '../lib/access/assignees';
import { ApiError } from '../lib/errors';
import { announce } from '../lib/store/notices';
import { writeAll } from '../lib/store/write-rows';
import type { AuthorizedAssessment } from './access';
import { type ContentItem, listItemsOfKind, newItem, updateItem } from './contents';
import { listQuestionIds } from './question-copy';
import { requireUnsigned } from './records';
import { trackContents } from './track-contents';

/** How many of the questions a notice names. It is mailed if the person still has any of them. */
const NOTICE_SUBJECTS = 10;

type GivenItem = ContentItem<'given'>;

function holderOf({ part }: GivenItem): string | null {
  return part?.assignee.sub ?? null;
}

/** Each question has an item of its own for this, so that people who give different questions never conflict. */
export async function giveQuestions(
  { table, record, audit, caller }: AuthorizedAssessment,
  { categoryIds, assignee: sub, base = {} }: QuestionGift,
): Promise<GivenQuestion[]> {
  requireUnsigned(record);
  const [questionIds, stored, assignee] = await Promise.all([
    listQuestionIds(table, record),
    listItemsOfKind(table, record.id, 'given'),
    sub === null ? undefined : requireAssignee(table, record.practice, sub),
  ]);
  const asked = new Set(questionIds);
  if (!categoryIds.every((categoryId) => asked.has(categoryId)))
    throw new ApiError(404, 'question_not_found', 'This assessment has no such question.');

  function needsChange(categoryId: string, item: GivenItem): boolean {
    const holder = holderOf(item);
    if (holder === sub) return false;
    if (base[categoryId] === undefined || base[categoryId] === holder) return true;
    throw new ApiError(409, 'edited_meanwhile', 'Someone else has just changed who has this. Look, and try again.');
  }
  const byKey = new Map(stored.map((item) => [item.sk, item]));
  const changes = [...new Set(categoryIds)].flatMap((categoryId) => {
    const empty = newItem(record, 'given', categoryId);
    const seen = byKey.get(empty.sk) ?? empty;
    return needsChange(categoryId, seen) ? [{ categoryId, seen }] : [];
  });
  await audit.begin({ targets: sub ? [record.id, sub] : [record.id] });

  const subjects = changes.slice(0, NOTICE_SUBJECTS).map(({ seen }) => seen);
  const notice = sub && sub !== caller.sub && { kind: 'work-given', practice: record.practice, sub };
  const announced =
    notice && subjects[0] ? (await announce(table, subjects[0], notice, { subjects })).announced : undefined;
  await writeAll(changes, async ({ categoryId, seen }) => {
    const give = (item: GivenItem): GivenItem =>
      needsChange(categoryId, item) ? { ...item, announced, part: assignee && { categoryId, assignee } } : item;
    byKey.set(seen.sk, await updateItem(trackContents(table, record), seen, give));
  });
  return [...byKey.values()].flatMap(({ part }) => part ?? []);
}
