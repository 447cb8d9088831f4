import { type ReactElement, useEffect, useRef } from 'react';
import type { Plan } from '../../shared/assessment-schemas';
import { planLabels, type PlanStatus } from '../../shared/assessment-words';
import type { Attachment } from '../../shared/attachments';
import type { Finding } from '../../shared/findings';
import { keysOf } from '../../shared/keys-of';
import { limits } from '../../shared/limits';
import { SelectField, TextAreaField, TextField } from '../components/field';
import { FormDialog } from '../components/form-dialog';
import { AttachButtons, AttachmentList, useUploadsFor, withFiles } from '../documents/attachments';
import { isActive } from '../documents/upload-queue';
import { api } from '../session/api';
import { useFindingEdit } from './use-finding-edit';
import type { View } from './view';

export function PlanDialog({
  finding,
  onClose,
  ...view
}: View & { finding: Finding; onClose: () => void }): ReactElement {
  const { id, clientGroup } = view.assessment;
  const { fields, change, isDirty, save, clash } = useFindingEdit<Plan>(view.workspace, finding, finding);
  const purpose = `${id}/plan/${finding.id}`;
  const isUploading = useUploadsFor(clientGroup, purpose).some(isActive);
  // Uploads report one by one, long after the render that started them.
  const proof = useRef(fields.proof);
  useEffect(() => {
    proof.current = fields.proof;
  });
  const setProof = (files: Attachment[]): void => {
    proof.current = files;
    change({ proof: files });
  };
  const params = { id, findingId: finding.id };

  return (
    <FormDialog
      title="Remediation plan"
      size="medium"
      submitLabel="Save plan"
      failure="The plan was not saved."
      isDirty={isDirty || isUploading}
      disabled={isUploading}
      savesAtSignOut
      save={() => save((body) => api('PUT /api/assessments/{id}/plan/{findingId}', { params, body }))}
      onClose={onClose}
    >
      <p className="font-semibold wrap-anywhere">{finding.threat}</p>
      {clash}
      <TextAreaField
        label="Action"
        rows={4}
        maxLength={limits.noteCharacters}
        value={fields.action}
        onChange={({ target }) => change({ action: target.value })}
      />
      <div className="grid gap-4 *:min-w-0 sm:grid-cols-3">
        <TextField
          label="Owner"
          maxLength={limits.nameCharacters}
          value={fields.owner}
          onChange={({ target }) => change({ owner: target.value })}
        />
        <TextField
          label="Due date"
          type="date"
          value={fields.dueDate ?? ''}
          onChange={({ target }) => change({ dueDate: target.value || null })}
        />
        <SelectField
          label="Status"
          value={fields.status}
          onChange={({ target }) => change({ status: target.value as PlanStatus })}
        >
          {keysOf(planLabels).map((status) => (
            <option key={status} value={status}>
              {status === 'accepted' ? 'Risk accepted' : planLabels[status]}
            </option>
          ))}
        </SelectField>
      </div>
      {fields.status === 'accepted' && (
        <TextAreaField
          label="Why is this risk accepted?"
          hint="Accepting a risk does not excuse a safeguard that the rule requires."
          required
          maxLength={limits.reasonCharacters}
          value={fields.acceptedReason}
          onChange={({ target }) => change({ acceptedReason: target.value })}
        />
      )}
      <AttachmentList
        label="Proof"
        files={fields.proof}
        opener={() => undefined}
        onRemove={(file) => setProof(fields.proof.filter((other) => other !== file))}
      />
      <div className="-mx-2.5 flex flex-wrap items-center gap-y-1 [&>:is(p,div)]:px-2.5">
        <AttachButtons
          {...{ clientGroup, purpose }}
          noun="proof"
          attachedCount={fields.proof.length}
          onAdd={(files) => setProof(withFiles(proof.current, files))}
        />
      </div>
    </FormDialog>
  );
}
