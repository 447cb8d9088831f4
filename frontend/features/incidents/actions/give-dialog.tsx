import type { ReactElement } from 'react';
import { ACTIONS_PATH, type GivenAction } from '../../../../shared/incidents/actions';
import { FormDialog } from '../../../components/form-dialog';
import { useFieldEdit } from '../../../components/use-field-edit';
import { api } from '../../../session/api';
import { AssigneeField } from '../../practices/public';

interface GiveDialogProps {
  practiceId: string;
  action: GivenAction;
  onClose: () => void;
}

export function GiveDialog({ practiceId, action, onClose }: GiveDialogProps): ReactElement {
  const current = action.assignee;
  const edit = useFieldEdit(
    { assignee: current?.sub ?? null },
    { assignee: ['person', () => current?.name ?? 'Nobody in particular'] },
  );
  async function save(): Promise<void> {
    const { assignee, base } = edit.body();
    const params = { clientGroup: practiceId, id: action.id };
    if (assignee !== undefined) await api(`PUT ${ACTIONS_PATH}/{id}/assignee`, { params, body: { assignee, base } });
  }
  return (
    <FormDialog
      title="Give this action"
      submitLabel="Save"
      failure="The action was not given."
      {...{ edit, save, onClose }}
    >
      {edit.clash}
      <p className="font-semibold wrap-anywhere">
        <bdi>{action.action}</bdi>
      </p>
      <AssigneeField practiceId={practiceId} current={current} {...edit.bind('assignee')} />
      <p className="text-muted">
        We tell them by mail, and it appears in their To Do. A contributor reads the words above, so keep patients’
        names out of them. They see nothing else of the incident.
      </p>
    </FormDialog>
  );
}
