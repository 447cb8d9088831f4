import { type ReactElement, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { LetterFields, ResponseDetail } from '../../../shared/responses/schemas';
import { EMPTY_LETTER } from '../../../shared/responses/words';
import { FormDialog } from '../../components/form-dialog';
import { useFieldEdit } from '../../components/use-field-edit';
import { api } from '../../session/api';
import { useToday } from '../../session/use-today';
import { useAddressAt } from '../practices/public';
import { dayOfIncident, LETTER_LABELS, LetterForm } from './letter-form';
import { useIncidents } from './queries';

interface NewResponseProps {
  practiceId: string;
  incidentId: string | null;
  asOf: string | null;
  onClose: () => void;
}

export function NewResponseDialog({
  practiceId,
  incidentId,
  asOf,
  onClose,
}: NewResponseProps): ReactElement | undefined {
  const navigate = useNavigate();
  const addressAt = useAddressAt(practiceId);
  const today = useToday(practiceId);
  const incident = useIncidents(practiceId).data?.find(({ id }) => id === incidentId);
  const start = { incidentId: incident?.id ?? null, asOf: asOf ?? (incident ? dayOfIncident(incident) : today) };
  // Nobody else edits a new response, so a change in `start`, as when the incidents load, is no clash.
  const edit = { ...useFieldEdit<LetterFields>({ ...EMPTY_LETTER, ...start }, LETTER_LABELS), clash: false } as const;
  // The form has to be gone before its page opens, or leaving would ask about unsaved changes.
  const [created, setCreated] = useState<string>();
  useEffect(() => {
    if (created) void navigate(created);
  }, [created, navigate]);
  if (created) return undefined;

  async function save(idempotencyKey: string): Promise<void> {
    const params = { clientGroup: practiceId };
    const { id } = await api('POST /api/responses/{clientGroup}', { params, body: edit.fields, idempotencyKey });
    setCreated(addressAt(`/responses/${id}`));
  }
  return (
    <FormDialog
      title="Start a response"
      submitLabel="Start"
      failure="The response was not started."
      size="medium"
      {...{ edit, save, onClose }}
    >
      <LetterForm {...{ practiceId, edit }} />
    </FormDialog>
  );
}

interface ResponseDialogProps {
  response: ResponseDetail;
  onClose: () => void;
}

export function LetterDialog({ response, onClose }: ResponseDialogProps): ReactElement {
  const edit = useFieldEdit<LetterFields>(response, LETTER_LABELS);
  const save = (): Promise<unknown> =>
    api('PUT /api/responses/{clientGroup}/{id}', { params: response, body: edit.body() });
  return (
    <FormDialog
      title="The letter"
      submitLabel="Save"
      failure="Your changes were not saved."
      size="medium"
      savesAtSignOut
      {...{ edit, save, onClose }}
    >
      <LetterForm practiceId={response.clientGroup} edit={edit} />
    </FormDialog>
  );
}

export function DiscardResponseDialog({ response, onClose }: ResponseDialogProps): ReactElement {
  const navigate = useNavigate();
  const addressAt = useAddressAt(response.clientGroup);
  const [version] = useState(response.version);
  async function save(): Promise<void> {
    await api('POST /api/responses/{clientGroup}/{id}/discard', { params: response, body: { version } });
    await navigate(addressAt('/responses'));
  }
  return (
    <FormDialog
      title="Discard this response?"
      submitLabel="Discard it"
      failure="It was not discarded."
      {...{ save, onClose }}
    >
      <p>Its answers and its task go, and you cannot bring them back. Your records and files stay.</p>
    </FormDialog>
  );
}
