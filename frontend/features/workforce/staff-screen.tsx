import { useQuery } from '@tanstack/react-query';
import { Building2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { can } from '../../../shared/access/permissions';
import { dayIn } from '../../../shared/site/calendar';
import { Screen } from '../../components/layout';
import { Empty, Loaded } from '../../components/states';
import { Tabs } from '../../components/tabs';
import type { SessionUser } from '../../session/session';
import { useCan } from '../../session/use-can';
import {
  ArchivedNotice,
  NoPractice,
  type PracticeOption,
  practiceOptionsQuery,
  PracticeSwitcher,
  profileQuery,
  useChosenPractice,
  useIsArchived,
} from '../practices/public';
import { PersonPage } from './person/person-page';
import { staffAddress } from './staff-address';
import { staffTabs } from './staff-tabs';

const PROMPT = 'Choose the practice whose staff you want';

interface PracticeStaffProps {
  user: SessionUser;
  practice: PracticeOption;
  switcher?: ReactNode;
}

function PracticeStaff({ user, practice, switcher }: PracticeStaffProps): ReactElement {
  const { practiceId, label: practiceName } = practice;
  const { id } = useParams();
  const [search] = useSearchParams();
  const canEdit = useCan('workforce.edit', practiceId);
  const isArchived = useIsArchived(practiceId);
  const timeZone = useQuery(profileQuery(practiceId)).data?.timeZone;
  const staff = { practiceId, practiceName, timeZone, today: dayIn(timeZone), isReadOnly: isArchived || !canEdit };
  if (id) return <PersonPage key={id} personId={id} {...staff} />;
  const tabs = staffTabs.filter(({ permission }) => !permission || can(user, permission, practiceId));
  const tab = tabs.find(({ name }) => name === search.get('tab')) ?? staffTabs[0];
  const description = (
    <>
      Who works at <bdi className="font-semibold text-ink">{practiceName}</bdi>, and what each has signed and learned.
      They need no account: each gets a personal link.
    </>
  );
  return (
    <Screen title="Staff" description={description} actions={switcher}>
      <ArchivedNotice practiceId={practiceId} />
      <Tabs
        label="Staff"
        tabs={Object.fromEntries(tabs.map(({ name, label }) => [name, label]))}
        current={tab.name}
        addressOf={(name) => staffAddress(practiceId, name)}
      />
      <tab.Content {...staff} />
    </Screen>
  );
}

function FirmStaff({ user }: { user: SessionUser }): ReactElement {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const query = useQuery(practiceOptionsQuery);
  const practices = query.data ?? [];
  const selected = practices.find(({ practiceId }) => practiceId === (search.get('client') ?? search.get('practice')));
  const switcher = practices.length > (selected ? 1 : 0) && (
    <PracticeSwitcher {...{ practices, selected }} onSelect={(practiceId) => void navigate(staffAddress(practiceId))} />
  );
  if (selected) return <PracticeStaff key={selected.practiceId} user={user} practice={selected} switcher={switcher} />;
  return (
    <Screen title="Staff" actions={switcher}>
      <div className="card">
        <Loaded query={query} failure="The practices could not be loaded.">
          {() => <Empty icon={Building2} title={switcher ? PROMPT : 'There is no practice to show yet.'} />}
        </Loaded>
      </div>
    </Screen>
  );
}

/** The page remounts when the practice changes in the top bar, so an open form never saves to the wrong one. */
function MemberStaff({ user }: { user: SessionUser }): ReactElement {
  const { practice } = useChosenPractice(user);
  if (practice) return <PracticeStaff key={practice.practiceId} user={user} practice={practice} />;
  return (
    <Screen title="Staff">
      <div className="card">
        <NoPractice user={user} prompt={PROMPT} />
      </div>
    </Screen>
  );
}

export default function StaffScreen({ user }: { user: SessionUser }): ReactElement {
  return user.permissions.includes('dashboard.read') ? <FirmStaff user={user} /> : <MemberStaff user={user} />;
}
