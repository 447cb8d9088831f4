import { type ReactElement, useId } from 'react';

interface ChoiceGroupProps<Value extends string> {
  label: string;
  hint?: string;
  options: [value: Value, label: string][];
  /** Puts the choices one below the other, for long labels. */
  isStacked?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

export function ChoiceGroup<Value extends string>(props: ChoiceGroupProps<Value>): ReactElement {
  const { label, hint, options, isStacked, value, onChange } = props;
  const id = useId();
  return (
    <fieldset aria-describedby={hint && id} className="min-w-0">
      <legend className="field-label">{label}</legend>
      <div className={isStacked ? 'grid gap-2' : 'flex flex-wrap gap-2'}>
        {options.map(([option, text]) => (
          <label
            key={option}
            className="flex min-h-10 cursor-pointer items-center gap-2 rounded-lg border border-edge/60 px-3 py-1.5 text-sm hover:border-edge has-checked:border-brand has-checked:bg-brand-wash"
          >
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
