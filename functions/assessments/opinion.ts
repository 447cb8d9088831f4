import { clashingFields } from '../../shared/api/field-merge';
import type { OpinionChange } from '../../shared/assessments/sign-off';
import { isBlank } from '../../shared/text/typed-text';
import { requireNoClash } from '../lib/errors';
import type { AuthorizedAssessment } from './access';
import type { AssessmentRecord } from './records';
import { modifyUnsigned } from './stages';

/** The opinion is stored on the item that signing writes, so a save is either in the report or refused. */
export function saveOpinion(assessment: AuthorizedAssessment, change: OpinionChange): Promise<AssessmentRecord> {
  const text = isBlank(change.text) ? '' : change.text;
  return modifyUnsigned(assessment, (record) => {
    const current = { text: record.opinion?.text ?? '' };
    requireNoClash(clashingFields(current, { changes: { text }, base: change.base ?? {} }), 'opinion');
    return current.text === text ? record : { ...record, opinion: text ? { text, by: assessment.by } : undefined };
  });
}
