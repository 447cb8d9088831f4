import { useMutation } from '@tanstack/react-query';
import { CalendarDays, Check, NotebookPen, Trash2 } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import type { Attachment } from '../../shared/attachments';
import { awaitsPractice } from '../../shared/request-status';
import type { DocumentRequest } from '../../shared/requests';
import { Who } from '../assessments/badges';
import { ActionButton } from '../components/action-button';
import { Button, IconButton } from '../components/button';
import { DueDate } from '../components/due-date';
import { Badge, type Tone } from '../components/notice';
import { AttachButtons, AttachmentList } from '../documents/attachments';
import { saveLink } from '../lib/save-link';
import { useScrollToHash } from '../lib/use-scroll-to-hash';
import { api } from '../session/api';
import type { ActionDialog } from './action-dialogs';
import { type FileChange, fileChangeKey, FileFailures } from './file-failures';
import { reviewRequest, thenReload } from './queries';

const STATES: Record<DocumentRequest['status'], [label: string, tone?: Tone]> = {
  open: ['Not sent yet'],
  submitted: ['Awaiting review', 'info'],
  returned: ['Sent back', 'warn'],
  accepted: ['Accepted', 'good'],
};

interface RequestRowProps {
  request: DocumentRequest;
  isProvider: boolean;
  onAction: (dialog: ActionDialog) => void;
}

export function RequestRow({ request, isProvider, onAction }: RequestRowProps): ReactElement {
  const { id, clientGroup, name, details, status, files, note, submitted, reviewed } = request;
  const heading = useId();
  const row = useScrollToHash<HTMLLIElement>(id);
  const responding = useMutation({
    mutationKey: fileChangeKey(id),
    mutationFn: (body: FileChange) =>
      thenReload(api('POST /api/requests/{clientGroup}/{id}/respond', { params: request, body })),
  });
  const download = async (file: Attachment): Promise<void> => {
    const body = { versionId: file.versionId };
    await saveLink((await api('POST /api/requests/{clientGroup}/{id}/download', { params: request, body })).url, file);
  };
  const [label, tone] = STATES[status];
  const isOpen = status !== 'accepted';

  return (
    <li
      ref={row}
      aria-labelledby={heading}
      className="space-y-2.5 border-t border-line p-4 text-sm wrap-anywhere sm:px-6"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <h3 id={heading} className="mr-auto min-w-0 text-base font-semibold">
          {name}
        </h3>
        {awaitsPractice(request) && <DueDate day={request.dueDate} isPending />}
        <Badge tone={tone}>{label}</Badge>
        {isProvider && isOpen && (
          <div className="-my-1.5 flex">
            <IconButton icon={CalendarDays} label="Change the due date" onClick={() => onAction('dueDate')} />
            <IconButton icon={Trash2} label="Cancel the request" onClick={() => onAction('cancel')} />
          </div>
        )}
      </div>
      {details && <p className="-mt-1 whitespace-pre-wrap text-muted">{details}</p>}
      {isOpen && reviewed?.comment && (
        <p className="rounded-lg border-l-4 border-sun bg-warn-wash px-3 py-2 whitespace-pre-wrap">
          <span className="block text-xs font-semibold text-warn">
            Sent back by <Who by={reviewed} />
          </span>
          {reviewed.comment}
        </p>
      )}
      {note && <p className="rounded-lg bg-canvas px-3 py-2 whitespace-pre-wrap">{note}</p>}
      <AttachmentList
        label="Files sent"
        files={files}
        opener={(file) => () => download(file)}
        onRemove={isOpen && !isProvider ? ({ versionId }) => responding.mutate({ remove: [versionId] }) : undefined}
      />
      <p role="status" className="text-xs text-muted empty:hidden">
        {responding.isPending ? (
          'Sending…'
        ) : status === 'submitted' && submitted ? (
          <>
            Sent by <Who by={submitted} />
          </>
        ) : (
          !isOpen &&
          reviewed && (
            <>
              Accepted by <Who by={reviewed} />
            </>
          )
        )}
      </p>
      <FileFailures {...request} />
      {isProvider && !awaitsPractice(request) && (
        <div className="flex flex-wrap gap-2">
          {status === 'submitted' && (
            <ActionButton
              variant="primary"
              icon={Check}
              run={() => reviewRequest(request, 'accepted')}
              failure="It was not accepted."
            >
              Accept
            </ActionButton>
          )}
          <Button onClick={() => onAction('sendBack')}>Send back</Button>
        </div>
      )}
      {!isProvider && isOpen && (
        <div className="-mx-2.5 flex flex-wrap items-center gap-y-1 [&>:is(p,div)]:px-2.5">
          <AttachButtons
            clientGroup={clientGroup}
            purpose={`request/${id}`}
            noun="a file"
            attachedCount={files.length}
            onAdd={(add) => responding.mutate({ add })}
          />
          <Button variant="quiet" icon={NotebookPen} onClick={() => onAction('note')}>
            {note ? 'Change note' : 'Reply with a note'}
          </Button>
        </div>
      )}
    </li>
  );
}
