import { type ReactElement, type ReactNode, useId } from 'react';
import type { Finding } from '../../../shared/assessments/findings';
import { isAnswered } from '../../../shared/assessments/answers';
import type { GapNote } from '../../../shared/assessments/inventory-gaps';
import { riskLabels } from '../../../shared/assessments/labels';
import { needsWork } from '../../../shared/assessments/projects';
import type { Assessment } from '../../../shared/assessments/schemas';
import { type Scope, systemName } from '../../../shared/scope/public';
import { Byline } from '../../components/byline';
import { DueDate } from '../../components/due-date';
import { Detail } from '../../components/layout';
import { Badge } from '../../components/notice';
import { useScrollToHash } from '../../lib/use-scroll-to-hash';
import { AttachmentList } from '../documents/public';
import { GivenTo } from '../tasks/public';
import { AcceptanceDetails } from './acceptance';
import { answerText } from './answer-input';
import { RiskBadge } from './badges';
import { downloadAttachment } from './downloads';
import { CompletionDetails, PlanBadge } from './plan/completion';
import { GapNotes } from './plan/gap-notes';

interface FindingRowProps {
  assessment: Assessment;
  finding: Finding;
  systems: Scope['systems'];
  /** What today's inventory says about the finding. */
  gap: GapNote[];
  checkbox?: ReactNode;
  actions: ReactNode;
}

function recordNotes({ isFixed, reading, risk }: Finding, gap: GapNote[]): GapNote[] {
  if (isFixed) return [{ text: 'Fixed: the inventory no longer shows this gap.', isClosed: true }];
  if (risk && !risk.rating && risk.recorded?.isInPlace !== false)
    return [{ text: 'The answers show no safeguard that brings this risk to Low.', isClosed: false }];
  return gap.length === 0 && reading ? [{ text: reading.message, isClosed: false }] : gap;
}

export function FindingRow({ assessment, finding, systems, gap, checkbox, actions }: FindingRowProps): ReactElement {
  const { question, answer, likelihood, impact, status, plannedBy } = finding;
  const asked = question ? [{ question, answer, number: finding.questionNumber }] : (finding.sameGap ?? []);
  const heading = useId();
  // In a risk analysis, a finding sits under its project's heading.
  const Heading = finding.projectId ? 'h4' : 'h3';
  const row = useScrollToHash<HTMLLIElement>(finding.id);
  const rating = [
    likelihood && `${riskLabels[likelihood]} likelihood`,
    impact && `${riskLabels[impact].toLowerCase()} impact`,
  ];
  const namedInGap = gap.length > 0 ? (finding.risk ?? finding.reading)?.systemIds : [];
  const affected = systems
    .filter(({ id }) => finding.systemIds.includes(id) && !namedInGap?.includes(id))
    .map(systemName);
  return (
    <li
      ref={row}
      aria-labelledby={heading}
      className="grid gap-x-8 gap-y-4 border-t border-line p-4 text-sm wrap-anywhere sm:px-6 sm:py-5 lg:grid-cols-2"
    >
      <div className="min-w-0 space-y-2.5">
        <p className="flex flex-wrap items-center gap-2 text-xs text-muted">
          {checkbox}
          <span className="font-semibold">{`Risk ${finding.number}`}</span>
          <RiskBadge level={finding.level} />
          {question?.proposed && <Badge>Proposed rule</Badge>}
          {question?.recommended && !question.proposed && <Badge>Recommended practice</Badge>}
          {finding.isContradicted && (
            <Badge tone="warn">{`The records ${assessment.signed ? 'contradicted' : 'contradict'} the answer`}</Badge>
          )}
          {finding.carried && <Badge>From last year</Badge>}
          {rating.filter(Boolean).join(', ')}
        </p>
        <Heading id={heading} className="text-base leading-snug font-semibold whitespace-pre-wrap">
          {finding.threat}
        </Heading>
        <GapNotes notes={recordNotes(finding, gap)} />
        <dl className="space-y-2.5 empty:hidden">
          {asked.map((each) => (
            <Detail
              key={each.question.categoryId}
              name={`Question ${each.number}: ${isAnswered(each.answer) ? answerText(each.answer) : 'not answered yet'}`}
            >
              {each.question.text}
            </Detail>
          ))}
          <Detail name={assessment.earlier ? 'Notes' : 'Reason for the rating'}>{finding.reason}</Detail>
          <Detail name="Systems affected">{affected.join(', ')}</Detail>
        </dl>
      </div>
      <div className="min-w-0 space-y-2.5 rounded-lg bg-canvas p-3 sm:p-4">
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <PlanBadge finding={finding} />
          {finding.owner && <bdi className="font-medium">{finding.owner}</bdi>}
          {!finding.owner && !finding.assignee && <span className="text-muted">No owner yet</span>}
          <GivenTo work={finding} />
          <DueDate practiceId={assessment.clientGroup} day={finding.dueDate} isPending={needsWork(finding)} />
        </p>
        <dl className="space-y-2.5 empty:hidden">
          <Detail name="Action">{finding.action}</Detail>
          {status === 'accepted' && <AcceptanceDetails finding={finding} />}
          <CompletionDetails finding={finding} />
        </dl>
        <AttachmentList
          label="Proof"
          files={finding.proof}
          download={(file) => downloadAttachment(assessment, file, finding.id)}
        />
        {plannedBy && (
          <p className="text-xs text-muted">
            <Byline action="Updated" by={plannedBy} />
          </p>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden">{actions}</div>
      </div>
    </li>
  );
}
