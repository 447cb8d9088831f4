import { type ReactElement, useState } from 'react';
import { limits } from '../../shared/limits';
import type { DocumentRequest } from '../../shared/requests';
import { DueDateField } from '../components/due-date';
import { TextAreaField } from '../components/field';
import { FormDialog } from '../components/form-dialog';
import { api } from '../session/api';
import { reviewRequest, thenReload } from './queries';

type Props = { request: DocumentRequest; onClose: () => void };

function NoteDialog({ request, onClose }: Props): ReactElement {
  const [note, setNote] = useState(request.note);
  return (
    <FormDialog
      title={request.name}
      submitLabel="Send note"
      failure="The note was not sent."
      isDirty={note !== request.note}
      save={() => thenReload(api('POST /api/requests/{clientGroup}/{id}/respond', { params: request, body: { note } }))}
      onClose={onClose}
    >
      <TextAreaField
        label="Note"
        hint="For instance, that you have no such document."
        rows={3}
        maxLength={limits.requestTextCharacters}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
    </FormDialog>
  );
}

function SendBackDialog({ request, onClose }: Props): ReactElement {
  const [comment, setComment] = useState('');
  return (
    <FormDialog
      title={`Send back: ${request.name}`}
      submitLabel="Send back"
      failure="It was not sent back."
      isDirty={comment !== ''}
      save={() => reviewRequest(request, 'returned', comment)}
      onClose={onClose}
    >
      <TextAreaField
        label="What is missing?"
        required
        rows={3}
        maxLength={limits.requestTextCharacters}
        value={comment}
        onChange={({ target }) => setComment(target.value)}
      />
    </FormDialog>
  );
}

function DueDateDialog({ request, onClose }: Props): ReactElement {
  const [dueDate, setDueDate] = useState(request.dueDate ?? '');
  const body = { dueDate: dueDate || null };
  return (
    <FormDialog
      title={request.name}
      submitLabel="Save"
      failure="The date was not changed."
      isDirty={body.dueDate !== request.dueDate}
      save={() => thenReload(api('PUT /api/requests/{clientGroup}/{id}', { params: request, body }))}
      onClose={onClose}
    >
      <DueDateField value={dueDate} onChange={setDueDate} />
    </FormDialog>
  );
}

function CancelDialog({ request, onClose }: Props): ReactElement {
  return (
    <FormDialog
      title="Cancel this request?"
      submitLabel="Cancel the request"
      failure="The request was not cancelled."
      save={() => thenReload(api('DELETE /api/requests/{clientGroup}/{id}', { params: request }))}
      onClose={onClose}
    >
      <p className="wrap-anywhere">{`The practice is no longer asked for ${request.name}. Files that it sent stay among its uploads.`}</p>
    </FormDialog>
  );
}

export const actionDialogs = {
  note: NoteDialog,
  sendBack: SendBackDialog,
  dueDate: DueDateDialog,
  cancel: CancelDialog,
};
export type ActionDialog = keyof typeof actionDialogs;
