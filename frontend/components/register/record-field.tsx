import { type ReactElement, useId, useState } from 'react';
import { type Field, type RegisterRecord, type Value, YES_NO_LABELS } from '../../../shared/api/registers/definition';
import { asText, filesIn, formLabelOf } from '../../../shared/api/registers/values';
import { dayIn } from '../../../shared/site/calendar';
import { matchesSearch } from '../../../shared/text/search';
import { toggle } from '../../lib/bind-fields';
import { CheckboxField, SearchField, SelectField, SelectOptions, TextAreaField, TextField } from '../field';
import type { EditedList } from './register-view';

/** A longer list of records to choose from can be searched. */
const SHORT_LIST = 12;

interface RecordFieldProps {
  list: EditedList;
  /** The list's records, whose values are offered as suggestions. */
  records: RegisterRecord[];
  name: string;
  field: Field;
  value: Value | undefined;
  hint: string | undefined;
  error: string | undefined;
  onChange: (value: Value) => void;
  onUploading: (isUploading: boolean) => void;
}

function LineField({ list, records, name, field, value, hint, error, onChange }: RecordFieldProps): ReactElement {
  const id = useId();
  const targets = field.kind === 'reference' ? list.related[field.to]?.map((target) => target.name) : undefined;
  const offered =
    targets || list.suggestions?.[name] ? [...(targets ?? []), ...(list.suggestions?.[name] ?? [])] : undefined;
  return (
    <div>
      <TextField
        {...{ name, hint, error, onChange }}
        label={formLabelOf(field)}
        value={asText(value)}
        optional={!field.isRequired && name !== list.register.identity[0]}
        autoComplete="off"
        list={offered && id}
      />
      {offered && (
        <datalist id={id}>
          <SelectOptions
            options={[...new Set([...offered, ...records.map((each) => asText(each[name]))])].filter(Boolean)}
          />
        </datalist>
      )}
    </div>
  );
}

function RecordsField({ list, name, field, value, hint, error, onChange }: RecordFieldProps): ReactElement {
  const [search, setSearch] = useState('');
  const ids = (value ?? []) as string[];
  const options = (field.kind === 'records' && list.related[field.to]) || [];
  const shown = options.filter((option) => ids.includes(option.id) || matchesSearch(option.name, search));
  const note = error ?? (options.length > 0 ? hint : 'There are none to choose from yet.');
  if (field.kind === 'records' && field.max === 1) {
    const gone = ids.filter((id) => !options.some((option) => option.id === id)).map((id) => [id, 'No longer listed']);
    return (
      <SelectField
        {...{ name, hint, error }}
        label={formLabelOf(field)}
        optional={!field.isRequired}
        placeholder="Choose…"
        options={[...options.map((option) => [option.id, option.name]), ...gone]}
        value={ids[0] ?? ''}
        onChange={(id) => onChange(id ? [id] : [])}
      />
    );
  }
  const noneId = field.kind === 'records' ? field.noneId : undefined;
  function tick(id: string): void {
    onChange(toggle(ids, id).filter((each) => (each === noneId) === (id === noneId)));
  }
  return (
    <fieldset name={name}>
      <legend className="field-label">{formLabelOf(field)}</legend>
      <div className="mb-2 flex flex-wrap gap-x-4 text-sm empty:hidden">
        {Object.entries(list.shortcuts?.[name] ?? {}).map(([label, chosen]) => (
          <button key={label} type="button" className="link min-h-6" onClick={() => onChange(chosen)}>
            {label}
          </button>
        ))}
      </div>
      {options.length > SHORT_LIST && (
        <SearchField
          label={`Search ${options.length} names`}
          className="mb-2"
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className="max-h-64 space-y-1.5 overflow-y-auto">
        {shown.map(({ id, name: label }) => (
          <CheckboxField key={id} label={label} checked={ids.includes(id)} onChange={() => tick(id)} />
        ))}
      </div>
      <p aria-live="polite" className={`mt-1.5 text-sm ${error ? 'text-bad' : 'text-muted'}`}>
        {note}
      </p>
    </fieldset>
  );
}

function AttachedField({ list, name, field, value, hint, onChange, onUploading }: RecordFieldProps): ReactElement {
  const label = formLabelOf(field);
  return (
    <fieldset name={name} className="min-w-0">
      <legend className="field-label">{label}</legend>
      {list.FilesField && (
        <list.FilesField
          {...{ label, onChange, onUploading }}
          practiceId={list.params.clientGroup}
          files={filesIn(value)}
        />
      )}
      {hint && <p className="mt-1.5 text-sm text-muted">{hint}</p>}
    </fieldset>
  );
}

export function RecordField(props: RecordFieldProps): ReactElement {
  const { name, field, value, hint, error, onChange } = props;
  const control = {
    name,
    error,
    onChange,
    label: formLabelOf(field),
    hint,
    value: asText(value),
  };
  const optional = !field.isRequired;
  switch (field.kind) {
    case 'text':
    case 'reference':
      return <LineField {...props} />;
    case 'records':
      return <RecordsField {...props} />;
    case 'files':
      return <AttachedField {...props} />;
    case 'notes':
      return <TextAreaField {...control} optional={optional} rows={field.maxLength > 2000 ? 4 : 2} />;
    case 'day':
      return (
        <TextField
          {...control}
          optional={optional}
          type="date"
          max={field.isPast ? dayIn(props.list.timeZone) : '2099-12-31'}
        />
      );
    case 'yesNo':
      return <SelectField {...control} options={Object.entries(YES_NO_LABELS)} />;
    case 'choice':
      return (
        <SelectField {...control} optional={optional} placeholder="Choose…" options={Object.entries(field.options)} />
      );
    case 'number':
      return (
        <TextField
          {...control}
          optional={optional}
          type="number"
          min={0}
          onChange={(text) => onChange(text ? Number(text) : null)}
        />
      );
  }
}
