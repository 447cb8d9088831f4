import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { namesText } from '../../../../shared/assessments/names';
import { Byline } from '../../../components/byline';
import { reviewsQuery } from '../queries';

/** An analysis's reviews. `PlanNotices` says so if they cannot be loaded. */
export function ReviewList({ assessmentId }: { assessmentId: string }): ReactElement | undefined {
  const reviews = useQuery(reviewsQuery(assessmentId)).data?.reviews ?? [];
  if (reviews.length === 0) return undefined;
  return (
    <div className="space-y-3 border-t border-line p-4 text-sm wrap-anywhere sm:px-6">
      <h3 className="font-semibold">Reviews since the analysis</h3>
      <ul className="space-y-3">
        {reviews.map(({ id, entries, note, by }) => (
          <li key={id} className="space-y-0.5">
            <p className="font-medium">{namesText(entries, 12)}</p>
            <p className="whitespace-pre-wrap">{note}</p>
            <p className="text-xs text-muted">
              <Byline action="Reviewed" by={by} />
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
