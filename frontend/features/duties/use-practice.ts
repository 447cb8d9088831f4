import { useCan } from '../../session/use-can';
import { useIsArchived } from '../practices/public';

interface Rights {
  canDo: boolean;
  /** Whether the user may also undo what others recorded. */
  canDoAll: boolean;
  canPlan: boolean;
  canGive: boolean;
}

export function useDutyRights(practiceId: string): Rights {
  const isActive = !useIsArchived(practiceId);
  return {
    canDo: useCan('duties.do') && isActive,
    canDoAll: useCan('duties.do', practiceId) && isActive,
    canPlan: useCan('duties.plan', practiceId) && isActive,
    canGive: useCan('work.give', practiceId) && isActive,
  };
}
