import { MEGABYTE } from '../../shared/api/limits';
import type { Decision } from '../../shared/assessments/decision-schemas';
import type { Answer, Comment, Contents, FindingRecord, GivenQuestion } from '../../shared/assessments/schemas';
import { compareText } from '../../shared/text/format';
import { responseBytes } from '../lib/http/response-size';
import type { Item, Key, Table } from '../lib/store/table';
import { writeAll } from '../lib/store/write-rows';
import { needsBasis } from './analysis/basis';
import { contentsPartition, holdsQuestions, questionsIn, withoutNotes } from './question-copy';
import { readBasis } from './signed-scope';
import type { AssessmentRecord } from './records';
import { upgradeQuestion } from './upgrade-question';

export const PAGE_BYTES = 2 * MEGABYTE;

interface PartByKind {
  answer: Answer;
  comment: Comment;
  decision: Decision;
  finding: FindingRecord;
  given: GivenQuestion;
}
type PartKind = keyof PartByKind;

/** One answer, comment, decision or finding, or who has a question. Each is its own item, so a save costs the same in any size of assessment. */
export interface ContentItem<Kind extends PartKind = PartKind> extends Item {
  practice: string;
  /** Absent when the item exists only to be sealed or to cancel a pending write, or if a question was taken back. */
  part?: PartByKind[Kind];
  /** Makes the item read-only on finalizing. Every write is conditional, so a save lands before this or sees it. */
  sealed?: true;
  /** On an answer: the last sequence number of each recent writer, to recognize a retried change. */
  sequences?: { writer: string; number: number }[];
  /** Set on a finding by a rollover, which then copies its plan. See plan-handover.ts. */
  handover?: { attempt: number; at: number };
  /** On an imported risk: a hash of its row, and the version that the import wrote. */
  imported?: { hash: string; version: number };
}

export type FilledItem<Kind extends PartKind> = ContentItem<Kind> & { part: PartByKind[Kind] };

type AssessmentRef = Pick<AssessmentRecord, 'id' | 'practice'>;

export function contentKey(id: string, kind: PartKind, partId: string): Key {
  return { pk: contentsPartition(id), sk: `${kind}#${partId}` };
}

export function newItem<Kind extends PartKind>(
  record: AssessmentRef,
  kind: Kind,
  partId: string,
  part?: PartByKind[Kind],
): ContentItem<Kind> {
  return { ...contentKey(record.id, kind, partId), practice: record.practice, part };
}

/** The stored item, or an empty one that is not stored yet. */
export async function getItem<Kind extends PartKind>(
  table: Table,
  record: AssessmentRef,
  kind: Kind,
  partId: string,
): Promise<ContentItem<Kind>> {
  return (await table.get<ContentItem<Kind>>(contentKey(record.id, kind, partId))) ?? newItem(record, kind, partId);
}

export function listItems(table: Table, id: string): Promise<ContentItem[]> {
  return table.list<ContentItem>(contentsPartition(id));
}

export function listItemsOfKind<Kind extends PartKind>(
  table: Table,
  id: string,
  kind: Kind,
): Promise<ContentItem<Kind>[]> {
  return table.list<ContentItem<Kind>>(contentsPartition(id), `${kind}#`);
}

/** Like `table.modify`, but skips the first read because the caller has just made it. */
export async function updateItem<Stored extends ContentItem>(
  table: Table,
  seen: Stored,
  change: (item: Stored) => Stored,
): Promise<Stored> {
  const wanted = change(seen);
  if (wanted === seen) return seen;
  const written = await table.replace(seen.revision ? seen : undefined, wanted);
  return written ?? table.modify<Stored>(seen, (latest) => change(latest ?? seen));
}

/** Updates or creates the items of `partIds`. Returns `items` with those changes. */
export async function updateItems(
  table: Table,
  record: AssessmentRef,
  items: ContentItem[],
  kind: PartKind,
  partIds: string[],
  change: (item: ContentItem) => ContentItem,
): Promise<ContentItem[]> {
  const byKey = new Map(items.map((item) => [item.sk, item]));
  const named = partIds.map((partId) => newItem(record, kind, partId)).map((empty) => byKey.get(empty.sk) ?? empty);
  for (const item of named) byKey.set(item.sk, item);
  const pending = named.filter((item) => change(item) !== item);
  await writeAll(pending, async (item) => byKey.set(item.sk, await updateItem(table, item, change)));
  return [...byKey.values()].sort((a, b) => compareText(a.sk, b.sk));
}

function isKind<Kind extends PartKind>(item: ContentItem, kind: Kind): item is FilledItem<Kind> {
  return item.part !== undefined && item.sk.startsWith(`${kind}#`);
}

export function toContents(record: AssessmentRecord, items: ContentItem[], { withGcfNotes = false } = {}): Contents {
  const partsOf = <Kind extends PartKind>(kind: Kind): PartByKind[Kind][] =>
    items.flatMap((item) => (isKind(item, kind) ? [item.part] : []));
  // An assessment that release 0.1.0 signed must still match its report.
  const shouldUpgrade = !record.signing || record.signing.correctsCopies;
  return {
    questions: questionsIn(record, items)
      .map((question) => (withGcfNotes ? question : withoutNotes(question)))
      .map((question) => (shouldUpgrade ? upgradeQuestion(question) : question))
      .sort((a, b) => a.position - b.position),
    answers: partsOf('answer'),
    comments: partsOf('comment').filter(({ text }) => text !== ''),
    findingRecords: partsOf('finding').filter(({ id, isOwn }) => !isOwn || record.ownFindingIds.includes(id)),
    given: partsOf('given'),
    decisions: partsOf('decision'),
  };
}

/** The contents with their basis, if they need one. */
export async function readContents(table: Table, record: AssessmentRecord): Promise<Contents> {
  return withBasis(table, record, toContents(record, await listItems(table, record.id)));
}

/** `readContents` without the comments, of which a signed assessment has a sealed item for every question. */
export async function readWithoutComments(table: Table, record: AssessmentRecord): Promise<Contents> {
  const kinds = ['answer', 'decision', 'finding'] as const;
  const lists = await Promise.all([
    ...kinds.map((kind) => listItemsOfKind(table, record.id, kind)),
    // This range holds the `given#` items and the questions, which sort last.
    table.listRange<ContentItem>(contentsPartition(record.id), 'given#', '~'),
  ]);
  return withBasis(table, record, toContents(record, lists.flat()));
}

export async function withBasis(table: Table, record: AssessmentRecord, contents: Contents): Promise<Contents> {
  return needsBasis(contents.questions) ? { ...contents, basis: await readBasis(table, record) } : contents;
}

/** About 2 MB of items. Questions sort last, so a page `without` them ends at the first one. */
export async function readPage(
  table: Table,
  id: string,
  { after, without }: { after?: string; without?: 'questions' },
): Promise<{ items: ContentItem[]; next: string | null }> {
  const items: ContentItem[] = [];
  let bytes = 0;
  let next = after || undefined;
  do {
    const page = await table.listPage<ContentItem>(contentsPartition(id), { after: next });
    for (const item of page.items) {
      if (without && holdsQuestions(item)) return { items, next: null };
      items.push(item);
      bytes += responseBytes(item);
      if (bytes >= PAGE_BYTES) return { items, next: item.sk };
    }
    next = page.next;
  } while (next);
  return { items, next: null };
}
