import { isDeepStrictEqual } from 'node:util';
import { clashingFields } from '../../shared/api/field-merge';
import { addressablesOf, DECISION_TEXTS, decisionFieldsOf } from '../../shared/assessments/addressable';
import type { Decision, DecisionChange } from '../../shared/assessments/decision-schemas';
import { standingsOf } from '../../shared/assessments/standing';
import { isBlank } from '../../shared/text/typed-text';
import { ApiError, invalidField, requireNoClash } from '../lib/errors';
import type { AuthorizedAssessment } from './access';
import { requireAnswerable } from './answers';
import { type ContentItem, getItem, readContents, updateItem } from './contents';
import { assessmentIsFinal } from './records';
import { applyChange } from './save-finding';
import { trackContents } from './track-contents';

/** Records, confirms or takes back the decision on an addressable specification. */
export async function saveDecision(
  assessment: AuthorizedAssessment,
  citation: string,
  { base = {}, ...changes }: DecisionChange,
): Promise<Decision | null> {
  const { table, record, audit, by } = assessment;
  requireAnswerable(assessment);
  const [contents, seen] = await Promise.all([
    readContents(table, record),
    getItem(table, record, 'decision', citation),
  ]);
  const addressable = addressablesOf(contents, standingsOf(contents)).find(
    ({ specification }) => specification.citation === citation,
  );
  if (!addressable)
    throw new ApiError(404, 'specification_not_found', 'This assessment has no such addressable specification.');
  const { choice } = changes;
  if (choice === 'implemented' && addressable.gaps.length > 0)
    throw new ApiError(409, 'not_implemented', `This cannot count as implemented. ${addressable.gaps.join(' ')}`);

  const apply = (item: ContentItem<'decision'>): ContentItem<'decision'> => {
    if (item.sealed) throw assessmentIsFinal();
    const current = decisionFieldsOf(item.part);
    requireNoClash(clashingFields(current, { changes, base }), 'decision');
    if (choice === null) return item.part ? { ...item, part: undefined } : item;
    const fields = applyChange(current, changes);
    for (const [name, label] of DECISION_TEXTS[choice])
      if (isBlank(fields[name])) throw invalidField(name, `Say ${label.toLowerCase()}.`);
    if (item.part?.confirmed && isDeepStrictEqual(current, fields)) return item;
    return { ...item, part: { ...fields, choice, citation, confirmed: true, by } };
  };
  apply(seen);
  await audit.begin({ targets: [record.id, citation] });
  return (await updateItem(trackContents(table, record), seen, apply)).part ?? null;
}
