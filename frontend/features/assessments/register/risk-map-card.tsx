import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { findingsOf } from '../../../../shared/assessments/findings';
import { countByLevel, levelsText } from '../../../../shared/assessments/risk-level';
import { risksOf } from '../../../../shared/assessments/risks';
import { formatCount } from '../../../../shared/text/format';
import { Card, CardBody } from '../../../components/layout';
import { Segments } from '../../../components/segments';
import { useUrlState } from '../../../lib/use-url-state';
import { HeatMap } from '../heat-map';
import { assessmentAddress, type AssessmentView } from '../view';

const MAPS = { residual: 'After safeguards', inherent: 'Before', findings: 'Findings' };
const STAGE_WORDS = { residual: 'with the safeguards that are in place', inherent: 'as if there were no safeguard' };

export function RiskMapCard({ assessment, contents }: AssessmentView): ReactElement {
  const [risks, findings] = [risksOf(contents), findingsOf(contents)];
  const [{ map }, , bind] = useUrlState<{ map: keyof typeof MAPS }>(
    { map: risks.length > 0 ? 'residual' : 'findings' },
    { choices: { map: ['residual', 'inherent', 'findings'] } },
  );
  const counted = map === 'findings' ? findings : risks.map((risk) => risk[map]);
  const { unrated } = countByLevel(counted);
  const subject =
    map === 'findings'
      ? `${formatCount(counted.length, 'finding')}, open or not: the risks that need action, from the inventory, the answers and the consultant.`
      : `${formatCount(counted.length, 'threat')} to your systems, locations and vendors, ${STAGE_WORDS[map]}.`;
  return (
    <Card title="Heat map" description="By how likely each threat is, and how much harm it would do.">
      <CardBody className="space-y-3 text-sm">
        <Segments label="Count" options={MAPS} {...bind('map')} />
        <p role="status">
          {`It counts ${subject}`}
          {counted.length > 0 && <span className="font-semibold">{` By level: ${levelsText(counted)}.`}</span>}
          {map !== 'findings' &&
            findings.some(({ risk }) => !risk) &&
            ' Choose Findings to count the gaps in the answers too.'}
          {unrated > 0 && ' Those that are unrated have no square.'}
          {risks.length === 0 && ' The inventory is empty, so its threats are not rated yet.'}
        </p>
        <HeatMap risks={counted} subject={map === 'findings' ? 'Findings' : 'Threats'} />
        <Link to={assessmentAddress(assessment.id, map === 'findings' ? 'plan' : 'register')} className="link">
          {map === 'findings' ? 'See each in the plan' : 'See each in the register'}
        </Link>
      </CardBody>
    </Card>
  );
}
