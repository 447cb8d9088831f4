import { useQuery } from '@tanstack/react-query';
import { Building2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Screen } from '../../components/layout';
import { Empty, Loaded } from '../../components/states';
import type { SessionUser } from '../../session/session';
import { FollowMailLink } from '../mail/public';
import {
  NoPractice,
  practiceAddress,
  practiceOptionsQuery,
  PracticeSwitcher,
  useChosenPractice,
} from '../practices/public';
import { PracticePolicies } from './practice-policies';

function FirmPolicies(): ReactElement {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const query = useQuery(practiceOptionsQuery);
  const practices = query.data ?? [];
  const selected = practices.find(({ practiceId }) => practiceId === search.get('client'));
  const switcher = practices.length > (selected ? 1 : 0) && (
    <PracticeSwitcher {...{ practices, selected }} onSelect={(client) => void navigate(`/policies?client=${client}`)} />
  );
  if (selected)
    return <PracticePolicies key={selected.practiceId} practiceId={selected.practiceId} switcher={switcher} />;
  const title = switcher ? 'Choose the practice whose policies you want' : 'There is no practice to show yet.';
  return (
    <Screen title="Policies" actions={switcher}>
      <div className="card">
        <Loaded query={query} failure="The practices could not be loaded.">
          {() => <Empty icon={Building2} title={title} />}
        </Loaded>
      </div>
    </Screen>
  );
}

/** A practice's own people choose their practice in the top bar. */
function MemberPolicies({ user }: { user: SessionUser }): ReactElement {
  const { practice } = useChosenPractice(user);
  return (
    <>
      <FollowMailLink practices={user.account?.practices} addressOf={(id) => practiceAddress('/policies', id)} />
      {practice ? (
        <PracticePolicies key={practice.practiceId} practiceId={practice.practiceId} />
      ) : (
        <Screen title="Policies">
          <div className="card">
            <NoPractice user={user} prompt="Choose the practice whose policies you want" />
          </div>
        </Screen>
      )}
    </>
  );
}

export default function PoliciesScreen({ user }: { user: SessionUser }): ReactElement {
  return user.permissions.includes('dashboard.read') ? <FirmPolicies /> : <MemberPolicies user={user} />;
}
