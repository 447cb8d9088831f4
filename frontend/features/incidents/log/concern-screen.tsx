import { CircleCheck, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { incidentLimits } from '../../../../shared/incidents/limits';
import { Button } from '../../../components/button';
import { TextAreaField, TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Screen } from '../../../components/layout';
import { Empty, ErrorNotice } from '../../../components/states';
import { useAction } from '../../../components/use-action';
import { api } from '../../../session/api';
import type { SessionUser } from '../../../session/session';
import { useToday } from '../../../session/use-today';
import { useUnsavedWork } from '../../../session/use-unsaved-work';
import { NoPractice, useChosenPractice } from '../../practices/public';

function ConcernForm({ practiceId, onAnother }: { practiceId: string; onAnother: () => void }): ReactElement {
  const today = useToday(practiceId);
  const [description, setDescription] = useState('');
  const [occurredOn, setOccurredOn] = useState('');
  const [discoveredOn, setDiscoveredOn] = useState(today);
  const [idempotencyKey] = useState(() => crypto.randomUUID());
  const body = { description, occurredOn: occurredOn || null, discoveredOn };
  const sending = useAction({
    mutationFn: () =>
      api('POST /api/incidents/{clientGroup}/concerns', { params: { clientGroup: practiceId }, body, idempotencyKey }),
  });
  useUnsavedWork(description !== '' && !sending.data);

  if (sending.data)
    return (
      <div role="status">
        <Empty icon={CircleCheck} title="Thank you. Your report is in the practice’s log.">
          <p>{`Its code is ${sending.data.code}. Tell the security officer too, in person or by phone, even after hours.`}</p>
          <Button className="mt-4" onClick={onAnother}>
            Report something else
          </Button>
        </Empty>
      </div>
    );
  return (
    <Form className="space-y-4 p-4 sm:p-6" onSubmit={() => sending.mutate()}>
      <TextAreaField
        label="What happened?"
        hint="A few sentences are enough. Leave out patients’ names if you can."
        required
        rows={5}
        maxLength={incidentLimits.textCharacters}
        value={description}
        onChange={setDescription}
      />
      <div className="grid gap-4 *:min-w-0 sm:grid-cols-2">
        <TextField
          label="When did it happen?"
          optional
          type="date"
          max={today}
          value={occurredOn}
          onChange={setOccurredOn}
        />
        <TextField
          label="When did you find out?"
          required
          type="date"
          max={today}
          value={discoveredOn}
          onChange={setDiscoveredOn}
        />
      </div>
      <p className="text-sm text-muted">
        It is sent with your name to the practice’s owners, managers and consultants.
      </p>
      <ErrorNotice title="Your report was not sent." error={sending.error} />
      <Button type="submit" variant="primary" icon={Send} busy={sending.isPending}>
        Send report
      </Button>
    </Form>
  );
}

export default function ConcernScreen({ user }: { user: SessionUser }): ReactElement {
  const { practice } = useChosenPractice(user);
  const [reports, setReports] = useState(0);
  return (
    <Screen
      title="Report a Concern"
      description="A lost device, a strange e-mail, papers sent to the wrong person, a patient’s complaint. Report it even if you are unsure, or the mistake was yours."
    >
      <div className="card max-w-2xl">
        {practice ? (
          <ConcernForm
            key={`${practice.practiceId}/${reports}`}
            practiceId={practice.practiceId}
            onAnother={() => setReports(reports + 1)}
          />
        ) : (
          <NoPractice user={user} prompt="Choose the practice that this is about" />
        )}
      </div>
    </Screen>
  );
}
