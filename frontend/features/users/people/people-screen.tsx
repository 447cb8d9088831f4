import type { ReactElement } from 'react';
import { can } from '../../../../shared/access/permissions';
import { practiceRoles, roles } from '../../../../shared/access/roles';
import { Card, CardBody, Screen } from '../../../components/layout';
import { Notice } from '../../../components/notice';
import type { SessionUser } from '../../../session/session';
import {
  ArchivedNotice,
  NoPractice,
  type PracticeOption,
  useChosenPractice,
  useIsArchived,
} from '../../practices/public';
import { ConsultantsCard } from '../consultants/consultants-card';
import { PracticePeople } from './practice-people';
import { ROLE_GUIDE } from './role-fields';

function RoleGuide(): ReactElement {
  return (
    <Card title="What each role can do">
      <CardBody>
        <dl className="grid gap-4 text-sm md:grid-cols-3">
          {practiceRoles.map((role) => (
            <div key={role} className="rounded-lg bg-canvas p-4">
              <dt className="font-semibold">{roles[role].label}</dt>
              <dd className="text-muted">{ROLE_GUIDE[role].suits}</dd>
              <dd className="mt-2">{ROLE_GUIDE[role].may}</dd>
            </div>
          ))}
        </dl>
      </CardBody>
    </Card>
  );
}

function People({ user, practiceId, label }: { user: SessionUser } & PracticeOption): ReactElement {
  const practice = { clientGroup: practiceId, name: label, archived: useIsArchived(practiceId) };
  if (!can(user, 'people.read', practiceId))
    return <Notice tone="info" title="At this practice, you see only the work that was given to you." />;
  return (
    <>
      <ArchivedNotice practiceId={practiceId} />
      <PracticePeople practice={practice} title="At your practice" />
      <ConsultantsCard practiceId={practice.clientGroup} />
      <RoleGuide />
    </>
  );
}

export default function PeopleScreen({ user }: { user: SessionUser }): ReactElement {
  const { practice } = useChosenPractice(user);
  const advice = can(user, 'people.manage', practice?.practiceId)
    ? 'Give each person the smallest role that lets them do their work, and remove them on the day they leave.'
    : 'To add or remove someone, ask an owner or your consultant.';
  return (
    <Screen title="People" description={`Who can open your practice’s records. ${advice}`}>
      {practice ? (
        <People key={practice.practiceId} user={user} {...practice} />
      ) : (
        <div className="card">
          <NoPractice user={user} />
        </div>
      )}
    </Screen>
  );
}
