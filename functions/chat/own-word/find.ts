import { can, ownPracticeIds } from '../../../shared/access/permissions';
import type { OwnWord } from '../../../shared/chat/own-word';
import type { ChatAnswer } from '../../../shared/chat/routes';
import type { PassageAnswer } from '../../../shared/policies/public';
import type { Caller } from '../../lib/access/authentication';
import type { Environment } from '../../lib/settings';
import { askPolicies } from './ask-policies';
import { isAboutIncident } from './incident';

interface Asked {
  caller: Caller | undefined;
  authorization: string | undefined;
  body: { question: string; clientGroup?: string };
}

/** Someone at several practices must name one: a guess could quote the wrong office's rule. */
function practiceOf(caller: Caller, named: string | undefined): string | undefined {
  const [only, ...others] = ownPracticeIds(caller).filter((id) => can(caller, 'incidents.report', id, 'own'));
  return named ?? (others.length === 0 ? only : undefined);
}

function officerToAsk({ officers }: PassageAnswer, isSecurity: boolean): OwnWord['officer'] {
  const roles = isSecurity ? (['security', 'privacy'] as const) : (['privacy', 'security'] as const);
  return roles.flatMap((role) => (officers[role] ? { role, name: officers[role] } : []))[0];
}

/** What the caller's practice adds to an answer. A visitor gets nothing, and nor does someone who names another practice. */
export async function findOwnWord(
  environment: Environment,
  { caller, authorization, body }: Asked,
  { answer, sources, guideQuestion = '' }: ChatAnswer,
): Promise<OwnWord | undefined> {
  if (!caller || !authorization || caller.totpMissing) return undefined;
  const practiceId = practiceOf(caller, body.clientGroup);
  if (!practiceId) return undefined;
  const citations = sources.flatMap(({ citation, relatedQuestion }) => (relatedQuestion ? [] : citation));
  const isIncident = isAboutIncident(body.question, citations);
  if (citations.length === 0 && !isIncident) return undefined;

  const offersReport = isIncident && can(caller, 'incidents.report', practiceId, 'own');
  if (!can(caller, 'policies.read', practiceId))
    return offersReport ? { clientGroup: practiceId, offersReport } : undefined;

  const query = {
    citations: citations.slice(0, 20),
    question: `${body.question} ${guideQuestion}`,
    answer: answer.slice(0, 4000),
  };
  const found = await askPolicies(environment, authorization, practiceId, query);
  if (!found) return { clientGroup: practiceId, offersReport, isUnavailable: true };
  const [governing] = citations;
  return {
    clientGroup: practiceId,
    name: found.practiceName,
    policy: found.policy,
    // The Security Rule is 164.302 to 164.318. An incident without an answer goes to the same officer.
    officer: officerToAsk(found, governing?.startsWith('164.3') ?? true),
    offersReport: offersReport && !found.isArchived,
  };
}
