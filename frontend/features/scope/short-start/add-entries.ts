import pMap from 'p-map';
import { contentSchema } from '../../../../shared/api/registers/schemas';
import { locations, SCOPE_PATH, systems, vendors } from '../../../../shared/scope/registers';
import type { Scope } from '../../../../shared/scope/schemas';
import { officeDay } from '../../../../shared/site/calendar';
import { RequestError } from '../../../lib/request';
import { api } from '../../../session/api';
import { planStart, type Start } from './plan-start';

/** Ignores the error for an entry that a colleague, or an attempt whose reply was lost, has just added. */
function ignoreListed(error: unknown): void {
  if (!(error instanceof RequestError && error.body.code === 'already_listed')) throw error;
}

/** Adds what `scope` still lacks. After a failure, call it again with the scope as it is then. */
export async function addEntries(practiceId: string, start: Start, scope: Scope): Promise<void> {
  const planned = planStart(start, scope, officeDay());
  // Every name is checked before the first is saved. Systems come last, because they name the others.
  const lists = [locations, vendors, systems].map((register) => ({
    params: { clientGroup: practiceId, list: register.name },
    bodies: planned[register.name].map((content) => {
      const { data, error } = contentSchema(register).safeParse(content);
      if (error) throw new Error(`“${content.name}”: ${error.issues[0]?.message}`);
      return data;
    }),
  }));
  for (const { params, bodies } of lists)
    await pMap(bodies, (body) => api(`POST ${SCOPE_PATH}`, { params, body }).catch(ignoreListed), { concurrency: 4 });
}
