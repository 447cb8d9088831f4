import { type ReactElement, useState } from 'react';
import { type Finding, findingsOf } from '../../../../shared/assessments/findings';
import { planStatusText } from '../../../../shared/assessments/labels';
import { type PlanFields, planFieldsOf } from '../../../../shared/assessments/plan-fields';
import type { PlanOutcome } from '../../../../shared/assessments/plan-routes';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { formatCount } from '../../../../shared/text/format';
import { DueDateField } from '../../../components/due-date';
import { SelectField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { Notice } from '../../../components/notice';
import { bindFields } from '../../../lib/bind-fields';
import { useCan } from '../../../session/use-can';
import { AcceptanceFields, statusOptions } from '../acceptance';
import type { AssessmentDialogProps } from '../view';
import { GapNotes } from './gap-notes';
import { OwnerFields } from './owner-fields';
import { changeTo, type CommonFields, savePlans } from './save-plans';
import { StatementField } from './statement-field';
import type { GapOf } from './use-gaps';

type EditManyDialogProps = AssessmentDialogProps & {
  title: string;
  findings: Finding[];
  gapOf: GapOf;
  onSaved: () => void;
};

/** The value that all of the findings have, if they agree. */
function commonValue<Name extends keyof PlanFields>(findings: Finding[], name: Name): PlanFields[Name] | undefined {
  const values = new Set(findings.map((finding) => planFieldsOf(finding)[name]));
  return values.size === 1 ? [...values][0] : undefined;
}

/** Leaves out a blank statement, so each finding keeps its own, and the fields of any other status. */
function toSend({ statement, acceptedReason, decidedBy, ...fields }: CommonFields): CommonFields {
  if (fields.status === 'accepted') return { ...fields, acceptedReason, ...(decidedBy && { decidedBy }) };
  return fields.status === 'done' && statement?.trim() ? { ...fields, statement } : fields;
}

function planText(finding: Finding): string {
  const { owner, assignee, dueDate } = finding;
  const parts = [owner, assignee && `given to ${assignee.name}`, dueDate && `due ${formatCalendarDay(dueDate)}`];
  return [planStatusText(finding), ...parts].filter(Boolean).join(', ');
}

export function EditManyDialog({ assessment, workspace, title, gapOf, ...props }: EditManyDialogProps): ReactElement {
  const { clientGroup: practiceId } = assessment;
  const [findings, setFindings] = useState(props.findings);
  const [failed, setFailed] = useState<PlanOutcome['failed']>([]);
  const [changes, setChanges] = useState<CommonFields>({});
  const canAccept = useCan('risks.accept', practiceId);
  const isFirm = useCan('assessments.review', practiceId);
  const fields = {
    owner: commonValue(findings, 'owner') ?? '',
    assignee: commonValue(findings, 'assignee') ?? null,
    dueDate: commonValue(findings, 'dueDate') ?? null,
    ...{ statement: '', acceptedReason: '', decidedBy: '', ...changes },
  };
  const bind = bindFields(fields, (more) => setChanges({ ...changes, ...more }));
  const differ = (['owner', 'assignee', 'dueDate'] as const).some((name) => commonValue(findings, name) === undefined);
  const lacking = new Map(findings.flatMap(gapOf).flatMap((note) => (note.isClosed ? [] : [[note.text, note]])));

  async function save(): Promise<void> {
    const refused = await savePlans(
      assessment.id,
      findings.map((finding) => changeTo(finding, toSend(changes))),
    );
    if (refused.length === 0) return props.onSaved();
    // A retry covers only the refused findings, in their latest versions.
    const latest = findingsOf(workspace.contents.get() ?? props.contents);
    const left = findings.filter(({ id }) => refused.some(({ findingId }) => findingId === id));
    setFindings(left.map((seen) => latest.find(({ id }) => id === seen.id) ?? seen));
    setFailed(refused);
    const saved = findings.length - refused.length;
    throw new Error(
      saved > 0
        ? `${saved} of ${findings.length} were saved. The others are listed above.`
        : 'None was saved. The reasons are listed above.',
    );
  }

  return (
    <FormDialog
      title={title}
      size="medium"
      submitLabel={`Save for ${formatCount(findings.length, 'finding')}`}
      failure="Not every finding was saved."
      isDirty={Object.keys(changes).length > 0}
      disabled={Object.keys(toSend(changes)).length === 0}
      save={save}
      onClose={props.onClose}
    >
      <p className="text-muted">
        {differ && 'These findings have different owners, people or dates. '}What you do not change stays as it is.
      </p>
      <div className="grid gap-4 *:min-w-0 sm:grid-cols-2">
        <OwnerFields
          practiceId={practiceId}
          current={findings.find(({ assignee }) => assignee?.sub === fields.assignee)?.assignee}
          owner={bind('owner')}
          assignee={bind('assignee')}
        />
        <DueDateField practiceId={practiceId} optional={false} {...bind('dueDate')} />
        <SelectField<PlanFields['status'] | ''>
          label="Status"
          placeholder="Leave as it is"
          options={statusOptions(canAccept)}
          value={changes.status ?? ''}
          onChange={(status) => setChanges(({ status: _status, ...rest }) => (status ? { ...rest, status } : rest))}
        />
      </div>
      {changes.status === 'done' && (
        <>
          <GapNotes notes={[...lacking.values()]} />
          <StatementField
            isHigh={findings.some(({ level }) => level === 'high')}
            isVerifying={isFirm}
            required={findings.some(({ statement, proof }) => !statement && proof.length === 0)}
            {...bind('statement')}
          />
        </>
      )}
      {changes.status === 'accepted' && <AcceptanceFields isFirm={isFirm} isDeciding bind={bind} />}
      {failed.length > 0 && (
        <Notice tone="warn" title="These were not saved. Saving again replaces what they have now.">
          <ul className="space-y-1.5">
            {findings.map((finding) => (
              <li key={finding.id}>
                <span className="line-clamp-1 font-medium">{finding.threat}</span>
                {failed.find(({ findingId }) => findingId === finding.id)?.error}
                <span className="block text-muted">{`Now: ${planText(finding)}`}</span>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </FormDialog>
  );
}
