import { type ReactElement, useState } from 'react';
import { can, ownPracticeIds } from '../../../../shared/access/permissions';
import { formatCount } from '../../../../shared/text/format';
import type { Consultant } from '../../../../shared/users/consultant-routes';
import type { UserWithGroups } from '../../../../shared/users/routes';
import { CheckboxField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { showToast } from '../../../components/toast';
import { api } from '../../../session/api';
import { PracticeChecklist } from '../../practices/public';
import { toPrincipal } from '../access-badges';
import { AccountPicker } from '../account-picker';
import { InviteeFields, NO_INVITEE } from '../invitee-fields';
import { userParams } from '../memberships';
import { nameOf } from '../person-row';
import { assignPractices } from './queries';

interface DialogProps {
  onClose: () => void;
}

export function InviteConsultantDialog({ onClose }: DialogProps): ReactElement {
  const [invitee, setInvitee] = useState(NO_INVITEE);
  const [practiceIds, setPracticeIds] = useState<string[]>([]);
  const save = async (idempotencyKey: string): Promise<void> => {
    await api('POST /api/users/consultants', { body: { ...invitee, clientGroups: practiceIds }, idempotencyKey });
    showToast('The invitation is on its way.');
  };
  return (
    <FormDialog
      title="Invite a consultant"
      submitLabel="Send invitation"
      failure="The invitation did not finish."
      isDirty={Object.values(invitee).some(Boolean) || practiceIds.length > 0}
      save={save}
      onClose={onClose}
    >
      <p>They get a temporary password by mail, and see only the practices that you choose, now or later.</p>
      <InviteeFields value={invitee} onChange={setInvitee} />
      <PracticeChecklist chosen={practiceIds} onChange={setPracticeIds} />
    </FormDialog>
  );
}

export function AppointDialog({ onClose }: DialogProps): ReactElement {
  const [account, setAccount] = useState<UserWithGroups>();
  const [add, setAdd] = useState<string[]>([]);
  const [endsAdmin, setEndsAdmin] = useState(true);
  const isAdmin = account !== undefined && can(account, 'users.manage');
  const save = async (): Promise<void> => {
    if (!account) throw new Error('Choose an account.');
    await assignPractices(account.user.sub, { add, endsAdmin: isAdmin && endsAdmin });
    showToast(`${account.user.username} is a consultant now.`);
  };
  return (
    <FormDialog
      title="Make an existing user a consultant"
      submitLabel="Make consultant"
      failure="They were not made a consultant."
      isDirty={account !== undefined || add.length > 0}
      save={save}
      onClose={onClose}
    >
      <p>Choose an admin, or a sign-up that you have checked. A practice’s own people cannot be consultants.</p>
      <AccountPicker
        value={account}
        onChange={setAccount}
        isEligible={(each) => ownPracticeIds(toPrincipal(each)).length === 0}
      />
      {isAdmin && (
        <CheckboxField
          label="End their admin access, so that they see only the practices below"
          checked={endsAdmin}
          onChange={setEndsAdmin}
        />
      )}
      <PracticeChecklist chosen={add} onChange={setAdd} />
    </FormDialog>
  );
}

export function PracticesDialog({ consultant, onClose }: DialogProps & { consultant: Consultant }): ReactElement {
  // Only the difference from what was shown at first is sent, so another admin's changes meanwhile stay.
  const [shown] = useState(consultant.clientGroups);
  const [chosen, setChosen] = useState(shown);
  const add = chosen.filter((id) => !shown.includes(id));
  const remove = shown.filter((id) => !chosen.includes(id));
  const save = async (): Promise<void> => {
    await assignPractices(consultant.sub, { add, remove });
    showToast(`${formatCount(add.length, 'practice')} assigned, ${remove.length} taken away.`);
  };
  return (
    <FormDialog
      title={`Practices of ${nameOf(consultant)}`}
      submitLabel="Save"
      failure="The practices were not saved."
      isDirty={add.length + remove.length > 0}
      disabled={add.length + remove.length === 0}
      save={save}
      onClose={onClose}
    >
      <p>Their dashboard, mail and audit trail follow at once.</p>
      <PracticeChecklist chosen={chosen} onChange={setChosen} />
    </FormDialog>
  );
}

export function EndRoleDialog({ consultant, onClose }: DialogProps & { consultant: Consultant }): ReactElement {
  const save = async (): Promise<void> => {
    await api('DELETE /api/users/consultants/{username}', { params: userParams(consultant) });
    showToast(`${nameOf(consultant)} is no longer a consultant.`);
  };
  return (
    <FormDialog
      title={`End the role of ${nameOf(consultant)}?`}
      submitLabel="End role"
      failure="The role was not ended."
      save={save}
      onClose={onClose}
    >
      <p>
        {consultant.isAdmin
          ? 'They stay an admin, and so still see every practice.'
          : 'They lose access to their practices at once. Their work and their account stay; you can disable the account in User Management.'}
      </p>
    </FormDialog>
  );
}
