import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { site } from '../../../../shared/site/site-config';
import { ActionButton } from '../../../components/action-button';
import { SelectField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { Card } from '../../../components/layout';
import { Loaded, LoadedList } from '../../../components/states';
import { showToast } from '../../../components/toast';
import { apiQuery } from '../../../session/api';
import { useCan } from '../../../session/use-can';
import { DialogButton } from '../dialog-button';
import { nameOf, PersonRow } from '../person-row';
import { assignPractices, consultantsQuery } from './queries';

function AssignDialog({ practiceId, onClose }: { practiceId: string; onClose: () => void }): ReactElement {
  const [sub, setSub] = useState('');
  const save = async (): Promise<void> => {
    await assignPractices(sub, { add: [practiceId] });
    showToast('The consultant is assigned.');
  };
  return (
    <FormDialog
      title="Assign a consultant"
      submitLabel="Assign"
      failure="The consultant was not assigned."
      disabled={!sub}
      save={save}
      onClose={onClose}
    >
      <Loaded query={useQuery(consultantsQuery)} failure="The consultants could not be loaded.">
        {(consultants) => (
          <SelectField
            label="Consultant"
            placeholder="Choose…"
            options={consultants
              .filter(({ enabled, clientGroups }) => enabled && !clientGroups.includes(practiceId))
              .map((each) => [each.sub, each.name ? `${each.name} (${each.email})` : each.email])}
            value={sub}
            onChange={setSub}
          />
        )}
      </Loaded>
      <p className="text-muted">
        To add a consultant, or to assign many practices at once, open{' '}
        <Link to="/adminconsultants" className="link">
          Consultants
        </Link>
        .
      </p>
    </FormDialog>
  );
}

/** Who at the firm looks after a practice. An admin can change that here. */
export function ConsultantsCard({ practiceId }: { practiceId: string }): ReactElement {
  const canAssign = useCan('users.manage');
  const query = useQuery(
    apiQuery(['users', 'consultants', practiceId], 'GET /api/users/practices/{clientGroup}/consultants', {
      params: { clientGroup: practiceId },
    }),
  );
  const assign = canAssign && (
    <DialogButton dialog={(close) => <AssignDialog practiceId={practiceId} onClose={close} />}>Assign</DialogButton>
  );
  return (
    <Card
      title="Consultants"
      description={`They and the admins of ${site.name} can open all of the practice’s records.`}
      actions={assign}
    >
      <LoadedList
        query={query}
        failure="The consultants could not be loaded."
        empty={<p className="px-4 pb-5 text-sm sm:px-6">No consultant is assigned.</p>}
      >
        {(consultant) => {
          const unassign = async (): Promise<void> => {
            await assignPractices(consultant.sub, { remove: [practiceId] });
            showToast(`${nameOf(consultant)} is no longer assigned.`);
          };
          const action = canAssign && (
            <ActionButton variant="caution" run={unassign} failure="They are still assigned.">
              Unassign
            </ActionButton>
          );
          return <PersonRow key={consultant.sub} person={consultant} actions={action} />;
        }}
      </LoadedList>
    </Card>
  );
}
