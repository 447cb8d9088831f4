import type { ReactElement } from 'react';
import type { RegisterRecord, Value, Values } from '../../../shared/api/registers/definition';
import { applies, changedFields, pickValues } from '../../../shared/api/registers/values';
import { RecordField } from './record-field';
import type { EditedList, FieldGroup } from './register-view';

interface RecordFieldsProps {
  list: EditedList;
  records: RegisterRecord[];
  /** The values that the form was opened with. */
  original: Values;
  draft: Values;
  errors: Record<string, string | undefined>;
  onChange: (field: string, value: Value) => void;
  onUploading: (isUploading: boolean) => void;
}

export function RecordFields(props: RecordFieldsProps): ReactElement[] {
  const { list, records, original, draft, errors, onChange, onUploading } = props;
  const { register, hints } = list;
  const groups: FieldGroup[] = list.groups ?? [{ fields: Object.keys(register.fields) }];
  const filled = changedFields(register, pickValues(register), original);

  function control(name: string): ReactElement | undefined {
    const [field, hint, error] = [register.fields[name], hints?.[name], errors[name]];
    if (!field || !(applies(field, draft) || error)) return undefined;
    return (
      <div key={name} className={field.isWide || ['notes', 'files'].includes(field.kind) ? 'col-span-full' : ''}>
        <RecordField
          {...{ list, records, name, field, error, onUploading }}
          hint={typeof hint === 'function' ? hint(draft) : hint}
          value={draft[name]}
          onChange={(value) => onChange(name, value)}
        />
      </div>
    );
  }

  return groups.map(({ title, fields, isFolded }) => {
    const key = fields.join();
    const grid = (
      <div key={key} className={`grid gap-4 *:min-w-0 ${list.groups ? 'sm:grid-cols-2' : ''}`}>
        {fields.map(control)}
      </div>
    );
    if (!title) return grid;
    return isFolded ? (
      <details key={key} open={fields.some((name) => filled.includes(name))} className="rounded-lg bg-canvas px-4 py-3">
        <summary className="text-sm font-semibold text-brand">{title}</summary>
        <div className="pt-3">{grid}</div>
      </details>
    ) : (
      <fieldset key={key} className="min-w-0">
        <legend className="mb-3 w-full border-b border-line pb-1.5 font-semibold">{title}</legend>
        {grid}
      </fieldset>
    );
  });
}
