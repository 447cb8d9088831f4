import { Archive, CalendarCheck, CircleAlert, GitMerge, type LucideIcon, PenLine, Users } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Policy } from '../../../../shared/policies/schemas';
import { formatCalendarDay } from '../../../../shared/site/calendar';
import { formatCount } from '../../../../shared/text/format';
import { Button, LinkButton } from '../../../components/button';
import { Card, CardBody } from '../../../components/layout';
import { usePortalAddress } from '../../../components/rich-text/use-portal-address';
import { Approvers } from '../approval/approvers';
import { type BulkDecision, BulkDialog } from '../approval/bulk-dialog';
import { MissingFacts } from '../missing-facts';
import { policiesAt, type StageName } from '../stages';
import type { Workspace } from '../workspace';

/** More missing facts than this are folded away. */
const MOST_OPEN_FACTS = 8;

interface StepProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

function Step({ icon: Icon, title, action, children }: StepProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-3 border-t border-line px-4 py-3.5 sm:px-6">
      <div className="flex min-w-0 flex-1 basis-64 gap-3 sm:gap-4">
        <span className="grid size-10 shrink-0 place-items-center rounded-full bg-brand-wash text-brand">
          <Icon />
        </span>
        <div className="min-w-0">
          <p className="font-semibold">{title}</p>
          <div className="text-sm text-muted">{children}</div>
        </div>
      </div>
      {action}
    </li>
  );
}

function PolicyLinks({ policies }: { policies: Policy[] }): ReactElement {
  const addressOf = usePortalAddress();
  return (
    <p className="mt-1 flex flex-wrap gap-x-4 gap-y-1">
      {policies.map(({ slug, title }) => (
        <Link key={slug} to={addressOf(`/policies/${slug}`)} className="link">
          {title}
        </Link>
      ))}
    </p>
  );
}

export function NextSteps({ workspace, policies }: { workspace: Workspace; policies: Policy[] }): ReactElement {
  const { practiceId, overview, canApprove } = workspace;
  const addressOf = usePortalAddress();
  const [decision, setDecision] = useState<BulkDecision>();
  const at = (stage: StageName): Policy[] => policiesAt(stage, policies, overview.today);
  const count = (stage: StageName): string => formatCount(at(stage).length, 'policy');
  const total = policies.length - at('retired').length;
  const labels = [...new Set(at('gaps').flatMap(({ missingFacts }) => missingFacts))];
  const reviewable = policies.filter(({ status, noLongerApplies }) => status === 'approved' && !noLongerApplies);
  const [nextReview] = reviewable.flatMap(({ reviewDue }) => reviewDue ?? []).sort();
  const isReviewDue = at('review').length > 0;
  const approve = (): void => setDecision({ kind: 'approve', policies: at('ready') });
  const review = (): void => setDecision({ kind: 'review', policies: reviewable });
  const title = `${at('inForce').length} of ${formatCount(total, 'policy')} in force`;

  return (
    <Card title={title}>
      <CardBody>
        <progress aria-label="Policies in force" max={total || 1} value={at('inForce').length} />
      </CardBody>
      <ul aria-label="What to do next">
        {at('conflicts').length > 0 && (
          <Step icon={GitMerge} title={`Choose the wording in ${count('conflicts')}`}>
            An update changes a passage that you had edited.
            <PolicyLinks policies={at('conflicts')} />
          </Step>
        )}
        {labels.length > 0 && (
          <Step icon={CircleAlert} title={`Enter ${formatCount(labels.length, 'missing fact')}`}>
            {`${count('gaps')} cannot be approved until then.`}
            <details open={labels.length <= MOST_OPEN_FACTS}>
              <summary className="py-1.5 font-medium text-brand">What is missing</summary>
              <MissingFacts {...{ practiceId, labels }} />
            </details>
          </Step>
        )}
        {at('ready').length > 0 && (
          <Step
            icon={PenLine}
            title={`${formatCount(at('ready').length, 'draft is', 'drafts are')} ready to approve`}
            action={
              canApprove && (
                <Button variant="primary" className="max-sm:grow" onClick={approve}>
                  Read and approve
                </Button>
              )
            }
          >
            A draft is not in force until it is approved. {!canApprove && <Approvers practiceId={practiceId} />}
          </Step>
        )}
        {at('unneeded').length > 0 && (
          <Step icon={Archive} title={`${count('unneeded')} can be retired by the owner`}>
            Your records say that the practice no longer does this.
            <PolicyLinks policies={at('unneeded')} />
          </Step>
        )}
        {at('inForce').length > 0 && (
          <Step
            icon={Users}
            title="Staff sign the policies for their job"
            action={
              <LinkButton to={addressOf('/staff?tab=training')} className="button button-secondary max-sm:grow">
                See who has signed
              </LinkButton>
            }
          >
            Each person reads and signs them through their personal link.
          </Step>
        )}
        {nextReview && (
          <Step
            icon={CalendarCheck}
            title={isReviewDue ? `Review ${count('review')}` : 'No review is due'}
            action={
              canApprove && (
                <Button variant={isReviewDue ? 'primary' : 'secondary'} className="max-sm:grow" onClick={review}>
                  Record a review
                </Button>
              )
            }
          >
            {`The owner confirms that each policy still fits. The earliest due date is ${formatCalendarDay(nextReview)}.`}
          </Step>
        )}
      </ul>
      {decision && <BulkDialog {...{ workspace, decision }} onClose={() => setDecision(undefined)} />}
    </Card>
  );
}
