import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { limits } from '../../shared/limits';
import { DueDateField } from '../components/due-date';
import { TextAreaField, TextField } from '../components/field';
import { FormDialog } from '../components/form-dialog';
import { showToast } from '../components/toast';
import { count } from '../lib/format';
import { api } from '../session/api';
import { FinalizeDialog, SubmitDialog } from './hand-over-dialogs';
import { showDetail } from './queries';
import { assessmentAddress, listAddress, type View } from './view';

type Props = View & { onClose: () => void };

function ReturnDialog({ assessment, contents, onClose }: Props): ReactElement {
  const [message, setMessage] = useState('');
  return (
    <FormDialog
      title="Return to the practice"
      submitLabel="Return"
      failure="It was not returned."
      isDirty={message !== ''}
      save={async () =>
        showDetail(await api('POST /api/assessments/{id}/return', { params: assessment, body: { message } }))
      }
      onClose={onClose}
    >
      <p>
        They can then change their answers.{' '}
        {contents.comments.length > 0
          ? `They will see your comments on ${count(contents.comments.length, 'question')}.`
          : 'No question has a comment, so say here what to look at.'}
      </p>
      <TextAreaField
        label="Message"
        optional
        rows={3}
        maxLength={limits.reasonCharacters}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
    </FormDialog>
  );
}

function RolloverDialog({ assessment, onClose }: Props): ReactElement {
  const [dueDate, setDueDate] = useState('');
  const navigate = useNavigate();
  const save = async (): Promise<void> => {
    const body = { dueDate: dueDate || null };
    const next = await showDetail(await api('POST /api/assessments/{id}/rollover', { params: assessment, body }));
    await navigate(assessmentAddress(next.id, true));
  };
  return (
    <FormDialog
      title="Start next year’s assessment"
      submitLabel="Start"
      failure="It was not started."
      isDirty={dueDate !== ''}
      save={save}
      onClose={onClose}
    >
      <p>
        It has the template’s present questions, with these answers and their evidence filled in for the practice to
        confirm. Open and accepted findings are carried over, and the plan continues there. This assessment stays as it
        is.
      </p>
      <DueDateField value={dueDate} onChange={setDueDate} />
    </FormDialog>
  );
}

function TermsDialog({ assessment, onClose }: Props): ReactElement {
  const [first] = useState({ title: assessment.title, dueDate: assessment.dueDate });
  const [body, setBody] = useState(first);
  return (
    <FormDialog
      title="Title and due date"
      submitLabel="Save"
      failure="The change was not saved."
      isDirty={body.title !== first.title || body.dueDate !== first.dueDate}
      save={async () => showDetail(await api('PUT /api/assessments/{id}', { params: assessment, body }))}
      onClose={onClose}
    >
      <TextField
        label="Title"
        required
        maxLength={limits.nameCharacters}
        value={body.title}
        onChange={({ target }) => setBody({ ...body, title: target.value })}
      />
      <DueDateField value={body.dueDate ?? ''} onChange={(day) => setBody({ ...body, dueDate: day || null })} />
    </FormDialog>
  );
}

function WithdrawDialog({ assessment, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const save = async (): Promise<void> => {
    await api('DELETE /api/assessments/{id}', { params: assessment });
    showToast('The assessment was withdrawn.');
    await navigate(listAddress(true));
  };
  return (
    <FormDialog
      title="Withdraw this assessment?"
      submitLabel="Withdraw"
      failure="It was not withdrawn."
      save={save}
      onClose={onClose}
    >
      <p>The practice will no longer see it.</p>
    </FormDialog>
  );
}

export const stageDialogs = {
  submit: SubmitDialog,
  return: ReturnDialog,
  finalize: FinalizeDialog,
  rollover: RolloverDialog,
  terms: TermsDialog,
  withdraw: WithdrawDialog,
};
export type StageDialog = keyof typeof stageDialogs;
