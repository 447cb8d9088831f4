import type { ReactElement } from 'react';
import { limits } from '../../../../shared/api/limits';
import { riskLabels } from '../../../../shared/assessments/labels';
import type { Level } from '../../../../shared/assessments/risk-level';
import {
  type ChosenLevels,
  OUTDATED_RATING,
  ratingsOf,
  type Risk,
  riskTitle,
} from '../../../../shared/assessments/risks';
import { LEVELS } from '../../../../shared/questions/public';
import { SelectField, TextAreaField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { Notice } from '../../../components/notice';
import { type FieldLabels, useFieldEdit } from '../../../components/use-field-edit';
import { api } from '../../../session/api';
import { RiskBadge } from '../badges';
import type { AssessmentDialogProps } from '../view';

type Fields = ChosenLevels & { reason: string };
type RiskRatingDialogProps = Pick<AssessmentDialogProps, 'workspace' | 'onClose'> & { risk: Risk };

const AS_WORKED_OUT: Fields = { inherentLikelihood: '', inherentImpact: '', likelihood: '', impact: '', reason: '' };
const LEVEL_OPTIONS = LEVELS.map((level) => [level, riskLabels[level]]);

const levelText = (level: Level | ''): string => (level ? riskLabels[level] : 'As worked out');

const FIELD_LABELS: FieldLabels<Fields> = {
  inherentLikelihood: ['likelihood before safeguards', levelText],
  inherentImpact: ['impact before safeguards', levelText],
  likelihood: ['likelihood after safeguards', levelText],
  impact: ['impact after safeguards', levelText],
  reason: ['reason'],
};

const STAGES = [
  { stage: 'inherent', legend: 'Before safeguards', likelihood: 'inherentLikelihood', impact: 'inherentImpact' },
  { stage: 'residual', legend: 'After safeguards', likelihood: 'likelihood', impact: 'impact' },
] as const;

export function RiskRatingDialog({ risk, workspace, onClose }: RiskRatingDialogProps): ReactElement {
  const edit = useFieldEdit<Fields>(risk.rating ?? AS_WORKED_OUT, FIELD_LABELS);
  // Saving gives the rating for the line's present members.
  const preview = ratingsOf({ ...risk, isRatingOutdated: false }, risk.workedOut.inherent, edit.fields);
  const departs = STAGES.some(({ likelihood, impact }) => edit.fields[likelihood] || edit.fields[impact]);
  const save = async (): Promise<void> => {
    const params = { id: workspace.id, findingId: risk.id };
    const record = await api('PUT /api/assessments/{id}/findings/{findingId}', { params, body: edit.body() });
    workspace.setFinding(record.id, record);
  };

  return (
    <FormDialog
      title="Change this rating"
      size="medium"
      submitLabel="Save rating"
      failure="The rating was not saved."
      {...{ edit, save, onClose }}
    >
      <p className="font-semibold wrap-anywhere">{riskTitle(risk)}</p>
      {risk.isRatingOutdated && (
        <Notice tone="warn" title={OUTDATED_RATING}>
          Saving gives it again, for all of them.
        </Notice>
      )}
      {edit.clash}
      {STAGES.map(({ stage, legend, ...names }) => (
        <fieldset key={stage} className="min-w-0 rounded-lg border border-line px-3 pb-3">
          <legend className="flex items-center gap-2 px-1 font-semibold">
            {legend}
            <span role="status">
              <RiskBadge level={preview[stage].level} />
            </span>
          </legend>
          <div className="mt-1 grid gap-3 *:min-w-0 sm:grid-cols-2">
            {(['likelihood', 'impact'] as const).map((each) => (
              <SelectField
                key={each}
                label={each === 'likelihood' ? 'Likelihood' : 'Impact'}
                placeholder={`As worked out: ${riskLabels[preview.workedOut[stage][each]]}`}
                options={LEVEL_OPTIONS}
                {...edit.bind(names[each])}
              />
            ))}
          </div>
        </fieldset>
      ))}
      <TextAreaField
        label="Reason"
        hint={departs ? 'It is in the report.' : 'It is kept only if you choose a rating of your own.'}
        required={departs}
        maxLength={limits.reasonCharacters}
        {...edit.bind('reason')}
      />
    </FormDialog>
  );
}
