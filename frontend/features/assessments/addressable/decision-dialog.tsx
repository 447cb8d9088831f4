import { type ReactElement, useId } from 'react';
import { keysOf } from '../../../../shared/api/keys-of';
import { limits } from '../../../../shared/api/limits';
import { type Addressable, DECISION_TEXTS, decisionFieldsOf } from '../../../../shared/assessments/addressable';
import { type DecisionChoice, decisionLabels, NO_DECISION } from '../../../../shared/assessments/labels';
import { TextAreaField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { useFieldEdit } from '../../../components/use-field-edit';
import type { Workspace } from '../workspace';

const MEANINGS: Record<DecisionChoice, string> = {
  implemented: 'We do this.',
  equivalent: 'This does not suit our practice, and we do something else that protects as well.',
  not_reasonable: 'This does not suit our practice, and neither does anything in its place.',
};

interface DecisionDialogProps {
  workspace: Workspace;
  addressable: Addressable;
  onClose: () => void;
}

export function DecisionDialog({ workspace, addressable, onClose }: DecisionDialogProps): ReactElement {
  const { specification, stored, gaps } = addressable;
  const name = useId();
  const current = decisionFieldsOf(stored);
  const edit = useFieldEdit(current, {
    choice: ['decision', (theirs) => (theirs ? decisionLabels[theirs] : NO_DECISION)],
    whyNoEquivalent: ['reason against an equivalent'],
  });
  const { choice } = edit.fields;
  const isBarred = (each: DecisionChoice | null): boolean => each === 'implemented' && gaps.length > 0;
  const options = keysOf(decisionLabels).map((each): [DecisionChoice | null, string, string] => [
    each,
    decisionLabels[each],
    isBarred(each) ? 'Not while the answers or the records show a gap.' : MEANINGS[each],
  ]);
  if (stored) options.push([null, 'No decision', 'Take this one back.']);
  // Every field is checked for a clash, because saving puts this person's name under all of them.
  const save = (): Promise<void> =>
    workspace.decide(specification.citation, { ...edit.fields, base: { ...current, ...edit.body().base } });
  return (
    <FormDialog
      title={specification.title}
      submitLabel="Save decision"
      failure="The decision was not saved."
      disabled={isBarred(choice) || (!choice && !stored)}
      {...{ edit, save, onClose }}
    >
      {gaps.length > 0 && (
        <p>
          If you mean to put this in place, record nothing here. Fix the gap and change the answer, and it counts as
          implemented.
        </p>
      )}
      {edit.clash}
      <div role="radiogroup" aria-label="Decision" className="space-y-2">
        {options.map(([value, label, meaning]) => (
          <label
            key={label}
            className="grid cursor-pointer grid-cols-[auto_1fr] gap-x-2.5 rounded-lg border border-edge/60 px-3 py-2.5 font-semibold has-checked:border-brand has-checked:bg-brand-wash has-disabled:cursor-not-allowed has-disabled:bg-canvas has-disabled:text-muted"
          >
            <input
              type="radio"
              name={name}
              className="row-span-2 mt-px"
              disabled={isBarred(value)}
              checked={choice === value}
              onChange={() => edit.change({ choice: value })}
            />
            {label} <span className="font-normal text-muted">{meaning}</span>
          </label>
        ))}
      </div>
      {choice &&
        DECISION_TEXTS[choice].map(([field, label]) => (
          <TextAreaField key={field} label={label} required maxLength={limits.reasonCharacters} {...edit.bind(field)} />
        ))}
      <p className="text-muted">The report prints this with your name and today’s date.</p>
    </FormDialog>
  );
}
