import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { findState, usStates } from '../../../shared/practices/states';
import { SelectField } from '../../components/field';

interface StatesFieldProps {
  value: string[];
  onChange: (codes: string[]) => void;
}

export function StatesField({ value, onChange }: StatesFieldProps): ReactElement {
  const others = usStates.filter(({ code }) => !value.includes(code));
  return (
    <div>
      <SelectField
        label="States"
        placeholder={value.length > 0 ? 'Add another…' : 'Choose…'}
        options={others.map(({ code, name }) => [code, name])}
        value=""
        onChange={(code) => code && onChange([...value, code])}
      />
      <ul aria-label="Chosen" className="mt-2 flex flex-wrap gap-2 empty:hidden">
        {value.map((code) => (
          <li key={code}>
            <button
              type="button"
              aria-label={`Remove ${findState(code)?.name}`}
              className="flex min-h-8 items-center gap-1.5 rounded-full bg-brand-wash px-3 text-sm font-medium text-brand-deep"
              onClick={() => onChange(value.filter((other) => other !== code))}
            >
              {findState(code)?.name} <X />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
