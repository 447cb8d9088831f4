import { type ReactElement, useId } from 'react';
import { Combobox, type ComboboxProps } from './combobox';
import { type SelectOption, SelectOptions } from './field';

/** More choices than these are quicker to type for than to scroll through. */
const MOST_IN_A_SELECT = 30;

type SearchSelectProps = Omit<ComboboxProps, 'options'> & { options: readonly SelectOption[] };

/** A select that becomes a search box when the list is long. */
export function SearchSelect({
  options,
  placeholder,
  onChange,
  className = '',
  ...props
}: SearchSelectProps): ReactElement {
  if (options.length > MOST_IN_A_SELECT) {
    const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option));
    const choices = pairs.map(([value = '', label = '']) => ({ value, label }));
    return <Combobox options={choices} {...{ placeholder, onChange, className }} {...props} />;
  }
  return (
    <select className={`input ${className}`} onChange={({ target }) => onChange(target.value)} {...props}>
      <SelectOptions {...{ options, placeholder }} />
    </select>
  );
}

type FieldProps = SearchSelectProps & { label: string; hint?: string };

export function SearchSelectField({ label, hint, className, ...props }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <SearchSelect id={id} aria-describedby={hint && `${id}-hint`} {...props} />
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
