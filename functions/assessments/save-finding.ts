import { risksOf } from '../../shared/assessments/risks';
import { type Finding, findingsOf, findingWith, opensFinding } from '../../shared/assessments/findings';
import type { FindingRecord } from '../../shared/assessments/schemas';
import { ApiError } from '../lib/errors';
import { announce } from '../lib/store/notices';
import type { Item } from '../lib/store/table';
import type { AuthorizedAssessment } from './access';
import { needsBasis } from './analysis/basis';
import type { AttachmentChange } from './attachment-change';
import { type ContentItem, type FilledItem, getItem, readContents, updateItem } from './contents';
import { findQuestion } from './question-copy';
import { trackContents } from './track-contents';

export type FindingItem = FilledItem<'finding'>;

export function withDefaults(item: ContentItem<'finding'>, id: string): FindingItem {
  return item.part ? (item as FindingItem) : { ...item, part: { id, version: 0, isOwn: false, carried: false } };
}

export function findingNotFound(): ApiError {
  return new ApiError(
    404,
    'finding_not_found',
    'There is no such finding. Its answer or the inventory may have changed.',
  );
}

/**
 * A finding's item and what it comes from. Any line of the register is found, whether or not it needs action. A question
 * leads to the line that has its gap, so the `id` returned can be another.
 */
export async function requireFinding(
  { table, record }: AuthorizedAssessment,
  id: string,
): Promise<{ id: string; item: ContentItem<'finding'> } & Pick<Finding, 'question' | 'risk'>> {
  const [item, question, answer] = await Promise.all([
    getItem(table, record, 'finding', id),
    findQuestion(table, record, id),
    getItem(table, record, 'answer', id),
  ]);
  if (record.ownFindingIds.includes(id) && item.part) return { id, item };
  const standsAlone = Boolean(item.part?.plan ?? item.part?.rating) || !needsBasis([{ categoryId: id }]);
  if (question && standsAlone && opensFinding(answer.part, item.part)) return { id, item, question };
  // Only a finding that can follow from the records needs the whole assessment.
  const contents = await readContents(table, record);
  const found = findingWith(id, findingsOf(contents));
  if (found && found.id !== id)
    return { id: found.id, item: await getItem(table, record, 'finding', found.id), risk: found.risk };
  const risk = found?.risk ?? risksOf(contents).find((each) => each.id === id);
  if (!found && !risk) throw findingNotFound();
  return { id, item, question: found?.question, risk };
}

/** `earlier` without its stamp, and with each field that `change` sets. */
export function applyChange<Fields extends object>(earlier: Fields, change: Partial<Fields>): Fields {
  const names = Object.keys(earlier).filter((name) => name !== 'by') as (keyof Fields)[];
  return Object.fromEntries(
    names.map((name) => [name, change[name] === undefined ? earlier[name] : change[name]]),
  ) as Fields;
}

export function holderOf({ part }: ContentItem<'finding'>): string | undefined {
  return part?.plan?.assignee?.sub;
}

/** Writes a change as the finding's next version. `announced` goes with it if the task changes hands. */
export async function writeFinding(
  { table, record }: AuthorizedAssessment,
  id: string,
  seen: ContentItem<'finding'>,
  change: (item: FindingItem) => FindingItem,
  announced?: Item['announced'],
): Promise<FindingRecord> {
  const apply = (item: ContentItem<'finding'>): ContentItem<'finding'> => {
    const earlier = withDefaults(item, id);
    const next = change(earlier);
    if (next === earlier) return item;
    const part = { ...next.part, version: earlier.part.version + 1 };
    return { ...next, part, ...(holderOf(next) !== holderOf(earlier) && { announced }) };
  };
  return withDefaults(await updateItem(trackContents(table, record), seen, apply), id).part;
}

/** Audits and writes a change, and mails whoever it gives the task to. */
export async function saveFinding(
  assessment: AuthorizedAssessment,
  id: string,
  seen: ContentItem<'finding'>,
  change: (item: FindingItem) => FindingItem,
  proof?: AttachmentChange,
): Promise<FindingRecord> {
  const { table, record, audit, caller } = assessment;
  const sub = holderOf(change(withDefaults(seen, id)));
  await audit.begin({ targets: [record.id, id] });
  const notice = sub &&
    sub !== holderOf(seen) &&
    sub !== caller.sub && { kind: 'work-given', practice: record.practice, sub };
  const announced = notice ? (await announce(table, seen, notice)).announced : undefined;
  const write = (): Promise<FindingRecord> => writeFinding(assessment, id, seen, change, announced);
  return proof ? proof.writeAndCite(`${record.id}/finding/${id}`, write) : write();
}
