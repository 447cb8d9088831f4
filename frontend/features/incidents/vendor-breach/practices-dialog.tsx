import { type ReactElement, useState } from 'react';
import { isWaiting, type Reach, type VendorBreach } from '../../../../shared/incidents/vendor-breach/schemas';
import { formatCount } from '../../../../shared/text/format';
import { CheckboxField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { toggle } from '../../../lib/bind-fields';
import { api } from '../../../session/api';
import { forEachPractice } from '../../practices/public';

export const STATUSES: Record<Reach['status'], string> = {
  logged: 'Has its incident',
  listed: 'Listed the vendor on those days',
  unknown: 'May have used the vendor then. Its records do not say',
  earlier: 'Took the vendor off its list before then. The vendor may have kept its data',
  later: 'Added the vendor to its list after those days',
};

export function PracticesDialog({ breach, onClose }: { breach: VendorBreach; onClose: () => void }): ReactElement {
  const open = breach.practices.filter(({ incidentId }) => !incidentId);
  const [chosen, setChosen] = useState(open.filter(isWaiting).map(({ clientGroup }) => clientGroup));
  const log = (practiceId: string): Promise<unknown> =>
    api('POST /api/vendor-breaches/{id}/practices/{clientGroup}', {
      params: { id: breach.id, clientGroup: practiceId },
    });
  return (
    <FormDialog
      title={`Who used ${breach.vendorName}?`}
      submitLabel={`Log it at ${formatCount(chosen.length, 'practice')}`}
      failure="It was not logged everywhere."
      size="medium"
      disabled={chosen.length === 0}
      save={() => forEachPractice(chosen, setChosen, log)}
      onClose={onClose}
    >
      <p className="text-muted">
        Each gets an incident, which cannot be deleted, and its owners are told that there is one. A practice that is
        missing here may spell the vendor differently: join the two under “All vendors”, and it will appear.
      </p>
      <div className="divide-y divide-line rounded-lg border border-line">
        {open.map(({ clientGroup, practiceName, status }) => (
          <CheckboxField
            key={clientGroup}
            className="px-3 py-2.5"
            label={
              <>
                <bdi className="font-medium">{practiceName}</bdi>{' '}
                <span className="block text-muted">{STATUSES[status]}</span>
              </>
            }
            checked={chosen.includes(clientGroup)}
            onChange={() => setChosen(toggle(chosen, clientGroup))}
          />
        ))}
      </div>
    </FormDialog>
  );
}
