import { type ReactElement, useEffect } from 'react';
import { without } from '../../../shared/api/field-merge';
import { limits } from '../../../shared/api/limits';
import type { Finding } from '../../../shared/assessments/findings';
import { type GapNote, gapText } from '../../../shared/assessments/inventory-gaps';
import { planLabels } from '../../../shared/assessments/labels';
import { type PlanFields, planFieldsOf } from '../../../shared/assessments/plan-fields';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { truncate } from '../../../shared/text/typed-text';
import { DueDateField } from '../../components/due-date';
import { SelectField, TextAreaField } from '../../components/field';
import { FormDialog } from '../../components/form-dialog';
import { type FieldLabels, useFieldEdit } from '../../components/use-field-edit';
import { api } from '../../session/api';
import { useCan } from '../../session/use-can';
import {
  abandonUploads,
  AttachButtons,
  AttachmentList,
  finishUploads,
  isActive,
  useUploadsFor,
} from '../documents/public';
import { AcceptanceDetails, AcceptanceFields, statusOptions } from './acceptance';
import { GapNotes } from './plan/gap-notes';
import { OwnerFields } from './plan/owner-fields';
import { StatementField } from './plan/statement-field';
import { type AssessmentDialogProps, needsProof } from './view';

type PlanDialogProps = AssessmentDialogProps & {
  finding: Finding;
  /** What today's inventory says about the finding. */
  gap?: GapNote[];
  /** Asks only for the statement and the proof. */
  marksDone?: boolean;
};

const FIELD_LABELS: FieldLabels<PlanFields> = {
  action: ['action'],
  owner: ['owner'],
  dueDate: ['due date', (day) => (day ? formatCalendarDay(day) : '')],
  status: ['status', (status) => planLabels[status]],
  statement: ['statement'],
  acceptedReason: ['reason for accepting'],
  decidedBy: ['name of who decided'],
};

/** Marks a plan as done. An empty statement is filled in from the inventory, if that shows the work. */
function asDone(statement: string | undefined, gap: GapNote[]): Partial<PlanFields> {
  const isPrefilled = !statement && gap.some(({ isClosed }) => isClosed);
  return { status: 'done', ...(isPrefilled && { statement: truncate(gapText(gap), limits.reasonCharacters) }) };
}

export function PlanDialog(props: PlanDialogProps): ReactElement {
  const { assessment, contents, workspace, finding, gap = [], marksDone = false, onClose } = props;
  const { clientGroup: practiceId, ownWork } = assessment;
  const edit = useFieldEdit(
    planFieldsOf(finding),
    { ...FIELD_LABELS, assignee: ['choice of person', () => finding.assignee?.name ?? 'Nobody in particular'] },
    marksDone ? asDone(finding.statement, gap) : {},
  );
  const { fields, change } = edit;
  const canAccept = useCan('risks.accept', practiceId);
  const isFirm = useCan('assessments.review', practiceId);
  const isBrief = ownWork !== undefined || marksDone;
  const hasStatement = fields.status === 'done' || Boolean(finding.statement ?? edit.body().statement);
  const isDeciding =
    fields.status === 'accepted' && (finding.status !== 'accepted' || fields.acceptedReason !== finding.acceptedReason);
  const purpose = `${assessment.id}/plan/${finding.id}`;
  const uploads = useUploadsFor(purpose);
  useEffect(() => () => abandonUploads((upload) => upload.purpose === purpose), [purpose]);

  async function save(): Promise<void> {
    if (!(await finishUploads((upload) => upload.purpose === purpose)))
      throw new Error('A file is not attached yet. Retry it or dismiss it first.');
    const params = { id: assessment.id, findingId: finding.id };
    // The firm sends `decidedBy` with every decision, even if the name has not changed.
    const body = { ...(isFirm && isDeciding && { decidedBy: fields.decidedBy }), ...edit.body() };
    const record = await api('PUT /api/assessments/{id}/plan/{findingId}', { params, body });
    workspace.setFinding(finding.id, record);
  }

  return (
    <FormDialog
      title={marksDone ? 'Mark as done' : ownWork ? 'Your task' : 'Remediation plan'}
      size="medium"
      submitLabel={marksDone ? 'Mark as done' : ownWork ? 'Save' : 'Save plan'}
      failure="The plan was not saved."
      edit={edit}
      isDirty={uploads.length > 0}
      disabled={uploads.some(isActive)}
      savesAtSignOut={!marksDone && !isDeciding && !('status' in edit.body() || 'assignee' in edit.body())}
      save={save}
      onClose={onClose}
    >
      <p className="font-semibold wrap-anywhere">{finding.threat}</p>
      {edit.clash}
      {!isBrief && <TextAreaField label="Action" rows={4} maxLength={limits.noteCharacters} {...edit.bind('action')} />}
      <div className="grid gap-4 *:min-w-0 empty:hidden sm:grid-cols-2">
        {!isBrief && (
          <>
            <OwnerFields
              practiceId={practiceId}
              current={finding.assignee}
              owner={edit.bind('owner')}
              assignee={edit.bind('assignee')}
            />
            <DueDateField
              practiceId={practiceId}
              optional={false}
              isPending={fields.status === 'open' || fields.status === 'in_progress'}
              {...edit.bind('dueDate')}
            />
          </>
        )}
        {!marksDone && !finding.isFixed && (
          <SelectField
            label="Status"
            hint={canAccept || ownWork ? undefined : 'Only an owner of the practice can accept a risk.'}
            options={statusOptions(canAccept || finding.status === 'accepted')}
            value={fields.status}
            onChange={(status: PlanFields['status']) =>
              change(status === 'done' ? asDone(fields.statement, gap) : { status })
            }
          />
        )}
      </div>
      {fields.status === 'accepted' &&
        (canAccept ? (
          <AcceptanceFields {...{ isFirm, isDeciding }} bind={edit.bind} />
        ) : (
          <dl className="space-y-2.5 rounded-lg bg-canvas p-3 wrap-anywhere">
            <AcceptanceDetails finding={finding} />
          </dl>
        ))}
      {hasStatement && needsProof(contents) && (
        <>
          <GapNotes notes={gap} />
          <StatementField
            isHigh={finding.level === 'high' && !finding.isFixed}
            isVerifying={isFirm && fields.status === 'done' && finding.status !== 'done'}
            {...edit.bind('statement')}
          />
        </>
      )}
      <AttachmentList
        label="Proof"
        files={fields.proof}
        onRemove={(file) => change({ proof: without(fields.proof, [file]) })}
      />
      <div className="-mx-2.5 flex flex-wrap items-center gap-y-1 [&>:is(p,div)]:px-2.5">
        <AttachButtons
          practiceId={practiceId}
          purpose={purpose}
          noun="proof"
          attachedCount={fields.proof.length}
          onAdd={(files) => change(({ proof }) => ({ proof: [...proof, ...without(files, proof)] }))}
        />
      </div>
    </FormDialog>
  );
}
