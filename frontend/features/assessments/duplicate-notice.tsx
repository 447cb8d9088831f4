import type { ReactElement } from 'react';
import { statusLabels } from '../../../shared/assessments/labels';
import type { AssessmentRow } from '../../../shared/assessments/list-routes';
import { pluralize } from '../../../shared/text/format';
import { Button } from '../../components/button';
import { Notice } from '../../components/notice';

const MAX_LISTED = 8;

/** For each practice that already has this template: its unfinished assessment, or else its newest. */
export function earlierAssignments(all: AssessmentRow[], practiceIds: string[], templateId: string): AssessmentRow[] {
  return practiceIds.flatMap((practiceId) => {
    const same = all.filter((each) => each.clientGroup === practiceId && each.templateId === templateId);
    return same.find(({ signed }) => !signed) ?? same[0] ?? [];
  });
}

interface DuplicateNoticeProps {
  earlier: AssessmentRow[];
  /** Absent when no practice would be left. */
  onLeaveOut: (() => void) | undefined;
}

export function DuplicateNotice({ earlier, onLeaveOut }: DuplicateNoticeProps): ReactElement | undefined {
  if (earlier.length === 0) return undefined;
  const who = pluralize(earlier.length, 'This practice has', `${earlier.length} of these practices have`);
  return (
    <Notice tone="warn" title={`${who} this template already.`}>
      <ul className="list-disc pl-4">
        {earlier.slice(0, MAX_LISTED).map(({ id, practiceName, title, status }) => (
          <li key={id}>
            <bdi className="font-medium">{practiceName}</bdi>
            {`: ${title} (${statusLabels[status].toLowerCase()})`}
          </li>
        ))}
        {earlier.length > MAX_LISTED && <li>{`${earlier.length - MAX_LISTED} more`}</li>}
      </ul>
      <p className="mt-1.5">
        Assigning it again makes a second, empty assessment.
        {earlier.some(({ signed }) => signed) &&
          ' To carry answers and risks over, open the final one and choose “Start next year’s”.'}
      </p>
      {onLeaveOut && (
        <div className="mt-2.5">
          <Button onClick={onLeaveOut}>{pluralize(earlier.length, 'Leave it out', 'Leave them out')}</Button>
        </div>
      )}
    </Notice>
  );
}
