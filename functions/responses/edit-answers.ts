import { isDeepStrictEqual } from 'node:util';
import { stampNow } from '../../shared/access/stamps';
import type { Attachment, FileChoice } from '../../shared/api/attachments';
import { applyEdit, clashingFields } from '../../shared/api/field-merge';
import { limits } from '../../shared/api/limits';
import { responseLimits } from '../../shared/responses/limits';
import type { ItemEdit, NewItems } from '../../shared/responses/routes';
import type { LetterItem } from '../../shared/responses/schemas';
import { formatNumber } from '../../shared/text/format';
import { registerFiles } from '../documents/public';
import { ApiError, invalidField, requireNoClash, requireVersion } from '../lib/errors';
import { derivedId } from '../lib/ids';
import type { Platform } from '../lib/platform';
import type { Table } from '../lib/store/table';
import {
  type AnswersItem,
  noAnswers,
  readAnswers,
  readResponse,
  requireResponse,
  type ResponseCall,
  type ResponseItem,
} from './items';

type ItemCall = ResponseCall & { params: { itemId: string } };

const REMEMBERED_ADDITIONS = 50;

function requireSound(items: LetterItem[]): void {
  const numbers = items.map(({ number }) => number.toLowerCase());
  const repeated = items.find(({ number }, index) => numbers.indexOf(number.toLowerCase()) < index);
  if (repeated) throw invalidField('number', `This response already has an item ${repeated.number}.`);
  if (items.length > responseLimits.items)
    throw new ApiError(409, 'items_full', `A response can have at most ${responseLimits.items} items.`);
  if (items.some(({ files }) => files.length > limits.attachments))
    throw invalidField('files', `At most ${limits.attachments} files can be attached.`);
  const exhibits = new Set(
    items.flatMap(({ exhibitIds, files }) => [...exhibitIds, ...files.map((file) => file.versionId)]),
  );
  if (exhibits.size > responseLimits.exhibits)
    throw new ApiError(
      409,
      'items_full',
      `A response can have at most ${formatNumber(responseLimits.exhibits)} exhibits.`,
    );
  if (Buffer.byteLength(JSON.stringify(items)) > responseLimits.itemsBytes)
    throw new ApiError(409, 'items_full', 'This response has no room for more. Attach a long answer as a file.');
}

async function modifyAnswers(
  table: Table,
  response: ResponseItem,
  change: (answers: AnswersItem) => Partial<AnswersItem>,
): Promise<ResponseItem> {
  const empty = noAnswers(response);
  await table.modify<AnswersItem>(empty, (answers = empty) => {
    const next = { ...answers, ...change(answers) };
    if (isDeepStrictEqual(next, answers)) return answers;
    requireSound(next.items);
    return { ...next, version: answers.version + 1 };
  });
  // Gives the response a new revision, so that a concurrent discard retries or this change is refused. No cache shows
  // the revision. A response with a package needs none, since it cannot be discarded.
  if (response.packages.length > 0) return response;
  return table.modify<ResponseItem>(response, (latest) => ({ ...requireResponse(latest) }));
}

function requireItem({ items }: AnswersItem, itemId: string): LetterItem {
  const item = items.find(({ id }) => id === itemId);
  if (!item) throw new ApiError(404, 'item_not_found', 'There is no such item. Someone may have removed it.');
  return item;
}

/** Checks that the caller sees the chosen files, and keeps them from the purge. */
export function attachFiles(
  platform: Platform,
  call: ResponseCall,
  choices: FileChoice[],
  attached: Attachment[] = [],
): Promise<Attachment[]> {
  return registerFiles(platform)(call).attach(choices, attached, `response#${call.params.id}`);
}

export async function addItems(platform: Platform, call: ResponseCall, { items }: NewItems): Promise<ResponseItem> {
  const { audit, caller, requestId } = call;
  const response = await readResponse(platform.table, call);
  await audit.begin({ targets: [response.id] });
  const added = await Promise.all(
    items.map(async ({ number, request = '', narrative = '', matches, exhibitIds, files = [] }, index) => ({
      id: derivedId(requestId, index),
      version: 1,
      number,
      request,
      narrative,
      matches: [...new Set(matches)],
      exhibitIds: [...new Set(exhibitIds)],
      files: await attachFiles(platform, call, files),
      changed: stampNow(caller),
    })),
  );
  return modifyAnswers(platform.table, response, (answers) =>
    answers.additions.includes(requestId)
      ? {}
      : {
          items: [...answers.items, ...added],
          additions: [...answers.additions, requestId].slice(-REMEMBERED_ADDITIONS),
        },
  );
}

/** Lists merge with other people's changes. A text that both changed is a clash. */
export async function changeItem(platform: Platform, call: ItemCall, edit: ItemEdit): Promise<ResponseItem> {
  const { table } = platform;
  const { base, files: choices, ...rest } = edit;
  const response = await readResponse(table, call);
  const seen = requireItem(await readAnswers(table, response), call.params.itemId);
  await call.audit.begin({ targets: [response.id] });
  // A file in `base` is not attached again, even if someone else has detached it since.
  const isNew = ({ versionId }: FileChoice): boolean => !base.files?.some((file) => file.versionId === versionId);
  const added = await attachFiles(platform, call, choices?.filter(isNew) ?? [], seen.files);
  const isKept = ({ versionId }: FileChoice): boolean => choices?.some((file) => file.versionId === versionId) ?? true;

  return modifyAnswers(table, response, (answers) => {
    const item = requireItem(answers, seen.id);
    requireNoClash(clashingFields(item, { changes: rest, base }), 'item');
    const changes = { ...rest, files: added };
    const detached = (base.files ?? item.files).filter((file) => !isKept(file)) as Attachment[];
    const merged = applyEdit(item, { changes, base: { ...item, ...base, files: detached } });
    const edited = { ...merged, matches: [...new Set(merged.matches)], exhibitIds: [...new Set(merged.exhibitIds)] };
    if (isDeepStrictEqual(edited, item)) return {};
    const changed = { ...edited, version: item.version + 1, changed: stampNow(call.caller) };
    return { items: answers.items.map((each) => (each === item ? changed : each)) };
  });
}

export async function removeItem(table: Table, call: ItemCall, version: number): Promise<ResponseItem> {
  const response = await readResponse(table, call);
  await call.audit.begin({ targets: [response.id] });
  return modifyAnswers(table, response, ({ items }) => {
    const item = items.find(({ id }) => id === call.params.itemId);
    if (item) requireVersion(version, item.version, 'item');
    return { items: items.filter((each) => each !== item) };
  });
}
