import { type ReactElement, useState } from 'react';
import { ownPracticeIds, worksForFirm } from '../../../../shared/access/permissions';
import type { DashboardRow } from '../../../../shared/dashboard/public';
import type { RoleChoice } from '../../../../shared/users/role-choice';
import type { UserWithGroups } from '../../../../shared/users/routes';
import { FormDialog } from '../../../components/form-dialog';
import { showToast } from '../../../components/toast';
import { api } from '../../../session/api';
import { toPrincipal } from '../access-badges';
import { AccountPicker } from '../account-picker';
import { InviteeFields, NO_INVITEE } from '../invitee-fields';
import { RoleFields } from './role-fields';

export type NamedPractice = Pick<DashboardRow, 'clientGroup' | 'name' | 'archived'>;

interface AddDialogProps {
  practice: NamedPractice;
  onClose: () => void;
}

export function InviteDialog({ practice, onClose }: AddDialogProps): ReactElement {
  const [invitee, setInvitee] = useState(NO_INVITEE);
  const [choice, setChoice] = useState<RoleChoice>({ role: 'contributor', until: null });
  const save = async (idempotencyKey: string): Promise<void> => {
    const body = { ...invitee, ...choice };
    await api('POST /api/users/invitations/{clientGroup}', { params: practice, body, idempotencyKey });
    showToast('The invitation is on its way.');
  };
  return (
    <FormDialog
      title="Invite someone"
      submitLabel="Send invitation"
      failure="The invitation did not finish."
      isDirty={Object.values(invitee).some(Boolean)}
      save={save}
      onClose={onClose}
    >
      <p className="wrap-anywhere">
        They get a username and a temporary password by mail, and with them access to{' '}
        <bdi className="font-semibold">{practice.name}</bdi>. Check the address with care.
      </p>
      <InviteeFields value={invitee} onChange={setInvitee} />
      <RoleFields practiceId={practice.clientGroup} value={choice} onChange={setChoice} />
    </FormDialog>
  );
}

/** For an admin: gives a role here to someone who has an account already. */
export function AddAccountDialog({ practice, onClose }: AddDialogProps): ReactElement {
  const { clientGroup } = practice;
  const [account, setAccount] = useState<UserWithGroups>();
  const [choice, setChoice] = useState<RoleChoice>({ role: 'contributor', until: null });
  const save = async (): Promise<void> => {
    if (!account) throw new Error('Choose an account.');
    const params = { clientGroup, sub: account.user.sub };
    await api('PUT /api/users/people/{clientGroup}/{sub}', { params, body: choice });
    showToast(`${account.user.username} has access now.`);
  };
  const isEligible = (each: UserWithGroups): boolean =>
    !worksForFirm(toPrincipal(each)) && !ownPracticeIds(toPrincipal(each)).includes(clientGroup);
  return (
    <FormDialog
      title="Add an existing account"
      submitLabel="Give access"
      failure="They were not added."
      isDirty={account !== undefined}
      save={save}
      onClose={onClose}
    >
      <p className="wrap-anywhere">
        They keep their sign-in and their other practices, and can then switch to{' '}
        <bdi className="font-semibold">{practice.name}</bdi>. No mail is sent.
      </p>
      <AccountPicker value={account} onChange={setAccount} isEligible={isEligible} />
      <RoleFields practiceId={clientGroup} value={choice} onChange={setChoice} />
    </FormDialog>
  );
}
