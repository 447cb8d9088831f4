import { useQuery } from '@tanstack/react-query';
import { dayIn } from '../../shared/site/calendar';
import { useStore } from '../lib/store';
import { apiQuery } from './api';
import { session } from './session';
import { useCan } from './use-can';

/** The last American zone to end its day. Used until the practice's is known, so nothing shows overdue early. */
const LAST_ZONE = 'Pacific/Pago_Pago';

export const practicesQuery = apiQuery(['users', 'practices'], 'GET /api/users/practices', {});

/** Today at a practice, wherever the viewer is. Without a practice, today at the firm's office. */
export function useToday(practiceId: string | undefined): string {
  const own = useStore(session).user?.account?.practices ?? [];
  const isFirm = useCan('dashboard.read');
  const listed = useQuery({ ...practicesQuery, enabled: isFirm }).data ?? [];
  const practice = [...listed, ...own].find(({ clientGroup }) => clientGroup === practiceId);
  return dayIn(practiceId && !practice ? LAST_ZONE : practice?.timeZone);
}
