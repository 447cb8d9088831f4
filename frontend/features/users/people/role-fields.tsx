import { type ReactElement, useId } from 'react';
import { type PracticeRole, practiceRoles, roles } from '../../../../shared/access/roles';
import { canEnd, type RoleChoice } from '../../../../shared/users/role-choice';
import { TextField } from '../../../components/field';
import { useToday } from '../../../session/use-today';

export const ROLE_GUIDE: Record<PracticeRole, { suits: string; may: string }> = {
  owner: {
    suits: 'The doctor or partner who decides',
    may: 'Does all that a manager does. Also accepts risks, sees restricted files, and invites and removes people.',
  },
  manager: {
    suits: 'Whoever runs the office',
    may: 'Works on files, assessments, the plan and requests, and gives work to others. Does not see restricted files.',
  },
  contributor: {
    suits: 'The front desk, or an outside IT company',
    may: 'Sees only the questions, tasks and requests given to them, and their own uploads. Can have a last day.',
  },
};

interface RoleFieldsProps {
  practiceId: string;
  value: RoleChoice;
  onChange: (value: RoleChoice) => void;
}

export function RoleFields({ practiceId, value, onChange }: RoleFieldsProps): ReactElement {
  const id = useId();
  const today = useToday(practiceId);
  return (
    <>
      <fieldset className="min-w-0 space-y-2">
        <legend className="field-label">Role</legend>
        {practiceRoles.map((role) => (
          <label
            key={role}
            className="flex cursor-pointer items-start gap-2.5 rounded-lg border border-line px-3 py-2 hover:border-edge has-checked:border-brand has-checked:bg-brand-wash"
          >
            <input
              type="radio"
              name={id}
              className="mt-0.5"
              aria-label={roles[role].label}
              aria-describedby={id + role}
              checked={value.role === role}
              onChange={() => onChange({ role, until: canEnd(role) ? value.until : null })}
            />
            <span>
              <span className="block font-semibold">{roles[role].label}</span>
              <span id={id + role} className="text-muted">
                {ROLE_GUIDE[role].may}
              </span>
            </span>
          </label>
        ))}
      </fieldset>
      {canEnd(value.role) && (
        <TextField
          label="Last day"
          type="date"
          optional
          min={today}
          hint="Their access ends by itself after this day. Leave it empty for no end."
          value={value.until ?? ''}
          onChange={(until) => onChange({ ...value, until: until || null })}
        />
      )}
    </>
  );
}
