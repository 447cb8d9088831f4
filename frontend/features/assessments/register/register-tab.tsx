import { ListChecks, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { findingsOf } from '../../../../shared/assessments/findings';
import { memberNamer } from '../../../../shared/assessments/members';
import { levelsText } from '../../../../shared/assessments/risk-level';
import { type Risk, risksOf } from '../../../../shared/assessments/risks';
import { formatCount } from '../../../../shared/text/format';
import { matchesSearch } from '../../../../shared/text/search';
import { SearchField } from '../../../components/field';
import { Card, CardBody } from '../../../components/layout';
import { Segments } from '../../../components/segments';
import { Empty, QueryError } from '../../../components/states';
import { useUrlState } from '../../../lib/use-url-state';
import { useAssessedScope } from '../queries';
import { assessmentAddress, type AssessmentView, useCanRate } from '../view';
import { RiskRatingDialog } from './risk-rating-dialog';
import { RiskRow } from './risk-row';

const TITLE = 'Asset-and-threat register';

export function RegisterTab(view: AssessmentView): ReactElement {
  const { assessment, contents } = view;
  const scope = useAssessedScope(assessment);
  const canRate = useCanRate(assessment);
  const [{ lines, find }, , bind] = useUrlState<{ lines: 'all' | 'action'; find: string }>(
    { lines: 'all', find: '' },
    { choices: { lines: ['all', 'action'] }, hidden: ['find'] },
  );
  const [editing, setEditing] = useState<Risk>();
  const risks = risksOf(contents);
  const findings = new Map(findingsOf(contents).map((finding) => [finding.id, finding]));
  const namesOf = scope.data && memberNamer(scope.data);
  const pressing = risks.filter(({ needsAction }) => needsAction);
  const shown = (lines === 'action' ? pressing : risks).filter(
    (risk) => !find || matchesSearch([risk.threat, risk.group, ...(namesOf?.(risk) ?? [risk.names])].join('\n'), find),
  );
  // If the risk disappears meanwhile, the form stays open with what was typed.
  const edited = risks.find(({ id }) => id === editing?.id) ?? editing;

  if (risks.length === 0 && !edited)
    return (
      <Card title={TITLE}>
        <Empty icon={ListChecks} title="The inventory is empty">
          Each system, location and vendor brings its threats here.{' '}
          <Link to={assessmentAddress(assessment.id, 'scope')} className="link">
            List them under Scope
          </Link>
        </Empty>
      </Card>
    );
  const description = `What could go wrong with each of your systems, locations and vendors, and what guards against it. Of ${formatCount(risks.length, 'threat')}, the risks that remain are ${levelsText(risks.map(({ residual }) => residual))}.`;
  return (
    <Card title={TITLE} description={description}>
      <CardBody className="flex flex-wrap items-center gap-3">
        <Segments
          label="Show"
          options={{ all: `All (${risks.length})`, action: `Findings (${pressing.length})` }}
          {...bind('lines')}
        />
        <SearchField label="Find a system or a threat" className="flex-1 basis-56 sm:max-w-sm" {...bind('find')} />
      </CardBody>
      <QueryError title="The names in the inventory could not be loaded." query={scope} />
      {shown.length === 0 ? (
        <Empty icon={SearchX} title={find ? 'Nothing matches' : 'No line of the register is a finding'}>
          Findings that come from answers are in the plan.
        </Empty>
      ) : (
        <ul aria-label="Threats">
          {shown.map((risk) => (
            <RiskRow
              key={risk.id}
              assessmentId={assessment.id}
              risk={risk}
              number={risks.indexOf(risk) + 1}
              names={namesOf?.(risk)}
              finding={findings.get(risk.id)}
              onRate={canRate ? () => setEditing(risk) : undefined}
            />
          ))}
        </ul>
      )}
      {edited && <RiskRatingDialog workspace={view.workspace} risk={edited} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
