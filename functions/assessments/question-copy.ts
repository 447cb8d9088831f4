import type { AskedQuestion } from '../../shared/assessments/schemas';
import { derivedId } from '../lib/ids';
import { groupBy } from '../lib/lists';
import type { Item, Table } from '../lib/store/table';
import type { AssessmentRecord } from './records';

// An assessment's questions never change, so they are stored many to an item and assigning takes a few writes. A
// question's id tells which bundle has it, so a save reads one.

/** A bundle's target size. Bundles shrink until none is over `MOST_BYTES`, or they outnumber the questions. */
const USUAL_BYTES = 32_000;
const MOST_BYTES = 80_000;
const PREFIX = 'questions#';

type QuestionCopy = NonNullable<AssessmentRecord['questionCopy']>;
type AssessmentRef = Pick<AssessmentRecord, 'id' | 'practice' | 'questionCopy'>;

interface Bundle extends Item {
  practice: string;
  /** `AskedQuestion[]`, with the firm's private notes. One text is much quicker to store and read than its fields. */
  json: string;
}

/** Release 0.1.0's item for one question. */
interface QuestionItem extends Item {
  part?: AskedQuestion;
  gcfNotes?: string;
}

export function contentsPartition(id: string): string {
  return `ASSESSMENT#${id}`;
}

function bundleKey({ id, bundleCount }: QuestionCopy, categoryId: string): string {
  return `${PREFIX}${id}#${Number.parseInt(derivedId(categoryId).slice(0, 8), 16) % bundleCount}`;
}

/** The bundles count once the record has their `questionCopy`, so an attempt with other questions leaves no trace. */
export function toBundles(
  { id, practice }: AssessmentRef,
  questions: AskedQuestion[],
  bundleCount = Math.ceil(Buffer.byteLength(JSON.stringify(questions)) / USUAL_BYTES),
): { questionCopy: QuestionCopy; bundles: Bundle[] } {
  const questionCopy = { id: derivedId(questions), bundleCount };
  const bundles = [...groupBy(questions, ({ categoryId }) => bundleKey(questionCopy, categoryId))].map(
    ([sk, own]): Bundle => ({ pk: contentsPartition(id), sk, practice, json: JSON.stringify(own) }),
  );
  const isEven = bundleCount > questions.length || bundles.every(({ json }) => Buffer.byteLength(json) <= MOST_BYTES);
  return isEven ? { questionCopy, bundles } : toBundles({ id, practice }, questions, bundleCount * 2);
}

/** Questions sort after all other contents. */
export function holdsQuestions({ sk }: Item): boolean {
  return sk.startsWith('question');
}

/** The questions among an assessment's items, with the firm's private notes. */
export function questionsIn({ questionCopy }: AssessmentRef, items: Item[]): AskedQuestion[] {
  if (questionCopy)
    return items
      .filter((item): item is Bundle => item.sk.startsWith(PREFIX + questionCopy.id))
      .flatMap(({ json }) => JSON.parse(json) as AskedQuestion[]);
  return items
    .filter(holdsQuestions)
    .flatMap(({ part, gcfNotes }: QuestionItem) => (part ? { ...part, gcfNotes } : []));
}

export async function listQuestionIds(table: Table, record: AssessmentRef): Promise<string[]> {
  return questionsIn(record, await table.list(contentsPartition(record.id), 'question')).map(
    ({ categoryId }) => categoryId,
  );
}

/** Without the firm's private notes. */
export async function findQuestion(
  table: Table,
  record: AssessmentRef,
  categoryId: string,
): Promise<AskedQuestion | undefined> {
  const sk = record.questionCopy ? bundleKey(record.questionCopy, categoryId) : `question#${categoryId}`;
  const item = await table.get({ pk: contentsPartition(record.id), sk });
  const question = questionsIn(record, item ? [item] : []).find((each) => each.categoryId === categoryId);
  return question && withoutNotes(question);
}

export function withoutNotes({ gcfNotes: _gcfNotes, ...question }: AskedQuestion): AskedQuestion {
  return question;
}
