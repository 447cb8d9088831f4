import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { AssessmentRow } from '../../../shared/assessments/list-routes';
import { formatCount } from '../../../shared/text/format';
import { DueDateField } from '../../components/due-date';
import { SelectField, type SelectOption } from '../../components/field';
import { FormDialog } from '../../components/form-dialog';
import { Loaded, QueryError } from '../../components/states';
import { showToast } from '../../components/toast';
import type { ApiResponse } from '../../lib/request';
import { api } from '../../session/api';
import { forEachPractice, PracticeChecklist } from '../practices/public';
import { templatesQuery } from '../questions/public';
import { DuplicateNotice, earlierAssignments } from './duplicate-notice';
import { currentAssessmentsQuery } from './queries';

function templateOptions(templates: ApiResponse<'GET /api/assessmenttemplates'>): SelectOption[] {
  return templates
    .filter(({ archived }) => !archived)
    .map(({ id, name, questionIds }) => [id, `${name} (${formatCount(questionIds.length, 'question')})`]);
}

export function AssignDialog({ practices = [], onClose }: { practices?: string[]; onClose: () => void }): ReactElement {
  const templates = useQuery(templatesQuery);
  const [templateId, setTemplateId] = useState('');
  const [dueDate, setDueDate] = useState<string | null>(null);
  const [chosen, setChosen] = useState(practices);
  const assessments = useQuery(currentAssessmentsQuery);
  // A retry is checked against the list as it was before the first attempt, so that it is not its own duplicate.
  const [attempt, setAttempt] = useState<{ key: string; before: AssessmentRow[] }>();
  const key = `${templateId} ${dueDate}`;
  const existing = attempt?.key === key ? attempt.before : assessments.data;
  const earlier = earlierAssignments(existing ?? [], chosen, templateId);
  const others = chosen.filter((practiceId) => !earlier.some((each) => each.clientGroup === practiceId));
  const save = async (idempotencyKey: string): Promise<void> => {
    setAttempt({ key, before: existing ?? [] });
    await forEachPractice(chosen, setChosen, (practiceId) =>
      api('POST /api/assessments', {
        body: { clientGroup: practiceId, templateId, dueDate },
        idempotencyKey,
      }),
    );
    showToast(`Assigned to ${formatCount(chosen.length, 'practice')}.`);
  };
  return (
    <FormDialog
      title="Assign an assessment"
      size="medium"
      submitLabel={earlier.length > 0 ? 'Assign again' : 'Assign'}
      failure="Assigning did not finish."
      isDirty={templateId !== '' || dueDate !== null || chosen.length > practices.length}
      disabled={!templateId || chosen.length === 0 || !assessments.isFetchedAfterMount || !existing}
      save={save}
      onClose={onClose}
    >
      <Loaded query={templates} failure="The templates could not be loaded.">
        {(all) => (
          <div className="grid gap-4 *:min-w-0 sm:grid-cols-[2fr_1fr]">
            <SelectField
              label="Template"
              placeholder="Choose…"
              options={templateOptions(all)}
              value={templateId}
              onChange={setTemplateId}
            />
            <DueDateField
              practiceId={chosen.length === 1 ? chosen[0] : undefined}
              value={dueDate}
              onChange={setDueDate}
            />
          </div>
        )}
      </Loaded>
      {practices.length === 0 && <PracticeChecklist chosen={chosen} onChange={setChosen} />}
      {!existing && <QueryError title="What is assigned already could not be loaded." query={assessments} />}
      {!existing && !assessments.error && templateId !== '' && (
        <p role="status" className="text-muted">
          Checking what is assigned already…
        </p>
      )}
      <DuplicateNotice earlier={earlier} onLeaveOut={others.length > 0 ? () => setChosen(others) : undefined} />
      <p className="text-muted">
        A practice gets its own copy of the questions, which later edits to the bank do not change.
      </p>
    </FormDialog>
  );
}
