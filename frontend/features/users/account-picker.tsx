import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import type { UserWithGroups } from '../../../shared/users/routes';
import { SearchField } from '../../components/field';
import { Loaded } from '../../components/states';
import { apiQuery } from '../../session/api';
import { AccessBadges } from './access-badges';
import { UserIdentity } from './user-identity';

const SHOWN = 20;

interface AccountPickerProps {
  value: UserWithGroups | undefined;
  onChange: (account: UserWithGroups) => void;
  /** Whether an account can be chosen. The others are shown, so that nobody goes on looking for them. */
  isEligible: (account: UserWithGroups) => boolean;
}

export function AccountPicker({ value, onChange, isEligible }: AccountPickerProps): ReactElement {
  const name = useId();
  const [searchQuery, setSearchQuery] = useState('');
  const query = { page: 1, pageSize: SHOWN, searchQuery };
  const result = useQuery({
    ...apiQuery(['users', 'page', query], 'GET /api/users/users-with-groups', { query }),
    placeholderData: keepPreviousData,
  });
  const isChosen = ({ user }: UserWithGroups): boolean => user.sub === value?.user.sub;
  return (
    <fieldset className="min-w-0">
      <legend className="field-label">Account</legend>
      <div className="rounded-lg border border-line">
        <SearchField
          label="Search by name or address"
          className="m-2"
          maxLength={200}
          value={searchQuery}
          onChange={setSearchQuery}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <Loaded query={result} failure="Failed to load users.">
          {({ users, totalCount }) => (
            <div className="max-h-56 divide-y divide-line overflow-y-auto border-t border-line">
              {/* The choice stays in view whatever is searched for. */}
              {(value && !users.some(isChosen) ? [value, ...users] : users).map((account) => (
                <label
                  key={account.user.sub}
                  className="flex items-start gap-2.5 px-3 py-2 has-checked:bg-brand-wash has-enabled:cursor-pointer has-disabled:bg-canvas"
                >
                  <input
                    type="radio"
                    name={name}
                    className="mt-0.5"
                    disabled={!account.user.enabled || !isEligible(account)}
                    checked={isChosen(account)}
                    onChange={() => onChange(account)}
                  />
                  <div className="min-w-0 space-y-1">
                    <UserIdentity user={account.user} />
                    <AccessBadges {...account} />
                  </div>
                </label>
              ))}
              {totalCount === 0 && <p className="px-3 py-2 text-muted">No users found</p>}
              {totalCount > SHOWN && <p className="px-3 py-2 text-muted">Search to find the others.</p>}
            </div>
          )}
        </Loaded>
      </div>
    </fieldset>
  );
}
