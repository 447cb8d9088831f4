import { useQuery } from '@tanstack/react-query';
import { useStore } from '../../lib/store';
import { session } from '../../session/session';
import { useCan } from '../../session/use-can';
import { profileQuery, useIsArchived } from '../practices/public';

export function useCanWrite(practiceId: string): boolean {
  const isArchived = useIsArchived(practiceId);
  return useCan('incidents.write', practiceId) && !isArchived;
}

export function useTimeZone(practiceId: string): string | undefined {
  const own = useStore(session).user?.account?.practices.find(({ clientGroup }) => clientGroup === practiceId);
  const profile = useQuery({ ...profileQuery(practiceId), enabled: useCan('profile.read', practiceId) });
  return profile.data?.timeZone ?? own?.timeZone;
}
