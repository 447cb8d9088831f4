import { isDeepStrictEqual } from 'node:util';
import { stampNow } from '../../shared/access/stamps';
import { clashingFields } from '../../shared/api/field-merge';
import { responseLimits } from '../../shared/responses/limits';
import type { LetterEdit, NewResponse } from '../../shared/responses/routes';
import type { LetterFields } from '../../shared/responses/schemas';
import { EMPTY_LETTER } from '../../shared/responses/words';
import { requireIncident } from '../incidents/public';
import { ApiError, invalidField, requireNoClash, requireVersion } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import type { Table } from '../lib/store/table';
import {
  listWithDiscarded,
  modifyResponse,
  readAnswers,
  readResponse,
  requireResponse,
  type ResponseCall,
  type ResponseItem,
  responseKey,
  versionOf,
  writeResponse,
} from './items';
import { dayAt } from './show';

async function checkChanges(table: Table, practiceId: string, changes: Partial<LetterFields>): Promise<void> {
  const { asOf, letterOn, incidentId } = changes;
  const today = await dayAt(table, practiceId);
  if (asOf && asOf > today) throw invalidField('asOf', 'The records can only be given as of today or an earlier day.');
  if (letterOn && letterOn > today) throw invalidField('letterOn', 'The letter’s date cannot be in the future.');
  if (typeof incidentId === 'string') await requireIncident(table, practiceId, incidentId);
}

function requireDueAfterLetter({ letterOn, dueOn }: LetterFields): void {
  if (letterOn && dueOn && dueOn < letterOn)
    throw invalidField('dueOn', 'The due date cannot be before the letter’s date.');
}

export async function createResponse(
  table: Table,
  { caller, audit, practice, requestId: id }: PracticeContext & { requestId: string },
  given: NewResponse,
): Promise<ResponseItem> {
  const fields = { ...EMPTY_LETTER, ...given };
  requireDueAfterLetter(fields);
  await checkChanges(table, practice.id, fields);
  const others = (await listWithDiscarded(table, practice.id)).filter((each) => each.id !== id);
  if (others.filter(({ discarded }) => !discarded).length >= responseLimits.responses)
    throw new ApiError(409, 'responses_full', `A practice can have at most ${responseLimits.responses} responses.`);
  if (others.length >= responseLimits.started)
    throw new ApiError(
      409,
      'responses_full',
      `A practice can start at most ${responseLimits.started} responses, with those that were discarded.`,
    );
  await audit.begin({ targets: [id] });
  const response: ResponseItem = {
    ...responseKey(practice.id, id),
    ...fields,
    practice: practice.id,
    id,
    version: 1,
    started: stampNow(caller),
    packages: [],
    sendings: [],
  };
  return requireResponse(await writeResponse(table, practice.id, (tracked) => tracked.getOrCreate(response)));
}

export async function updateResponse(
  table: Table,
  call: ResponseCall,
  { base, ...changes }: LetterEdit,
): Promise<ResponseItem> {
  const seen = await readResponse(table, call);
  await checkChanges(table, seen.practice, changes);
  await call.audit.begin({ targets: [seen.id] });
  return modifyResponse(table, seen, (response) => {
    requireNoClash(clashingFields<LetterFields>(response, { changes, base }), 'response');
    const edited = { ...response, ...changes };
    requireDueAfterLetter(edited);
    return isDeepStrictEqual(edited, response) ? response : { ...edited, version: response.version + 1 };
  });
}

export async function discardResponse(table: Table, call: ResponseCall, version: number): Promise<{ id: string }> {
  const { practice, params, audit, caller } = call;
  const stored = await table.get<ResponseItem>(responseKey(practice.id, params.id));
  const seen = stored?.discarded ? stored : requireResponse(stored);
  await audit.begin({ targets: [seen.id] });
  if (seen.discarded) return seen;
  return modifyResponse(table, seen, async (response) => {
    if (response.packages.length > 0)
      throw new ApiError(409, 'response_kept', 'A package of this response has been saved, so it is kept for good.');
    // Read after the response at each try. See `modifyAnswers`.
    const answers = await readAnswers(table, response);
    requireVersion(version, versionOf(response, answers), 'response');
    return { ...response, discarded: stampNow(caller) };
  });
}
