import type { ReactElement } from 'react';
import { limits } from '../../../../shared/api/limits';
import { CheckboxField } from '../../../components/field';
import { Badge } from '../../../components/notice';
import type { Choice } from './plan-start';
import type { UsualEntry } from './usual-entries';

/** More entries than this are quicker to import. */
const MAX_COUNT = 30;

interface ChoiceRowProps {
  entry: UsualEntry;
  /** How many the scope has already. */
  listed: number;
  choice: Choice | undefined;
  onChange: (choice: Choice | undefined) => void;
}

export function ChoiceRow({
  entry: { label, isCounted, vendor },
  listed,
  choice,
  onChange,
}: ChoiceRowProps): ReactElement {
  const shown = listed > 0 ? { company: '', count: listed, ...choice } : choice;
  return (
    <li className="flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1.5 px-3 py-1">
      <CheckboxField
        label={label}
        className="flex-1 basis-32 py-2"
        checked={Boolean(shown)}
        disabled={listed > 0}
        onChange={(isChecked) => onChange(isChecked ? { count: 1, company: '' } : undefined)}
      />
      {listed > 0 && <Badge>{isCounted ? `${listed} listed` : 'Listed'}</Badge>}
      {shown && isCounted && (
        <input
          type="number"
          aria-label={`${label}: how many in all`}
          className="input w-18"
          required
          min={Math.max(1, listed)}
          max={listed + MAX_COUNT}
          value={shown.count || ''}
          onChange={({ target }) => onChange({ ...shown, count: Math.min(Number(target.value), listed + MAX_COUNT) })}
        />
      )}
      {choice && vendor && listed === 0 && (
        <input
          aria-label={`${label}: which company`}
          placeholder="Which company? (optional)"
          className="input max-sm:mb-2 sm:w-56"
          maxLength={limits.scopeLineCharacters}
          autoComplete="off"
          value={choice.company}
          onChange={({ target }) => onChange({ ...choice, company: target.value })}
        />
      )}
    </li>
  );
}
