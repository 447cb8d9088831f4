import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { DueDateField } from '../components/due-date';
import { SelectField } from '../components/field';
import { FormDialog } from '../components/form-dialog';
import { Loaded } from '../components/states';
import { showToast } from '../components/toast';
import { count } from '../lib/format';
import { forEachChosen, PracticeChecklist } from '../portal/practice-checklist';
import { queryClient } from '../portal/query-client';
import { templatesQuery } from '../questions/questions-query';
import { api } from '../session/api';

export function AssignDialog({ practices = [], onClose }: { practices?: string[]; onClose: () => void }): ReactElement {
  const templates = useQuery(templatesQuery);
  const [templateId, setTemplateId] = useState('');
  const [dueDate, setDueDate] = useState('');
  const [chosen, onChange] = useState(practices);
  const save = async (idempotencyKey: string): Promise<void> => {
    await forEachChosen({ chosen, onChange }, (clientGroup) =>
      api('POST /api/assessments', { body: { clientGroup, templateId, dueDate: dueDate || null }, idempotencyKey }),
    ).finally(() => {
      for (const key of ['assessments', 'clients']) void queryClient.invalidateQueries({ queryKey: [key] });
    });
    showToast(`Assigned to ${count(chosen.length, 'practice')}.`);
  };
  return (
    <FormDialog
      title="Assign an assessment"
      size="medium"
      submitLabel="Assign"
      failure="Assigning did not finish."
      isDirty={templateId !== '' || dueDate !== '' || chosen.length > practices.length}
      disabled={!templateId || chosen.length === 0}
      save={save}
      onClose={onClose}
    >
      <Loaded query={templates} failure="The templates could not be loaded.">
        {(all) => (
          <div className="grid gap-4 *:min-w-0 sm:grid-cols-[2fr_1fr]">
            <SelectField label="Template" value={templateId} onChange={({ target }) => setTemplateId(target.value)}>
              <option value="">Choose…</option>
              {all
                .filter(({ archived }) => !archived)
                .map(({ id, name, questionIds }) => (
                  <option key={id} value={id}>{`${name} (${count(questionIds.length, 'question')})`}</option>
                ))}
            </SelectField>
            <DueDateField value={dueDate} onChange={setDueDate} />
          </div>
        )}
      </Loaded>
      {practices.length === 0 && <PracticeChecklist {...{ chosen, onChange }} />}
      <p className="text-muted">
        Each gets its own copy of the questions, which later edits to the bank do not change.
      </p>
    </FormDialog>
  );
}
