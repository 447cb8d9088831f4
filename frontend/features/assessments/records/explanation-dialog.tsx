import type { ReactElement } from 'react';
import { limits } from '../../../../shared/api/limits';
import type { Reading } from '../../../../shared/assessments/basis';
import type { AskedQuestion } from '../../../../shared/assessments/schemas';
import { TextAreaField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { useFieldEdit } from '../../../components/use-field-edit';
import { useStore } from '../../../lib/store';
import { api } from '../../../session/api';
import type { Workspace } from '../workspace';

interface ExplanationDialogProps {
  workspace: Workspace;
  question: AskedQuestion;
  reading: Reading;
  onClose: () => void;
}

export function ExplanationDialog({ workspace, question, reading, onClose }: ExplanationDialogProps): ReactElement {
  const { categoryId } = question;
  // The form starts with the stored explanation, even one that has lapsed.
  const stored = useStore(workspace.contents)?.findingRecords.find(({ id }) => id === categoryId)?.explanation;
  const edit = useFieldEdit({ reason: stored?.reason ?? '' }, { reason: ['explanation'] });
  async function save(): Promise<void> {
    await workspace.outbox.flush();
    if (workspace.outbox.drafts.get().has(categoryId)) throw new Error('The answer itself is not saved yet.');
    const params = { id: workspace.id, categoryId };
    const body = { reason: edit.fields.reason, base: { ...edit.fields, ...edit.body().base } };
    const record = await api('PUT /api/assessments/{id}/explanations/{categoryId}', { params, body });
    workspace.setFinding(categoryId, record);
  }
  return (
    <FormDialog
      title="Why are both true?"
      submitLabel="Save explanation"
      failure="The explanation was not saved."
      {...{ edit, save, onClose }}
    >
      <p className="font-semibold wrap-anywhere">{question.text}</p>
      <p className="wrap-anywhere">{reading.message}</p>
      {edit.clash}
      <TextAreaField
        label="Explanation"
        hint={`The answer then earns its score, and the report prints this with your name. The risk to what is listed stays in the register.${stored ? ' Leave it empty to take it back.' : ''}`}
        rows={4}
        required={!stored}
        maxLength={limits.reasonCharacters}
        {...edit.bind('reason')}
      />
    </FormDialog>
  );
}
