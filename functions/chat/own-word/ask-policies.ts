import * as z from 'zod';
import { passageAnswer, type PassageAnswer, type PassageQuery } from '../../../shared/policies/public';
import { logFailure } from '../../lib/log';
import { type Environment, readSettings } from '../../lib/settings';

/** Enough for the other function's cold start. The model's 20 seconds and these must fit in a request. */
const TIMEOUT_MS = 5000;

/**
 * Asks the portal's own API, with the caller's token. Anyone can reach the chat function, so it has no grant to a
 * practice's data and sees only what its caller may. Gives undefined if there is no answer.
 */
export async function askPolicies(
  environment: Environment,
  authorization: string,
  practiceId: string,
  query: PassageQuery,
): Promise<PassageAnswer | undefined> {
  try {
    const [origin] = readSettings(environment, { SITE_ORIGINS: z.string() }).SITE_ORIGINS.split(',');
    const response = await fetch(`${origin}/api/policies/${encodeURIComponent(practiceId)}/passage`, {
      method: 'POST',
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify(query),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    if (response.ok) return passageAnswer.parse(JSON.parse(text));
    logFailure('The chatbot was refused a policy', undefined, { status: String(response.status) });
  } catch (error) {
    logFailure('The chatbot could not ask for a policy', error);
  }
  return undefined;
}
