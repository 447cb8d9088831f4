import type { ItemId, ReadinessItem, Step } from '../../../shared/readiness/schemas';
import { useCan } from '../../session/use-can';
import { useAddressAt, useIsArchived } from '../practices/public';

/** The order in which to work: an incident's deadlines, then the quickest, and each item before those that need it. */
const STEP_ORDER: ItemId[] = [
  'breach-assessment',
  'notices',
  'event',
  'investigation',
  'officials',
  'safeguards',
  'agreements',
  'risk-analysis',
  'privacy-policies',
  'training',
  'security-policies',
  'risk-plan',
  'access',
  'sanctions',
  'privacy-notice',
  'recognized-practices',
];

/** The item that is best worked on next. Having had no incident is nothing to put right. */
export function nextItem(items: ReadinessItem[]): ReadinessItem | undefined {
  return STEP_ORDER.flatMap((id) => items.find((item) => item.id === id) ?? []).find(
    ({ nextStep }) => nextStep && (nextStep.place !== 'incidents' || nextStep.id),
  );
}

function pathOf({ place, id }: Step, isFirm: boolean): string {
  const assessments = isFirm ? '/client-assessment-management' : '/assessments';
  switch (place) {
    case 'assessments':
      return id ? `${assessments}?id=${id}` : assessments;
    case 'plan':
      return `${assessments}?tab=plan`;
    case 'officers':
      return `${isFirm ? '/adminpractice?tab=profile' : '/practice-profile'}#officers`;
    case 'systems':
    case 'vendors':
      return `${isFirm ? '/adminpractice?tab=scope' : '/scope'}#${place}`;
    case 'training':
    case 'sanctions':
      return `/staff?tab=${place}`;
    default:
      return id ? `/${place}/${id}` : `/${place}`;
  }
}

/** Gives where a step is taken, or nothing if this person cannot take it. */
export function useStepAddress(practiceId: string): (step: Step) => string | undefined {
  const isFirm = useCan('dashboard.read', practiceId);
  const seesSanctions = useCan('sanctions.manage', practiceId);
  const isArchived = useIsArchived(practiceId);
  const addressOf = useAddressAt(practiceId);
  return (step) =>
    isArchived || (step.place === 'sanctions' && !seesSanctions) ? undefined : addressOf(pathOf(step, isFirm));
}
