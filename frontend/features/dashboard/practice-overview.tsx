import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Permission } from '../../../shared/access/roles';
import type { PracticeRow } from '../../../shared/dashboard/routes';
import type { AnswerLink } from '../../../shared/home/public';
import { LinkButton } from '../../components/button';
import { Card, CardBody } from '../../components/layout';
import { Empty } from '../../components/states';
import { useScrollToHash } from '../../lib/use-scroll-to-hash';
import { useCan } from '../../session/use-can';
import { AssessmentTable, PracticeAssessments } from '../assessments/public';
import { memberAddress, PracticeAnswers } from '../home/public';
import { practiceAddress } from '../practices/public';
import { ReadinessCard } from '../readiness/public';
import { COLUMNS } from './practice-columns';
import { policiesUrl, practiceUrl } from './practice-url';
import { ReasonLinks } from './reason-links';

interface Page {
  label: string;
  path: string;
  permission: Permission;
}

/** The practice's pages that are not in the firm's menu. */
const PAGES: Page[] = [
  { label: 'Policy manual', path: '/policies', permission: 'policies.read' },
  { label: 'Staff', path: '/staff', permission: 'workforce.read' },
  { label: 'Agreements', path: '/agreements', permission: 'scope.read' },
  { label: 'Duties', path: '/duties', permission: 'duties.read' },
  { label: 'Incidents', path: '/incidents', permission: 'incidents.read' },
  { label: 'Responses', path: '/responses', permission: 'responses.manage' },
  { label: 'Audit trail', path: '/adminaudit', permission: 'audit.read' },
];

function PageLink({ practiceId, label, path, permission }: Page & { practiceId: string }): ReactElement | undefined {
  if (!useCan(permission, practiceId)) return undefined;
  return (
    <LinkButton to={practiceAddress(path, practiceId, 'client')} variant="quiet">
      {label}
    </LinkButton>
  );
}

/** The firm's address for an answer's link. Assigning an assessment needs none: it is on this page. */
function firmAddress(practiceId: string, link: AnswerLink): string | undefined {
  const { place, assessmentId, slug } = link;
  if (assessmentId) return `/client-assessment-management?id=${assessmentId}`;
  if (place === 'policies') return policiesUrl(practiceId, slug);
  if (place === 'officers') return `${practiceUrl(practiceId, 'profile')}#${place}`;
  if (place === 'systems' || place === 'vendors') return `${practiceUrl(practiceId, 'scope')}#${place}`;
  if (place === 'assessments' || place === 'contact') return undefined;
  return practiceAddress(memberAddress(link), practiceId, 'client');
}

export function PracticeOverview({ practice }: { practice: PracticeRow }): ReactElement {
  const { clientGroup: practiceId } = practice;
  const seesAnswers = useCan('profile.read', practiceId);
  const seesReadiness = useCan('readiness.read', practiceId);
  const assessmentsCard = useScrollToHash<HTMLElement>('assessments');
  return (
    <>
      <Card title="Where it stands">
        <CardBody className="space-y-5">
          <ReasonLinks practice={practice} />
          <dl className="grid grid-cols-2 gap-x-6 gap-y-5 md:grid-cols-4 xl:grid-cols-5">
            {COLUMNS.map(({ label, cell }) => (
              <div key={label}>
                <dt className="mb-1 text-xs font-semibold text-muted">{label}</dt>
                <dd className="sm:text-lg">{cell(practice)}</dd>
              </div>
            ))}
          </dl>
        </CardBody>
        <nav aria-label="The practice’s records" className="flex flex-wrap border-t border-line px-1 py-1.5 sm:px-3">
          {PAGES.map((page) => (
            <PageLink key={page.path} practiceId={practiceId} {...page} />
          ))}
        </nav>
      </Card>
      {seesReadiness && <ReadinessCard practiceId={practiceId} />}
      <Card id="assessments" ref={assessmentsCard} title="Assessments">
        <PracticeAssessments
          practiceId={practiceId}
          failure="The assessments could not be loaded."
          footerClassName="border-t border-line px-4 py-3 sm:px-6"
        >
          {(assessments) =>
            assessments.length > 0 ? (
              <AssessmentTable assessments={assessments} />
            ) : (
              <Empty icon={ClipboardList} title="None has been assigned" />
            )
          }
        </PracticeAssessments>
      </Card>
      {seesAnswers && <PracticeAnswers practiceId={practiceId} addressOf={(link) => firmAddress(practiceId, link)} />}
    </>
  );
}
