import { type ReactElement, useState } from 'react';
import { breachLimits } from '../../../../shared/incidents/breach/limits';
import { TextAreaField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { api } from '../../../session/api';
import { type BreachProps, paramsOf } from './queries';
import { useProof } from './use-proof';

type DialogProps = BreachProps & { noticeId: string; onClose: () => void };

export function ProofDialog({ noticeId, onClose, ...props }: DialogProps): ReactElement {
  const { files, isUploading, field } = useProof(props.practiceId);
  const body = { noticeId, files };
  return (
    <FormDialog
      title="Add proof"
      submitLabel="Save"
      failure="It was not added."
      isDirty={files.length > 0 || isUploading}
      disabled={files.length === 0 || isUploading}
      save={(idempotencyKey) =>
        api('POST /api/incidents/{clientGroup}/{id}/breach/proof', { params: paramsOf(props), body, idempotencyKey })
      }
      onClose={onClose}
    >
      <p className="text-muted">A copy, a receipt or a confirmation. It is kept for good, and shows as added today.</p>
      {field}
    </FormDialog>
  );
}

export function UndoDialog({ noticeId, onClose, ...props }: DialogProps): ReactElement {
  const [reason, setReason] = useState('');
  const body = { noticeId, reason };
  return (
    <FormDialog
      title="Undo this record?"
      submitLabel="Undo"
      failure="It was not undone."
      isDirty={reason !== ''}
      save={(idempotencyKey) =>
        api('POST /api/incidents/{clientGroup}/{id}/breach/undo', { params: paramsOf(props), body, idempotencyKey })
      }
      onClose={onClose}
    >
      <p className="text-muted">
        What it was recorded for is due again. The record stays in the history, with your reason.
      </p>
      <TextAreaField
        label="What was wrong with it?"
        required
        rows={2}
        maxLength={breachLimits.textCharacters}
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
