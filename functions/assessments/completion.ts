import { isDeepStrictEqual } from 'node:util';
import { entryIdsOf } from '../../shared/assessments/basis';
import type { Finding } from '../../shared/assessments/findings';
import type { PlanFields } from '../../shared/assessments/plan-fields';
import type { PlanChange } from '../../shared/assessments/finding-routes';
import type { Completion, Plan } from '../../shared/assessments/schemas';
import { isBlank } from '../../shared/text/typed-text';
import { invalidField } from '../lib/errors';
import { type AuthorizedAssessment, isReviewer } from './access';

function workOf({ status, statement = '', proof }: Pick<Plan, 'status' | 'statement' | 'proof'>): unknown {
  return [status, statement, new Set(proof.map(({ versionId }) => versionId))];
}

/** Who marked a finding as done, after a change to its plan. New proof or a new statement is a new claim. */
export function completionAfter(
  assessment: AuthorizedAssessment,
  { earlier, next, change }: { earlier: Plan; next: PlanFields; change: PlanChange },
  risk: Finding['risk'],
): Completion | undefined {
  if (next.status !== 'done') return undefined;
  const { by } = assessment;
  const verified = change.status === 'done' && isReviewer(assessment) ? by : undefined;
  if (isDeepStrictEqual(workOf(earlier), workOf(next))) {
    const { completion } = earlier;
    return completion && verified && !completion.verified ? { ...completion, verified } : completion;
  }
  if (next.proof.length === 0 && isBlank(next.statement))
    throw invalidField('statement', 'To mark this as done, attach proof or say what was done.');
  return { by, entryIds: risk ? entryIdsOf(risk) : [], verified };
}
