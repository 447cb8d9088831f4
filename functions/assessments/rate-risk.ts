import { isDeepStrictEqual } from 'node:util';
import { clashingFields } from '../../shared/api/field-merge';
import { entryIdsOf } from '../../shared/assessments/basis';
import { type Risk, riskTitle } from '../../shared/assessments/risks';
import type { RatingChange } from '../../shared/assessments/finding-routes';
import type { FindingRecord, RiskRating } from '../../shared/assessments/schemas';
import { isBlank } from '../../shared/text/typed-text';
import { invalidField, requireNoClash, requireVersion } from '../lib/errors';
import type { AuthorizedAssessment } from './access';
import type { ContentItem } from './contents';
import { assessmentIsFinal } from './records';
import { applyChange, saveFinding } from './save-finding';

type Chosen = Omit<RiskRating, 'by' | 'entryIds'>;

const AS_WORKED_OUT: Chosen = { inherentLikelihood: '', inherentImpact: '', likelihood: '', impact: '', reason: '' };

function requireOnlyLevels(risk: Risk, { threat, systemIds }: RatingChange): void {
  if (threat !== undefined && threat !== riskTitle(risk))
    throw invalidField('threat', 'This threat comes from the catalogue. To word one yourself, add a finding.');
  if (systemIds && !isDeepStrictEqual(systemIds, risk.systemIds))
    throw invalidField('systemIds', 'The systems of this risk follow from the inventory.');
}

export function rateRisk(
  assessment: AuthorizedAssessment,
  risk: Risk,
  seen: ContentItem<'finding'>,
  change: RatingChange,
): Promise<FindingRecord> {
  requireOnlyLevels(risk, change);
  return saveFinding(assessment, risk.id, seen, (item) => {
    if (item.sealed) throw assessmentIsFinal();
    const stored = item.part.riskRating;
    const earlier = applyChange(AS_WORKED_OUT, stored ?? {});
    requireNoClash(clashingFields(earlier, { changes: change, base: change.base ?? {} }), 'rating');
    const chosen = applyChange(earlier, change);
    const { reason, ...levels } = chosen;
    const departs = Object.values(levels).some(Boolean);
    if (departs && isBlank(reason))
      throw invalidField('reason', 'Give a reason for departing from the rating that was worked out.');
    const riskRating = departs ? { ...chosen, entryIds: entryIdsOf(risk), by: assessment.by } : undefined;
    if (isDeepStrictEqual(riskRating && { ...riskRating, by: stored?.by }, stored)) return item;
    requireVersion(change.baseVersion, item.part.version, 'finding');
    return { ...item, part: { ...item.part, riskRating } };
  });
}
