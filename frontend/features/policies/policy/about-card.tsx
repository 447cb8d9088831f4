import { Archive, BookOpen, CalendarCheck, type LucideIcon, Undo2, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { AUDIENCES } from '../../../../shared/policies/library';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { Button } from '../../../components/button';
import { Byline } from '../../../components/byline';
import { Card, CardBody, Detail } from '../../../components/layout';
import { hasEdition, type PolicyAction } from './change-dialog';
import type { PolicyPartProps } from './policy-notices';

type Offer = [isOffered: boolean, action: PolicyAction, icon: LucideIcon, label: string];

export function AboutCard({ workspace: { canEdit, canApprove }, policy, onAction }: PolicyPartProps): ReactElement {
  const { status, draft, reviewDue, reviewed, isOwnFile, isCustomized } = policy;
  const offers: Offer[] = [
    [canApprove && status === 'approved', 'review', CalendarCheck, 'Record a review'],
    [canEdit, 'file', Upload, isOwnFile ? 'Use another file' : 'Use your own file instead'],
    [canEdit && Boolean(draft?.edited) && hasEdition(policy), 'approved', Undo2, 'Go back to the approved text'],
    [canEdit && isCustomized, 'library', BookOpen, 'Go back to the library’s text'],
    [canApprove, 'retire', Archive, 'Retire this policy'],
  ];
  const offered = status === 'retired' ? [] : offers.filter(([isOffered]) => isOffered);
  const libraryWording = isCustomized ? 'The library’s, with your edits' : 'The library’s, with your facts';
  return (
    <Card title="About it">
      <CardBody>
        <dl className="space-y-3 text-sm wrap-anywhere">
          <Detail name="Who reads it">{AUDIENCES[policy.audience]}</Detail>
          <Detail name="Wording">{isOwnFile ? 'Your own file' : libraryWording}</Detail>
          <Detail name="Review due">{reviewDue && formatCalendarDay(reviewDue)}</Detail>
          <Detail name="Last reviewed">{reviewed && <Byline by={reviewed} />}</Detail>
        </dl>
      </CardBody>
      {offered.length > 0 && (
        <div className="grid border-t border-line p-1.5 sm:px-3.5">
          {offered.map(([, action, icon, label]) => (
            <Button
              key={action}
              variant="quiet"
              icon={icon}
              className="justify-start text-left"
              onClick={() => onAction(action)}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}
