import { planOf } from '../../shared/assessments/findings';
import type { Verdict } from '../../shared/assessments/plan-routes';
import type { FindingRecord, Plan } from '../../shared/assessments/schemas';
import { isBlank } from '../../shared/text/typed-text';
import { ApiError, invalidField, requireVersion } from '../lib/errors';
import { announce, type Notice } from '../lib/store/notices';
import type { AuthorizedAssessment } from './access';
import { requirePlanEditable } from './plan-handover';
import { requireNotFinalizing, requireNotOvertaken } from './replan';
import { type FindingItem, holderOf, requireFinding, withDefaults, writeFinding } from './save-finding';

/** The plan with a verdict applied, or the same plan if it has that verdict already. */
function judged({ by }: AuthorizedAssessment, plan: Plan, { verdict, reason }: Verdict): Plan {
  const { completion, sentBack } = plan;
  if (verdict === 'verified' ? completion?.verified : sentBack?.reason === reason) return plan;
  if (!completion) throw new ApiError(409, 'nothing_to_verify', 'This finding does not await verification.');
  if (verdict === 'verified') return { ...plan, completion: { ...completion, verified: by } };
  return { ...plan, status: 'in_progress', completion: undefined, sentBack: { reason, by } };
}

/** A finding that is sent back goes to the person who has it, or else to the practice. */
function noticeOf({ record }: AuthorizedAssessment, sub: string | undefined): Notice {
  const { practice, id: assessmentId } = record;
  return sub ? { kind: 'work-given', practice, sub } : { kind: 'fix-sent-back', practice, assessmentId };
}

export async function verifyFinding(
  assessment: AuthorizedAssessment,
  namedId: string,
  verdict: Verdict,
): Promise<FindingRecord> {
  const { table, record, audit, by } = assessment;
  const isSentBack = verdict.verdict === 'sent_back';
  if (isSentBack && isBlank(verdict.reason)) throw invalidField('reason', 'Say what is still missing.');
  requireNotFinalizing(assessment);
  const { id, item: seen, ...source } = await requireFinding(assessment, namedId);
  await requirePlanEditable(table, record, seen);
  function judge(item: FindingItem): FindingItem {
    requireNotOvertaken(assessment, seen, item);
    const earlier = planOf(source, item.part);
    const plan = judged(assessment, earlier, verdict);
    if (plan === earlier) return item;
    // The verdict is on the proof that was read, even if the caller names no version.
    requireVersion(verdict.baseVersion ?? seen.part?.version, item.part.version, 'finding');
    return { ...item, part: { ...item.part, plan: { ...plan, by } } };
  }
  const current = withDefaults(seen, id);
  const isChanged = judge(current) !== current;
  await audit.begin({ targets: [record.id, id] });
  if (!isChanged) return current.part;
  const { announced } = isSentBack ? await announce(table, seen, noticeOf(assessment, holderOf(seen))) : seen;
  return writeFinding(assessment, id, seen, (item) => {
    const next = judge(item);
    return next === item ? item : { ...next, announced };
  });
}
