import { Check, History, Pencil, UserRoundPlus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type GivenAction, isOpenAction } from '../../../../shared/incidents/actions';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { Button, IconButton } from '../../../components/button';
import { DueDate } from '../../../components/due-date';
import { Badge } from '../../../components/notice';
import { saveLink } from '../../../lib/save-link';
import { useCan } from '../../../session/use-can';
import { AttachmentList } from '../../documents/public';
import { useIsArchived } from '../../practices/public';
import { GivenTo } from '../../tasks/public';
import { useCanWrite } from '../use-practice';
import { ActionDialog, type ActionForm } from './action-dialog';
import { GiveDialog } from './give-dialog';
import { proofLink } from './queries';

interface ActionRowProps {
  practiceId: string;
  action: GivenAction;
  /** A link to the action's incident, for a row on another page. */
  link?: ReactNode;
}

export function ActionRow({ practiceId, action, link }: ActionRowProps): ReactElement {
  const { id, action: name, incidentIds, owner, dueDate, doneOn, droppedBecause, proof } = action;
  const [form, setForm] = useState<ActionForm | 'give'>();
  const canWrite = useCanWrite(practiceId);
  const canRead = useCan('incidents.read', practiceId);
  const canDo = !useIsArchived(practiceId);
  const isOpen = isOpenAction(action);
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t border-line px-4 py-3.5 sm:px-6">
      <div className="min-w-0 flex-1 basis-64 space-y-1 wrap-anywhere">
        <bdi className={`block font-semibold ${droppedBecause ? 'text-muted line-through' : ''}`}>{name}</bdi>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
          {isOpen && <DueDate practiceId={practiceId} day={dueDate} isPending />}
          {doneOn && <Badge tone="good">{`Done ${formatCalendarDay(doneOn)}`}</Badge>}
          {droppedBecause && <bdi>{`Dropped: ${droppedBecause}`}</bdi>}
          {owner && <bdi>{owner}</bdi>}
          <GivenTo work={action} />
          {link}
        </p>
        <AttachmentList
          label="Proof"
          files={proof}
          download={async (file) => saveLink((await proofLink(practiceId, id, file.versionId)).url, file)}
        />
      </div>
      <div className="flex items-center gap-1">
        {canDo && isOpen && (
          <Button icon={Check} onClick={() => setForm('done')}>
            Mark as done
          </Button>
        )}
        {canWrite && isOpen && (
          <IconButton icon={UserRoundPlus} label={`Give ${name} to someone`} onClick={() => setForm('give')} />
        )}
        {(canWrite || (canDo && doneOn)) && (
          <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => setForm(canWrite ? 'edit' : 'proof')} />
        )}
        {canRead && <IconButton icon={History} label={`History of ${name}`} onClick={() => setForm('history')} />}
      </div>
      {form === 'give' && <GiveDialog {...{ practiceId, action }} onClose={() => setForm(undefined)} />}
      {form && form !== 'give' && (
        <ActionDialog
          {...{ practiceId, form, action }}
          incidentId={incidentIds[0] ?? ''}
          onClose={() => setForm(undefined)}
        />
      )}
    </li>
  );
}
