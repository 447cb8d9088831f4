import { clashingFields } from '../../shared/api/field-merge';
import type { AssessmentChange } from '../../shared/assessments/routes';
import type { Answer, Contents, FindingRecord } from '../../shared/assessments/schemas';
import { ApiError, requireNoClash } from '../lib/errors';
import { announce } from '../lib/store/notices';
import { type AuthorizedAssessment, isReviewer } from './access';
import { readContents } from './contents';
import { type AssessmentRecord, modifyAssessment, requireUnsigned } from './records';
import { stopWrites } from './track-contents';

export async function modifyUnsigned(
  { table, record, audit }: AuthorizedAssessment,
  change: (record: AssessmentRecord) => AssessmentRecord,
  noticeKind?: 'submission' | 'return',
): Promise<AssessmentRecord> {
  const checked = (latest: AssessmentRecord): AssessmentRecord => {
    requireUnsigned(latest);
    return change(latest);
  };
  checked(record);
  await audit.begin();
  return modifyAssessment(table, record, (latest) => {
    const next = checked(latest);
    if (!noticeKind || next === latest) return next;
    return announce(table, next, { kind: noticeKind, practice: record.practice, assessmentId: record.id });
  });
}

export function updateAssessment(
  assessment: AuthorizedAssessment,
  { base = {}, ...changes }: AssessmentChange,
): Promise<AssessmentRecord> {
  return modifyUnsigned(assessment, (record) => {
    requireNoClash(clashingFields(record, { changes, base }), 'assessment');
    const { title = record.title, dueDate = record.dueDate } = changes;
    return { ...record, title, dueDate };
  });
}

export function submit(assessment: AuthorizedAssessment): Promise<AssessmentRecord> {
  return modifyUnsigned(
    assessment,
    (latest) => (latest.stage === 'submitted' ? latest : { ...latest, stage: 'submitted', submitted: assessment.by }),
    isReviewer(assessment) ? undefined : 'submission',
  );
}

export function returnToPractice(assessment: AuthorizedAssessment, message: string): Promise<AssessmentRecord> {
  return modifyUnsigned(
    assessment,
    (record) => {
      if (record.stage === 'submitted')
        return { ...record, stage: 'open', submitted: undefined, returned: { ...assessment.by, message } };
      if (record.returned?.message === message) return record;
      throw new ApiError(409, 'not_submitted', 'Only a submitted assessment can be returned.');
    },
    'return',
  );
}

/** Whether anyone has entered an answer, a decision, a rating or a plan. What was carried over does not count. */
function hasUserInput({ answers, findingRecords, decisions }: Contents): boolean {
  const isEmpty = ({ answer, value, note, evidence }: Answer): boolean =>
    !answer && !value && !note && evidence.length === 0;
  const isInherited = ({ version, carried, rating, isOwn, plan }: FindingRecord): boolean =>
    version === 1 && (carried || (!isOwn && rating !== undefined && plan === undefined));
  if (decisions.some(({ confirmed }) => confirmed)) return true;
  return answers.some((each) => each.confirmed && !isEmpty(each)) || !findingRecords.every(isInherited);
}

/** Hides the assessment, and deletes nothing. */
export async function withdraw({ table, record, audit }: AuthorizedAssessment): Promise<void> {
  if (record.stage === 'withdrawn') return audit.begin();
  async function requireUntouched(latest: AssessmentRecord): Promise<void> {
    if (latest.opinion || hasUserInput(await readContents(table, latest)))
      throw new ApiError(409, 'assessment_begun', 'This assessment holds answers or plans, so it cannot be withdrawn.');
    requireUnsigned(latest);
  }
  await requireUntouched(record);
  await audit.begin();
  await modifyAssessment(table, record, async (latest) => {
    await stopWrites(table, latest);
    await requireUntouched(latest);
    return { ...latest, stage: 'withdrawn', announced: undefined };
  });
}
