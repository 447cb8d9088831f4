import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CheckboxField, SelectField, TextField } from '../../components/field';
import { QueryError } from '../../components/states';
import { bindFields } from '../../lib/bind-fields';
import { apiQuery } from '../../session/api';

export const EMPTY_BASICS = {
  displayName: '',
  ownerName: '',
  ownerEmail: '',
  invite: false,
  consultant: '',
  baaSigned: '',
  baaEnds: '',
};
type Basics = typeof EMPTY_BASICS;

interface BasicFieldsProps {
  fields: Basics;
  onChange: (changes: Partial<Basics>) => void;
  errors?: Partial<Record<string, string>>;
}

export function BasicFields({ fields, onChange, errors = {} }: BasicFieldsProps): ReactElement {
  const bind = bindFields(fields, onChange);
  const consultants = useQuery(apiQuery(['users', 'consultants'], 'GET /api/users/consultants', {}));
  const options = (consultants.data ?? [])
    .filter(({ enabled }) => enabled)
    .map(({ sub, name, username }) => [sub, name || username]);
  const day = { type: 'date', min: '2000-01-01', max: '2099-12-31' };
  return (
    <div className="grid gap-4 *:min-w-0 sm:grid-cols-2">
      <TextField
        label="Display name"
        className="sm:col-span-2"
        required
        autoComplete="off"
        error={errors.displayName}
        {...bind('displayName')}
      />
      <TextField label="Owner’s name" autoComplete="off" error={errors.ownerName} {...bind('ownerName')} />
      <TextField
        label="Owner’s email"
        type="email"
        autoComplete="off"
        error={errors.ownerEmail}
        {...bind('ownerEmail')}
      />
      <CheckboxField
        label="Send the owner an invitation now"
        className="sm:col-span-2"
        disabled={!fields.ownerEmail}
        checked={fields.invite}
        onChange={(invite) => onChange({ invite })}
      />
      <div className="sm:col-span-2">
        <SelectField
          label="Consultant"
          placeholder="None yet"
          options={options}
          error={errors.consultant}
          {...bind('consultant')}
        />
        <QueryError title="The consultants could not be loaded." query={consultants} />
      </div>
      <TextField label="BAA with the firm signed on" {...day} error={errors.baaSigned} {...bind('baaSigned')} />
      <TextField label="BAA ends on" {...day} error={errors.baaEnds} {...bind('baaEnds')} />
    </div>
  );
}
