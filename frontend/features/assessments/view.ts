import { basisOf } from '../../../shared/assessments/basis';
import { isWithPractice } from '../../../shared/assessments/labels';
import type { AssessmentDetail } from '../../../shared/assessments/detail';
import type { AskedQuestion, Contents } from '../../../shared/assessments/schemas';
import { session } from '../../session/session';
import { useCan } from '../../session/use-can';
import type { Workspace } from './workspace';

const TABS = {
  questions: 'Questions',
  addressable: 'Addressable',
  scope: 'Scope',
  results: 'Results',
  register: 'Register',
  plan: 'Risks and plan',
};
export type Tab = keyof typeof TABS;

export function tabsOf(contents: Contents): Partial<Record<Tab, string>> {
  const { addressable: _addressable, register: _register, ...withoutBasis } = TABS;
  return basisOf(contents) ? TABS : withoutBasis;
}

/** The props that the parts of an assessment's page share. */
export interface AssessmentView {
  assessment: AssessmentDetail;
  contents: Contents;
  workspace: Workspace;
}

export type AssessmentDialogProps = AssessmentView & { onClose: () => void };

export function useCanAnswer(assessment: AssessmentDetail): boolean {
  const canReview = useCan('assessments.review', assessment.clientGroup);
  const canAnswer = useCan('assessments.answer', assessment.clientGroup) || assessment.ownWork !== undefined;
  if (!canAnswer || assessment.practiceArchived) return false;
  return isWithPractice(assessment) || (canReview && assessment.status === 'submitted');
}

export function useCanRate({ clientGroup, signed, practiceArchived }: AssessmentDetail): boolean {
  return useCan('assessments.review', clientGroup) && !signed && !practiceArchived;
}

export function useCanGiveQuestions({ clientGroup, signed, practiceArchived }: AssessmentDetail): boolean {
  return useCan('work.give', clientGroup) && !signed && !practiceArchived;
}

/** Whether Done needs proof or a statement, as in a risk analysis. A contributor may lack what `basisOf` reads. */
export function needsProof(contents: Contents): boolean {
  return (contents.isOwnWork ? contents.basis : basisOf(contents)) !== undefined;
}

export function listAddress(): string {
  return session.get().user?.permissions.includes('dashboard.read') ? '/client-assessment-management' : '/assessments';
}

export function assessmentAddress(id: string, tab?: Tab): string {
  return `${listAddress()}?id=${id}${tab ? `&tab=${tab}` : ''}`;
}

export function questionAddress({ assessment, contents }: AssessmentView, question: AskedQuestion): string {
  const section = [...new Set(contents.questions.map(({ category }) => category))].indexOf(question.category) + 1;
  return `${assessmentAddress(assessment.id, 'questions')}&section=${section}#${question.categoryId}`;
}
