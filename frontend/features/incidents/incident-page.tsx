import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../components/states';
import { ArchivedNotice, useAddressAt } from '../practices/public';
import { IncidentHeading } from './log/incident-heading';
import { Timeline } from './log/timeline';
import { useIncident } from './queries';
import type { SectionProps } from './section';
import { sections } from './sections';

function IncidentDetails(props: SectionProps): ReactElement {
  return (
    <>
      <IncidentHeading {...props} />
      <ArchivedNotice practiceId={props.practiceId} />
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="min-w-0 space-y-5">
          {sections.map((Section, place) => (
            <Section key={place} {...props} />
          ))}
        </div>
        <Timeline {...props} />
      </div>
    </>
  );
}

export function IncidentPage({ practiceId, id }: { practiceId: string; id: string }): ReactElement {
  const query = useIncident(practiceId, id);
  const addressAt = useAddressAt(practiceId);
  return (
    <div className="page-width space-y-5 py-6 sm:py-8">
      <Link to={addressAt('/incidents')} className="button button-quiet mb-1 -ml-2.5">
        <ArrowLeft /> All incidents
      </Link>
      {!query.data && <h1 className="sr-only">Incident</h1>}
      <Loaded query={query} failure="This incident could not be loaded." subject="This incident">
        {(incident) => <IncidentDetails {...{ practiceId, incident }} />}
      </Loaded>
    </div>
  );
}
