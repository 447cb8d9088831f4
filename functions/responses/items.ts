import type { Stamp } from '../../shared/access/stamp';
import type { FileChoice } from '../../shared/api/attachments';
import type { Recent } from '../../shared/api/recent';
import {
  type KeptPackage,
  type LetterFields,
  type LetterItem,
  type ResponseSummary,
  responseSummary,
  type Sending,
} from '../../shared/responses/schemas';
import { compareText } from '../../shared/text/format';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { pickRecent } from '../lib/registers/recent';
import { trackFactWrites } from '../lib/store/fact-writes';
import { fillPresentCache, type PresentCache, readPresentCache, trackPresentCache } from '../lib/store/present-cache';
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

export function listWithDiscarded(table: Table, practiceId: string): Promise<ResponseItem[]> {
  return table.list<ResponseItem>(responseKey(practiceId, '').pk);
}

/** The newest first. */
export async function listResponses(table: Table, practiceId: string): Promise<ResponseItem[]> {
  const all = await listWithDiscarded(table, practiceId);
  return all.filter(({ discarded }) => !discarded).sort((a, b) => compareText(b.started.at, a.started.at));
}

export function firstSentOn({ sendings }: ResponseItem): string | null {
  const days = sendings.filter(({ struck }) => !struck).map(({ sentOn }) => sentOn);
  return days.sort(compareText)[0] ?? null;
}

export function summaryOf(response: ResponseItem): ResponseItem & ResponseSummary {
  const { practice, packages } = response;
  return { ...response, clientGroup: practice, packageCount: packages.length, sentOn: firstSentOn(response) };
}

function recentCache(table: Table, practice: string): PresentCache<Recent<ResponseSummary>> {
  async function compute(): Promise<Recent<ResponseSummary>> {
    const summaries = (await listResponses(table, practice)).map((each) => responseSummary.parse(summaryOf(each)));
    return pickRecent(summaries, { dayIfClosed: ({ sentOn }) => sentOn });
  }
  return { partition: responseKey(practice, '').pk, practice, version: '1', compute };
}

export function readRecentResponses(table: Table, practiceId: string): Promise<Recent<ResponseSummary>> {
  return readPresentCache(table, recentCache(table, practiceId));
}

/** Runs a write of one response, so that the cached tasks, their counts and the recent responses follow. */
export async function writeResponse(
  table: Table,
  practiceId: string,
  write: (tracked: Table) => Promise<ResponseItem>,
): Promise<ResponseItem> {
  const cache = recentCache(table, practiceId);
  const counted = trackTaskWrites(trackFactWrites(table, practiceId), practiceId, () => true);
  const written = await write(trackPresentCache(counted, cache));
  await fillPresentCache(table, cache);
  return written;
}

export function modifyResponse(
  table: Table,
  seen: ResponseItem,
  change: (response: ResponseItem) => ResponseItem | Promise<ResponseItem>,
): Promise<ResponseItem> {
  return writeResponse(table, seen.practice, (tracked) =>
    tracked.modify<ResponseItem>(seen, (stored) => change(requireResponse(stored))),
  );
}
