import { useQuery } from '@tanstack/react-query';
import { incidentLog, INCIDENTS_PATH } from '../../../../shared/incidents/register';
import type { EditedList } from '../../../components/register/register-view';
import { apiQuery } from '../../../session/api';
import { RecordFilesField } from '../../documents/public';
import { useTimeZone } from '../use-practice';

const HINTS = {
  title: 'A few words, without any patient’s name.',
  occurredOn: 'Leave it empty if nobody knows.',
  discoveredOn:
    'The first day that anyone who works for you knew, or should have known, apart from whoever caused it. Deadlines count from this day.',
  description: 'What was involved, whose information it held, and how you found out.',
  reportedBy: 'Who reported it, or who made the complaint.',
  files: 'A police report, a screenshot, a patient’s letter.',
  mitigation: 'For example: wiped the laptop from a distance, changed the passwords, got the papers back.',
  outcome: 'What you found and decided. For a complaint, also how and when you answered it.',
  closedOn: 'Closing ends no deadline, and does not decide whether it was a breach. Clear the day to reopen it.',
};

/** The log at one practice, for the shared record form, history and exports. Its names include all who ever left. */
export function useLogList(practiceId: string, needsNames = true): EditedList & { namesError: Error | null } {
  const params = { clientGroup: practiceId };
  const names = useQuery({
    ...apiQuery(['incidents', practiceId, 'names'], 'GET /api/incidents/{clientGroup}/names', { params }),
    enabled: needsNames,
  });
  return {
    register: incidentLog,
    path: INCIDENTS_PATH,
    params: { clientGroup: practiceId, list: incidentLog.name },
    related: names.data ?? {},
    hints: HINTS,
    FilesField: RecordFilesField,
    timeZone: useTimeZone(practiceId),
    namesError: names.error,
  };
}
