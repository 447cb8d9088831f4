import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ResponseDetail } from '../../../shared/responses/schemas';
import { responseTitle } from '../../../shared/responses/words';
import { Loaded } from '../../components/states';
import { ArchivedNotice, useAddressAt, useIsArchived } from '../practices/public';
import { ItemsCard } from './items-card';
import { LetterCard } from './letter-card';
import { PackageCard } from './package-card';
import { useReadinessFor, useResponse } from './queries';
import { ResponseState } from './response-state';

function ResponseDetails({ response }: { response: ResponseDetail }): ReactElement {
  const query = useReadinessFor(response);
  const canEdit = !useIsArchived(response.clientGroup);
  return (
    <>
      <div className="space-y-2">
        <h1 className="title-1 wrap-anywhere">{responseTitle(response)}</h1>
        <ResponseState response={response} />
      </div>
      <ArchivedNotice practiceId={response.clientGroup} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
        <ItemsCard {...{ response, query, canEdit }} />
        <div className="space-y-5">
          <PackageCard readiness={query.data} {...{ response, canEdit }} />
          <LetterCard {...{ response, canEdit }} />
        </div>
      </div>
    </>
  );
}

export function ResponsePage({ practiceId, id }: { practiceId: string; id: string }): ReactElement {
  const query = useResponse(practiceId, id);
  const addressAt = useAddressAt(practiceId);
  return (
    <div className="page-width space-y-5 py-6 sm:py-8">
      <Link to={addressAt('/responses')} className="button button-quiet mb-1 -ml-2.5">
        <ArrowLeft /> All responses
      </Link>
      <Loaded query={query} failure="This response could not be loaded." subject="This response">
        {(response) => <ResponseDetails response={response} />}
      </Loaded>
    </div>
  );
}
