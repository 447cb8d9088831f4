import type { ReactElement } from 'react';
import { keysOf } from '../../../../shared/api/keys-of';
import type { BreachFacts } from '../../../../shared/incidents/breach/facts';
import { ChoiceGroup } from '../../../components/choice-group';
import { TextField } from '../../../components/field';
import type { FieldEdit } from '../../../components/use-field-edit';

export interface StepProps {
  edit: FieldEdit<BreachFacts>;
  today: string;
}

interface Bound<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Question<Value extends string>({
  options,
  ...group
}: Bound<Value> & { options: Record<Value, string> }): ReactElement {
  return <ChoiceGroup isStacked options={keysOf(options).map((value) => [value, options[value]])} {...group} />;
}

export function YesNoQuestion(props: Bound<'yes' | 'no' | 'unknown'>): ReactElement {
  return (
    <ChoiceGroup
      options={[
        ['yes', 'Yes'],
        ['no', 'No'],
        ['unknown', 'Not sure'],
      ]}
      {...props}
    />
  );
}

export function DayField({
  value,
  onChange,
  ...field
}: Bound<string | null> & { max?: string; optional?: boolean }): ReactElement {
  return (
    <TextField type="date" max="2099-12-31" value={value ?? ''} onChange={(day) => onChange(day || null)} {...field} />
  );
}
