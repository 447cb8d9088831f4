import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { limits } from '../../../../shared/api/limits';
import { basisOf } from '../../../../shared/assessments/basis';
import { findingsOf } from '../../../../shared/assessments/findings';
import { namesText, newSinceText } from '../../../../shared/assessments/names';
import type { NamedEntry } from '../../../../shared/assessments/plan-routes';
import { site } from '../../../../shared/site/site-config';
import { formatCount } from '../../../../shared/text/format';
import { Button, LinkButton } from '../../../components/button';
import { TextAreaField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { Notice } from '../../../components/notice';
import { QueryError } from '../../../components/states';
import { api } from '../../../session/api';
import { useCan } from '../../../session/use-can';
import { reviewsQuery, useNextYear } from '../queries';
import { assessmentAddress, type AssessmentView } from '../view';

interface ReviewDialogProps {
  id: string;
  entries: NamedEntry[];
  onClose: () => void;
}

function ReviewDialog({ id, entries, onClose }: ReviewDialogProps): ReactElement {
  const [note, setNote] = useState('');
  const body = { note, entryIds: entries.map((entry) => entry.id) };
  return (
    <FormDialog
      title="Record a review of the analysis"
      size="medium"
      submitLabel="Record review"
      failure="The review was not recorded."
      isDirty={note !== ''}
      save={(idempotencyKey) => api('POST /api/assessments/{id}/reviews', { params: { id }, body, idempotencyKey })}
      onClose={onClose}
    >
      <p className="font-semibold wrap-anywhere">{namesText(entries, Infinity)}</p>
      <TextAreaField
        label="What did the review find?"
        hint="The practice can read this. The analysis stays as it is: if the risks have changed, start a new one."
        required
        rows={4}
        maxLength={limits.reasonCharacters}
        value={note}
        onChange={setNote}
      />
    </FormDialog>
  );
}

/** What a risk analysis still asks of the firm: fixes to verify, and new entries to review it for. */
export function PlanNotices({ assessment, contents }: AssessmentView): ReactElement {
  const { id, clientGroup, status, earlier, practiceArchived } = assessment;
  const canReview = useCan('assessments.review', clientGroup) && !practiceArchived;
  const nextYear = useNextYear(assessment);
  const isReviewable = status === 'final' && (earlier ?? basisOf(contents)) !== undefined;
  const reviews = useQuery({ ...reviewsQuery(id), enabled: isReviewable });
  const [reviewing, setReviewing] = useState<NamedEntry[]>();
  const newEntries = reviews.data?.newEntries ?? [];
  const awaiting = canReview && !nextYear ? findingsOf(contents).filter((each) => each.awaitsVerification) : [];
  return (
    <>
      {awaiting[0] && (
        <Notice
          tone="warn"
          title={`${formatCount(awaiting.length, 'fix awaits', 'fixes await')} your verification.`}
          action={<LinkButton to={`${assessmentAddress(id, 'plan')}#${awaiting[0].id}`}>Show</LinkButton>}
        />
      )}
      <QueryError title="What is new since the analysis could not be loaded." query={reviews} />
      {newEntries.length > 0 && (
        <Notice
          tone="warn"
          title="This analysis needs a review."
          action={canReview && <Button onClick={() => setReviewing(newEntries)}>Record a review</Button>}
        >
          {newSinceText(assessment, newEntries)}
          {!canReview && ` Ask ${site.name} to go through the change with you.`}
        </Notice>
      )}
      {reviewing && <ReviewDialog id={id} entries={reviewing} onClose={() => setReviewing(undefined)} />}
    </>
  );
}
