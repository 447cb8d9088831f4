import type { Stamp } from '../../shared/access/stamp';
import type { FileChoice } from '../../shared/api/attachments';
import type { KeptPackage, LetterFields, LetterItem, Sending } from '../../shared/responses/schemas';
import { compareText } from '../../shared/text/format';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Item, Key, Table } from '../lib/store/table';
import { trackTaskWrites } from '../lib/tasks/figures';

export type ResponseCall = PracticeContext & { params: { id: string }; requestId: string };

export interface ResponseItem extends Item, LetterFields {
  practice: string;
  id: string;
  /** Counts the changes to the letter's fields. */
  version: number;
  started: Stamp;
  packages: KeptPackage[];
  sendings: Sending[];
  discarded?: Stamp;
}

/** A response's items are stored apart from it, so that its list and its task read no answers. */
export interface AnswersItem extends Item {
  practice: string;
  version: number;
  items: LetterItem[];
  /** The `requestId` of the latest additions, so that a late retry does not bring back a removed item. */
  additions: string[];
}

/** The stored files that went into a package, which decide who may open it. */
export interface ContentsItem extends Item {
  practice: string;
  files: FileChoice[];
}

export function responseKey(practiceId: string, id: string): Key {
  return { pk: `RESPONSES#${practiceId}`, sk: id };
}

function answersKey({ practice, id }: ResponseItem): Key {
  return { pk: `RESPONSES#${practice}#parts`, sk: `answers#${id}` };
}

export function contentsKey({ practice }: ResponseItem, packageId: string): Key {
  return { pk: `RESPONSES#${practice}#parts`, sk: `contents#${packageId}` };
}

export function requireResponse(response: ResponseItem | undefined): ResponseItem {
  if (response && !response.discarded) return response;
  throw new ApiError(404, 'response_not_found', 'There is no such response. It may have been discarded.');
}

export async function readResponse(table: Table, { practice, params }: ResponseCall): Promise<ResponseItem> {
  return requireResponse(await table.get<ResponseItem>(responseKey(practice.id, params.id)));
}

export function noAnswers(response: ResponseItem): AnswersItem {
  return { ...answersKey(response), practice: response.practice, version: 0, items: [], additions: [] };
}

export async function readAnswers(table: Table, response: ResponseItem): Promise<AnswersItem> {
  return (await table.get<AnswersItem>(answersKey(response))) ?? noAnswers(response);
}

export function versionOf(response: ResponseItem, answers: AnswersItem): number {
  return response.version + answers.version;
}

/** The newest first. */
export async function listResponses(table: Table, practiceId: string): Promise<ResponseItem[]> {
  const all = await table.list<ResponseItem>(responseKey(practiceId, '').pk);
  return all.filter(({ discarded }) => !discarded).sort((a, b) => compareText(b.started.at, a.started.at));
}

export function firstSentOn({ sendings }: ResponseItem): string | null {
  const days = sendings.filter(({ struck }) => !struck).map(({ sentOn }) => sentOn);
  return days.sort(compareText)[0] ?? null;
}

/** Returns the table to write responses through, so that the cached tasks and their counts are invalidated. */
export function trackResponses(table: Table, practiceId: string): Table {
  return trackTaskWrites(
    trackFactWrites(table, practiceId),
    practiceId,
    ({ pk }) => pk === responseKey(practiceId, '').pk,
  );
}

export function modifyResponse(
  table: Table,
  seen: ResponseItem,
  change: (response: ResponseItem) => ResponseItem,
): Promise<ResponseItem> {
  return trackResponses(table, seen.practice).modify<ResponseItem>(seen, (stored) => change(requireResponse(stored)));
}
