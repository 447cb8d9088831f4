import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { RegisterRecord, Values } from '../../../../shared/api/registers/definition';
import { employmentOn } from '../../../../shared/workforce/employment';
import { accountOptions } from '../../../../shared/workforce/portal-access';
import {
  type Person,
  RESPONSIBILITIES,
  responsibilityOf,
  roster,
  ROSTER_PATH,
} from '../../../../shared/workforce/roster';
import { systemOptions } from '../../../../shared/workforce/system-options';
import type { RecordLists, ShownList } from '../../../components/register/register-view';
import { reloadList } from '../../../components/use-recent';
import { apiQuery } from '../../../session/api';
import { peopleQuery } from '../../practices/public';
import { rosterSource } from '../queries';
import type { StaffProps } from '../staff-props';
import { LeavingNote } from './leaving-note';
import { PersonSummary } from './person-summary';
import { RehireButton } from './rehire-button';

function responsibilityHint(draft: Values): string {
  const purpose = 'It decides which policies and lessons they get.';
  if (draft.responsibility) return purpose;
  return `${purpose} From their job, we take it to be: ${RESPONSIBILITIES[responsibilityOf(draft as Person)]}.`;
}

const WORDING = {
  register: roster,
  path: ROSTER_PATH,
  icon: Users,
  description: 'Everyone who works for you, paid or not. Keep those who have left: give them a leaving date.',
  emptyHint:
    'Add each person, or import the employee list from your payroll. Pay, birth dates and Social Security numbers in it are not kept.',
  hints: {
    email: 'Their link is mailed here. Two people may share an address.',
    leftOn: 'You can enter it ahead of time.',
    responsibility: responsibilityHint,
    language: 'For their lessons.',
    systemIds: 'When they leave, you get a task for each. If theirs is missing, add it to your list of systems first.',
    accountIds: 'Their access to this portal ends when they leave. Leave this empty to go by their e-mail.',
    payrollId: 'From payroll. It tells two people of one name apart in an import.',
    earlierPeriods: 'Each is written like 2021-03-01 to 2023-06-30.',
  },
  groups: [
    { fields: ['name', 'email', 'jobTitle', 'responsibility', 'startedOn', 'leftOn', 'language', 'systemIds'] },
    { title: 'Portal account and payroll', fields: ['accountIds', 'payrollId', 'earlierPeriods'], isFolded: true },
  ],
  deletionNote:
    'Delete only someone who was added by mistake. If they have left, give them a leaving date: deleting makes no leaving tasks, and does not end their portal access.',
} satisfies Partial<ShownList>;

export function useRosterList({ practiceId, timeZone, today }: StaffProps): {
  list: ShownList;
  reload: () => Promise<RecordLists>;
} {
  const call = { params: { clientGroup: practiceId } };
  const systems = useQuery(apiQuery(['scope', practiceId], 'GET /api/scope/{clientGroup}', call)).data?.systems ?? [];
  const accounts = useQuery(peopleQuery(practiceId)).data ?? [];
  const hasLeft = (record: RegisterRecord): boolean => employmentOn(record, today) === 'left';
  const list: ShownList = {
    ...WORDING,
    timeZone,
    params: { ...call.params, list: roster.name },
    related: {
      systems: systemOptions(systems, today),
      accounts: accountOptions(accounts),
    },
    asides: [
      {
        title: 'Yet to start',
        countedAs: 'yet to start',
        holds: (record) => employmentOn(record, today) === 'upcoming',
      },
      { title: 'Left', countedAs: 'who left', holds: hasLeft },
    ],
    summary: (record) => <PersonSummary person={record as Person} {...{ practiceId, today }} />,
    rowActions: (record) =>
      hasLeft(record) && <RehireButton person={record as Person} variant="quiet" {...{ practiceId, today }} />,
    formNote: (draft, record) => <LeavingNote {...{ practiceId, today, draft, record }} />,
  };
  return { list, reload: async () => ({ staff: await reloadList(rosterSource(practiceId)) }) };
}
