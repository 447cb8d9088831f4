import { type ReactElement, useState } from 'react';
import { roles } from '../../../../shared/access/roles';
import type { PracticePerson } from '../../../../shared/users/people-routes';
import type { RoleChoice } from '../../../../shared/users/role-choice';
import { FormDialog } from '../../../components/form-dialog';
import { showToast } from '../../../components/toast';
import { api } from '../../../session/api';
import { nameOf } from '../person-row';
import { RoleFields } from './role-fields';

interface PersonDialogProps {
  practiceId: string;
  person: PracticePerson;
  onClose: () => void;
}

export function RoleDialog({ practiceId, person, onClose }: PersonDialogProps): ReactElement {
  const [choice, setChoice] = useState<RoleChoice>({ role: person.role, until: person.until });
  const save = async (): Promise<void> => {
    const params = { clientGroup: practiceId, sub: person.sub };
    await api('PUT /api/users/people/{clientGroup}/{sub}', { params, body: choice });
    showToast(`Saved: ${nameOf(person)}, ${roles[choice.role].label}.`);
  };
  return (
    <FormDialog
      title={`Change role: ${nameOf(person)}`}
      submitLabel="Save"
      failure="The change of role did not finish."
      isDirty={choice.role !== person.role || choice.until !== person.until}
      save={save}
      onClose={onClose}
    >
      <p>The change applies at once, even if they are signed in.</p>
      <RoleFields practiceId={practiceId} value={choice} onChange={setChoice} />
    </FormDialog>
  );
}

export function RemoveDialog({ practiceId, person, onClose }: PersonDialogProps): ReactElement {
  const save = async (): Promise<void> => {
    await api('DELETE /api/users/people/{clientGroup}/{sub}', { params: { clientGroup: practiceId, sub: person.sub } });
    showToast(`${nameOf(person)} was removed.`);
  };
  return (
    <FormDialog
      title={`Remove ${nameOf(person)}?`}
      submitLabel="Remove"
      failure="The removal did not finish."
      save={save}
      onClose={onClose}
    >
      <p>They lose access to this practice at once. The files and answers that they gave stay with it.</p>
    </FormDialog>
  );
}

export function invitationLabel({ status }: PracticePerson): string {
  return status === 'not-invited' ? 'Send invitation' : 'Resend invitation';
}

export function InvitationDialog({ practiceId, person, onClose }: PersonDialogProps): ReactElement {
  const save = async (idempotencyKey: string): Promise<void> => {
    const params = { clientGroup: practiceId, sub: person.sub };
    await api('POST /api/users/people/{clientGroup}/{sub}/invitation', { params, idempotencyKey });
    showToast('The invitation is on its way.');
  };
  return (
    <FormDialog
      title={`${invitationLabel(person)}: ${nameOf(person)}`}
      submitLabel={invitationLabel(person)}
      failure="The invitation did not finish."
      save={save}
      onClose={onClose}
    >
      <p className="wrap-anywhere">
        A temporary password goes to <b>{person.email}</b>. It lasts seven days, and any earlier one stops working.
      </p>
    </FormDialog>
  );
}
