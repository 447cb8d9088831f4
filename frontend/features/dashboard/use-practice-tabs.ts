import { useCan } from '../../session/use-can';
import { PRACTICE_TABS } from './practice-url';

export function usePracticeTabs(practiceId: string): Partial<typeof PRACTICE_TABS> {
  const isShown: Record<string, boolean> = {
    overview: true,
    profile: useCan('profile.read', practiceId),
    requests: useCan('requests.read', practiceId),
    documents: useCan('documents.read', practiceId),
    scope: useCan('scope.read', practiceId),
    people: useCan('people.read', practiceId),
  };
  return Object.fromEntries(Object.entries(PRACTICE_TABS).filter(([tab]) => isShown[tab]));
}
