import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { personLabel } from '../../../shared/audit/labels';
import type { Person } from '../../../shared/audit/routes';
import { compareNames } from '../../../shared/text/file-names';
import { formatCount } from '../../../shared/text/format';
import { hasWords, searchWords } from '../../../shared/text/search';
import { Dialog } from '../../components/dialog';
import { SearchField } from '../../components/field';
import { CardBody } from '../../components/layout';
import { Empty, Loaded } from '../../components/states';
import { fetchAllParts } from '../../session/fetch-all-parts';

const SHOWN = 50;

function Matches({ people, onChoose }: { people: Person[]; onChoose: (id: string) => void }): ReactElement {
  if (people.length === 0) return <Empty icon={SearchX} title="Nobody matches" />;
  return (
    <ul className="divide-y divide-line border-t border-line text-sm">
      {people.slice(0, SHOWN).map((person) => (
        <li key={person.id}>
          <button
            type="button"
            className="w-full px-4 py-3 text-left wrap-anywhere -outline-offset-2 hover:bg-brand-wash sm:px-6"
            onClick={() => onChoose(person.id)}
          >
            <bdi>{personLabel(person)}</bdi>
          </button>
        </li>
      ))}
      {people.length > SHOWN && (
        <li className="px-4 py-3 text-muted sm:px-6">
          Search to find {formatCount(people.length - SHOWN, 'other', 'others')}.
        </li>
      )}
    </ul>
  );
}

interface FindPersonDialogProps {
  onChoose: (id: string) => void;
  onClose: () => void;
}

/** Searches everyone whom the trail can be filtered by. That list grows with the years, so it is read only here. */
export function FindPersonDialog({ onChoose, onClose }: FindPersonDialogProps): ReactElement {
  const [search, setSearch] = useState('');
  const everyone = useQuery({
    queryKey: ['users', 'audited'],
    queryFn: () => fetchAllParts('GET /api/audit/people', {}, (a, b) => compareNames(a.name, b.name)),
  });
  const words = searchWords(search);
  function choose(id: string): void {
    onChoose(id);
    onClose();
  }
  return (
    <Dialog title="Find a person" onClose={onClose}>
      <CardBody className="pt-1">
        <SearchField label="Search by name or username" value={search} onChange={setSearch} />
      </CardBody>
      <div className="h-80 overflow-y-auto">
        <Loaded query={everyone} failure="The people could not be loaded.">
          {(people) => (
            <Matches people={people.filter((person) => hasWords(personLabel(person), words))} onChoose={choose} />
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
