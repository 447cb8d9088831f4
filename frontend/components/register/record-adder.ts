import type { RegisterRecord, Values } from '../../../shared/api/registers/definition';
import { contentSchema } from '../../../shared/api/registers/schemas';
import { isUnconfirmed, RequestError } from '../../lib/request';
import { api } from '../../session/api';
import type { EditedList, RecordLists } from './register-view';
import { saveEdit } from './save-edit';

interface Attempt {
  body: Values;
  idempotencyKey: string;
}

/** If the server refuses a repeated request, as for a taken name, the first attempt added nothing either. */
function ignoreRefusal(error: unknown): undefined {
  if (error instanceof RequestError && [400, 409].includes(error.status) && error.body.code !== 'busy') return;
  throw error;
}

function ignoreDeletion(error: unknown): undefined {
  if (error instanceof RequestError && error.body.code === 'entry_not_found') return;
  throw error;
}

/**
 * Gives the function with which one form adds its record. An attempt whose reply was lost may have added it, so that
 * attempt is first repeated unchanged, and what has been typed since is saved as an edit.
 */
export function recordAdder(
  list: EditedList,
  reload: () => Promise<RecordLists>,
): (draft: Values) => Promise<RegisterRecord> {
  const { register, path, params } = list;
  let earlier: Attempt | undefined;

  /** Undefined if the attempt has left no record. */
  async function finish(attempt: Attempt, draft: Values): Promise<RegisterRecord | undefined> {
    const added = await api(`POST ${path}`, { params, ...attempt }).catch(ignoreRefusal);
    return added && saveEdit({ list, original: added, draft, reload }, added).catch(ignoreDeletion);
  }

  return async (draft) => {
    const body = contentSchema(register).parse(draft);
    const finished = earlier && (await finish(earlier, body));
    if (finished) return finished;

    const attempt = { body, idempotencyKey: crypto.randomUUID() };
    try {
      return await api(`POST ${path}`, { params, ...attempt });
    } catch (error) {
      earlier = isUnconfirmed(error) ? attempt : undefined;
      throw error;
    }
  };
}
