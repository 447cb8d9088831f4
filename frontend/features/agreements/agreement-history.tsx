import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { formatCount } from '../../../shared/text/format';
import { Loaded } from '../../components/states';
import { apiQuery } from '../../session/api';
import { AgreementEntry } from './agreement-entry';
import type { VendorProps } from './queries';

type HistoryProps = VendorProps & { canEdit: boolean };

function AgreementList(props: HistoryProps): ReactElement {
  const { practiceId, vendor } = props;
  const query = useQuery(
    apiQuery(['agreements', practiceId, vendor.id], 'GET /api/agreements/{clientGroup}/{id}/history', {
      params: { clientGroup: practiceId, id: vendor.id },
    }),
  );
  return (
    <div className="mt-2 rounded-lg border border-line">
      <Loaded query={query} failure="The agreements could not be loaded.">
        {(agreements) => (
          <ul aria-label={`Agreements with ${vendor.name}`} className="divide-y divide-line">
            {agreements.map((agreement) => (
              <AgreementEntry key={agreement.id} {...props} agreement={agreement} />
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}

/** A vendor's agreements, which are read when they are unfolded. */
export function AgreementHistory(props: HistoryProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="text-sm" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit cursor-pointer py-0.5 font-medium text-brand">
        {`${formatCount(props.vendor.agreementCount, 'agreement')} on record`}
      </summary>
      {isOpen && <AgreementList {...props} />}
    </details>
  );
}
