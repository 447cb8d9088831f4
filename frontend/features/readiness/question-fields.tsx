import { type ReactElement, useState } from 'react';
import type { Incident } from '../../../shared/incidents/public';
import { formatCalendarDay } from '../../../shared/site/calendar';
import { compareText } from '../../../shared/text/format';
import { Button } from '../../components/button';
import { SelectField, TextField } from '../../components/field';
import { QueryError } from '../../components/states';
import { type RecentList, useRecent } from '../../components/use-recent';
import { api } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';

const FIRST_DAY = '2000-01-01';

export interface Choice {
  asOf: string;
  incident: string;
}

interface QuestionFieldsProps {
  practiceId: string;
  today: string;
  choice: Choice;
  onChange: (choice: Partial<Choice>) => void;
}

/** The recent incidents, or all if the chosen one is earlier. */
function useIncidents(practiceId: string, chosenId: string): RecentList<Incident> {
  const params = { clientGroup: practiceId };
  return useRecent(
    {
      queryKey: ['readiness', practiceId, 'incidents'],
      fetchRecent: (signal) => api('GET /api/incidents/{clientGroup}/recent', { params, signal }),
      fetchAll: (signal) =>
        fetchAllParts('GET /api/incidents/{clientGroup}', { params, signal }, (a, b) =>
          compareText(b.discoveredOn, a.discoveredOn),
        ),
    },
    ({ entries }) => chosenId !== '' && !entries.some(({ id }) => id === chosenId),
  );
}

export function QuestionFields({ practiceId, today, choice, onChange }: QuestionFieldsProps): ReactElement {
  const { query, earlier } = useIncidents(practiceId, choice.incident);
  const incidents = query.data ?? [];
  const incident = incidents.find(({ id }) => id === choice.incident);
  const day = choice.asOf || (incident ? incident.occurredOn || incident.discoveredOn : today);
  // A date passes through impossible years while it is typed. Those stay in the field, and are not asked about.
  const [typed, setTyped] = useState<string>();
  function type(asOf: string): void {
    const isPossible = asOf.length === today.length && asOf >= FIRST_DAY && asOf <= today;
    setTyped(isPossible ? undefined : asOf);
    if (isPossible) onChange({ asOf });
  }
  function choose(id: string): void {
    setTyped(undefined);
    onChange({ incident: id, asOf: '' });
  }
  return (
    <>
      <div className="flex flex-wrap items-start gap-4 px-4 pb-5 sm:px-6">
        <SelectField
          label="About"
          className="min-w-0 grow basis-64 sm:max-w-md"
          placeholder="The practice as a whole"
          options={incidents.map(({ id, title, discoveredOn }) => [id, `${formatCalendarDay(discoveredOn)}: ${title}`])}
          value={choice.incident}
          onChange={choose}
        />
        <TextField
          label="As of"
          type="date"
          min={FIRST_DAY}
          max={today}
          value={typed ?? day}
          error={typed && typed > today ? 'Choose today or an earlier day.' : undefined}
          onChange={type}
          onBlur={() => setTyped(undefined)}
        />
        {earlier.count > 0 && (
          <Button
            variant="quiet"
            className="sm:mt-7"
            busy={earlier.isLoading}
            onClick={earlier.error ? earlier.retry : earlier.load}
          >
            List earlier incidents too
          </Button>
        )}
        {(day !== today || incident) && (
          <Button variant="quiet" className="mt-7" onClick={() => choose('')}>
            Back to today
          </Button>
        )}
      </div>
      <QueryError
        title="The incidents could not be loaded."
        query={{ ...query, error: query.error ?? earlier.error }}
      />
    </>
  );
}
