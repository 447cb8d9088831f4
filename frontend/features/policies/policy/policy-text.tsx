import { type ReactElement, useState } from 'react';
import type { Edition, PolicyDetail } from '../../../../shared/policies/schemas';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { Segments } from '../../../components/segments';
import { ChangesSince, EditionWording, Wording } from './wording';

type View = 'changes' | 'present' | 'earlier';

function editionCaption(edition: Edition, policy: PolicyDetail): string {
  const verb = edition.number === policy.inForce?.number ? 'in force since' : 'takes effect on';
  return `Edition ${edition.number}, ${verb} ${formatCalendarDay(edition.effectiveOn)}`;
}

function presentCaption(policy: PolicyDetail): string {
  if (policy.draft) return 'Draft, not approved';
  const edition = policy.upcoming ?? policy.inForce;
  return edition ? editionCaption(edition, policy) : 'Retired, not in force';
}

/** A policy's present text and, while another is approved or in force, that one and what changed. */
export function PolicyText({ practiceId, policy }: { practiceId: string; policy: PolicyDetail }): ReactElement {
  const { draft, inForce, upcoming, markdown } = policy;
  const earlier = draft ? (inForce ?? upcoming) : upcoming && inForce;
  const canCompare = earlier && !earlier.isOwnFile && !policy.isOwnFile;
  const views = {
    ...(canCompare && { changes: 'What changed' }),
    present: draft ? 'Draft' : 'New edition',
    ...(earlier && { earlier: inForce ? 'In force' : 'Approved' }),
  } as Record<View, string>;
  // A comparison cannot show an update whose conflicts are unsettled, so the present text opens first.
  const [picked, setPicked] = useState<View>(draft?.hasConflicts ? 'present' : 'changes');
  const view = picked in views ? picked : 'present';
  const caption =
    earlier && view !== 'present'
      ? `${view === 'changes' ? 'Compared with: ' : ''}${editionCaption(earlier, policy)}`
      : presentCaption(policy);

  return (
    <article aria-label="Text" className="card">
      <div className="flex min-h-12 flex-wrap items-center justify-between gap-2 border-b border-line px-4 py-2.5 sm:px-8">
        {earlier && <Segments label="Text to show" options={views} value={view} onChange={setPicked} />}
        <p className="text-sm font-medium text-muted">{caption}</p>
      </div>
      <div className="max-w-3xl px-4 py-5 sm:p-8">
        {view === 'present' && <Wording {...{ practiceId, policy }} wording={policy} />}
        {earlier && view === 'earlier' && <EditionWording {...{ practiceId, policy }} number={earlier.number} />}
        {earlier && view === 'changes' && (
          <ChangesSince {...{ practiceId, policy, markdown }} number={earlier.number} />
        )}
      </div>
    </article>
  );
}
