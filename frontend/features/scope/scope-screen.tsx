import { useQuery } from '@tanstack/react-query';
import { Building2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Screen } from '../../components/layout';
import { Empty, Loaded } from '../../components/states';
import type { SessionUser } from '../../session/session';
import {
  NoPractice,
  type PracticeOption,
  practiceOptionsQuery,
  PracticeSwitcher,
  useChosenPractice,
} from '../practices/public';
import { ScopeEditor } from './scope-editor';

interface ScopePageProps {
  selected: PracticeOption | undefined;
  switcher?: ReactNode;
  /** Shown while no practice is selected. */
  empty: ReactNode;
}

function ScopePage({ selected, switcher, empty }: ScopePageProps): ReactElement {
  const description = (
    <>
      Where <bdi className={selected && 'font-semibold text-ink'}>{selected?.label ?? 'a practice'}</bdi> keeps patient
      information, and who else handles it. Every assessment starts from these lists, so keep them up to date.
    </>
  );
  return (
    <Screen title="Scope" description={description} actions={switcher}>
      {selected ? (
        <ScopeEditor practiceId={selected.practiceId} showsArchivedNotice />
      ) : (
        <div className="card">{empty}</div>
      )}
    </Screen>
  );
}

function FirmScope(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const query = useQuery(practiceOptionsQuery);
  const practices = query.data ?? [];
  const selected = practices.find(({ practiceId }) => practiceId === search.get('client'));
  const switcher = practices.length > (selected ? 1 : 0) && (
    <PracticeSwitcher {...{ practices, selected }} onSelect={(client) => setSearch({ client })} />
  );
  const title = switcher ? 'Choose the practice whose scope you want' : 'There is no practice to show yet.';
  const empty = (
    <Loaded query={query} failure="The practices could not be loaded.">
      {() => <Empty icon={Building2} title={title} />}
    </Loaded>
  );
  return <ScopePage {...{ selected, switcher, empty }} />;
}

/** A practice's own people choose their practice in the top bar. */
function MemberScope({ user }: { user: SessionUser }): ReactElement {
  const { practice } = useChosenPractice(user);
  return (
    <ScopePage
      selected={practice}
      empty={<NoPractice user={user} prompt="Choose the practice whose scope you want" />}
    />
  );
}

export default function ScopeScreen({ user }: { user: SessionUser }): ReactElement {
  return user.permissions.includes('dashboard.read') ? <FirmScope /> : <MemberScope user={user} />;
}
