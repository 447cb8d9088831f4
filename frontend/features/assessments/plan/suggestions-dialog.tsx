import { type ReactElement, useState } from 'react';
import { ownerOf } from '../../../../shared/assessments/plan-fields';
import type { FindingChange } from '../../../../shared/assessments/plan-routes';
import { type Project, suggestionFor } from '../../../../shared/assessments/projects';
import { formatCalendarDay, officeDay } from '../../../../shared/site/calendar';
import { formatCount } from '../../../../shared/text/format';
import { FormDialog } from '../../../components/form-dialog';
import type { AssessmentDialogProps } from '../view';
import { changeTo, savePlans } from './save-plans';

/** Fills in only what a finding lacks. */
function suggestedChanges(project: Project): FindingChange[] {
  const { owner, dueDate } = suggestionFor(project, officeDay());
  return project.unplanned.map((finding) =>
    changeTo(finding, { ...(!ownerOf(finding) && { owner }), ...(!finding.dueDate && { dueDate }) }),
  );
}

function changesText(changes: FindingChange[]): string {
  const owner = changes.find((each) => each.owner)?.owner;
  const dueDate = changes.find((each) => each.dueDate)?.dueDate;
  return [owner, dueDate && `by ${formatCalendarDay(dueDate)}`].filter(Boolean).join(', ');
}

export function SuggestionsDialog(props: AssessmentDialogProps & { projects: Project[] }): ReactElement {
  // The suggestions are frozen on opening, so that what is saved is what was shown.
  const [offers] = useState(() => props.projects.map((project) => ({ project, changes: suggestedChanges(project) })));
  async function save(): Promise<void> {
    const changes = offers.flatMap((offer) => offer.changes);
    const [first, ...others] = await savePlans(props.assessment.id, changes);
    const count = formatCount(others.length + 1, 'finding was', 'findings were');
    if (first) throw new Error(`Of ${changes.length}, ${count} left unchanged. ${first.error}`);
  }
  return (
    <FormDialog
      title="Use the suggested owners and dates?"
      size="medium"
      submitLabel="Use these"
      failure="Not every finding was saved."
      save={save}
      onClose={props.onClose}
    >
      <p className="text-muted">
        They fill only what is empty, and you can change them afterwards. The dates are our advice, and no grace period:
        what HIPAA requires, it requires now.
      </p>
      <dl className="divide-y divide-line">
        {offers.map(({ project, changes }) => (
          <div key={project.id} className="flex flex-wrap justify-between gap-x-4 py-2">
            <dt className="font-medium">{project.title}</dt>
            <dd className="text-muted wrap-anywhere">{changesText(changes)}</dd>
          </div>
        ))}
      </dl>
    </FormDialog>
  );
}
