import { Check, Paperclip } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import type { Finding } from '../../../shared/assessments/findings';
import { needsWork } from '../../../shared/assessments/projects';
import { ActionButton } from '../../components/action-button';
import { Button } from '../../components/button';
import { DueDate } from '../../components/due-date';
import { Detail } from '../../components/layout';
import { Badge } from '../../components/notice';
import { useScrollToHash } from '../../lib/use-scroll-to-hash';
import { api } from '../../session/api';
import { AttachmentList } from '../documents/public';
import { downloadAttachment } from './downloads';
import { CompletionDetails, PlanBadge } from './plan/completion';
import { PlanDialog } from './plan-dialog';
import { type AssessmentView, needsProof } from './view';

export function OwnTask({ task, ...view }: AssessmentView & { task: Finding }): ReactElement {
  const { assessment, workspace } = view;
  const { id, status } = task;
  const heading = useId();
  const card = useScrollToHash<HTMLElement>(id);
  const [dialog, setDialog] = useState<'plan' | 'done'>();
  const canEdit = status !== 'accepted' && assessment.status !== 'finalizing' && !assessment.practiceArchived;
  async function markDone(): Promise<void> {
    if (needsProof(view.contents)) return setDialog('done');
    const params = { id: assessment.id, findingId: id };
    const body = { status: 'done', base: { status } } as const;
    workspace.setFinding(id, await api('PUT /api/assessments/{id}/plan/{findingId}', { params, body }));
  }
  return (
    <section ref={card} aria-labelledby={heading} className="card space-y-3 p-4 text-sm wrap-anywhere sm:p-6">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {status === 'accepted' ? (
          <Badge tone="info">Nothing to do: the risk is accepted</Badge>
        ) : (
          <PlanBadge finding={task} />
        )}
        <DueDate practiceId={assessment.clientGroup} day={task.dueDate} isPending={needsWork(task)} />
      </p>
      <h3 id={heading} className="text-[1.0625rem] leading-snug font-semibold whitespace-pre-wrap">
        {task.threat}
      </h3>
      <dl className="space-y-2.5 empty:hidden">
        <Detail name="What to do">{task.action}</Detail>
        <CompletionDetails finding={task} />
      </dl>
      <AttachmentList label="Proof" files={task.proof} download={(file) => downloadAttachment(assessment, file, id)} />
      {canEdit && (
        <div className="flex flex-wrap gap-2">
          {needsWork(task) && (
            <ActionButton variant="primary" icon={Check} run={markDone} failure="It was not marked as done.">
              Mark as done
            </ActionButton>
          )}
          <Button icon={Paperclip} onClick={() => setDialog('plan')}>
            Add proof or change status
          </Button>
        </div>
      )}
      {dialog && (
        <PlanDialog {...view} finding={task} marksDone={dialog === 'done'} onClose={() => setDialog(undefined)} />
      )}
    </section>
  );
}
