import { type ReactElement, useState } from 'react';
import { breachLimits } from '../../../../shared/incidents/breach/limits';
import { type Method, methodsOf } from '../../../../shared/incidents/breach/methods';
import type { Deadline } from '../../../../shared/incidents/breach/schemas';
import { METHODS } from '../../../../shared/incidents/breach/words';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { CheckboxField, SelectField, TextAreaField, TextField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { api } from '../../../session/api';
import { type BreachProps, paramsOf } from './queries';
import { useProof } from './use-proof';

type NoticeDialogProps = BreachProps & { deadline: Deadline; onClose: () => void };

function stillToTell({ people, peopleTold = 0 }: Deadline): string {
  return people && people > peopleTold ? String(people - peopleTold) : '';
}

function warningOf({ dueOn, heldUntil }: Deadline, sentOn: string): string | undefined {
  if (heldUntil && sentOn < heldUntil)
    return `Law enforcement asked you to wait until ${formatCalendarDay(heldUntil)}.`;
  return dueOn && sentOn > dueOn ? 'That is after the deadline, so it will show as late.' : undefined;
}

export function NoticeDialog({ deadline, onClose, ...props }: NoticeDialogProps): ReactElement {
  const { breach, practiceId } = props;
  const { key, duty } = deadline;
  const methods = methodsOf(deadline);
  const [noticesSeen] = useState(breach.notices.length);
  const [sentOn, setSentOn] = useState(breach.today);
  const [method, setMethod] = useState<Method>(methods[0] ?? 'other');
  const [people, setPeople] = useState(stillToTell(deadline));
  const [typedFloridians, setFloridians] = useState<string>();
  const [note, setNote] = useState('');
  // Unticked if letters were recorded under HIPAA alone: these may be the same letters, counted twice.
  const [isAlsoFederal, setAlsoFederal] = useState(() =>
    breach.notices.every(({ covers }) => covers.length > 1 || covers[0]?.key !== 'individuals'),
  );
  const { files, isUploading, field } = useProof(practiceId);
  // One mailing usually serves both laws, whichever of the two rows it is recorded from.
  const stillOpen = (name: Deadline['duty']): Deadline | undefined =>
    breach.deadlines.find((each) => each.duty === name && !each.doneOn && methodsOf(each).includes(method));
  const florida = duty === 'individuals' ? stillOpen('fl-individuals') : undefined;
  const federal = duty === 'fl-individuals' ? stillOpen('individuals') : undefined;
  const floridians = florida
    ? (typedFloridians ?? String(Math.min(Number(people), Number(stillToTell(florida))) || ''))
    : '';
  const covers = [{ key, people: Number(people) || undefined }];
  if (florida && Number(floridians) > 0) covers.push({ key: florida.key, people: Number(floridians) });
  if (federal && isAlsoFederal) covers.push({ key: federal.key, people: Number(people) || undefined });
  const body = { covers, sentOn, method, note, files, noticesSeen };
  return (
    <FormDialog
      title={deadline.title}
      submitLabel="Record it"
      failure="It was not recorded."
      isDirty={note !== '' || files.length > 0 || isUploading}
      disabled={isUploading}
      save={(idempotencyKey) =>
        api('POST /api/incidents/{clientGroup}/{id}/breach/notices', { params: paramsOf(props), body, idempotencyKey })
      }
      onClose={onClose}
    >
      <p className="text-muted">The portal sends nothing itself. Record this once you have done it.</p>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Done on"
          type="date"
          required
          max={breach.today}
          warning={warningOf(deadline, sentOn)}
          value={sentOn}
          onChange={setSentOn}
        />
        <SelectField<Method>
          label="How"
          options={methods.map((each) => [each, METHODS[each]])}
          value={method}
          onChange={setMethod}
        />
      </div>
      {deadline.peopleTold !== undefined && (
        <TextField label="To how many people?" type="number" min={1} required value={people} onChange={setPeople} />
      )}
      {florida && (
        <TextField
          label="How many of those live in Florida?"
          hint="The same letter counts under Florida’s law if its Department of Legal Affairs gets a copy."
          optional
          type="number"
          min={0}
          max={people}
          value={floridians}
          onChange={setFloridians}
        />
      )}
      {federal && (
        <CheckboxField label="It was also their letter under HIPAA" checked={isAlsoFederal} onChange={setAlsoFederal} />
      )}
      <TextAreaField
        label="Note"
        hint="You must be able to prove this for six years. Attach a copy, and a receipt or a confirmation, now or later."
        optional
        rows={2}
        maxLength={breachLimits.textCharacters}
        value={note}
        onChange={setNote}
      />
      {field}
    </FormDialog>
  );
}
