import type { ReactElement } from 'react';
import { placeName } from '../../../../shared/incidents/breach/describe-facts';
import { countPeople, floridaBadRange } from '../../../../shared/incidents/breach/facts';
import { breachLimits } from '../../../../shared/incidents/breach/limits';
import { OTHER_PLACES } from '../../../../shared/incidents/breach/words';
import { usStates } from '../../../../shared/practices/public';
import { formatCount } from '../../../../shared/text/format';
import { SelectField, TextField } from '../../../components/field';
import type { StepProps } from './fact-fields';

const PLACES = [...new Set(['FL', ...usStates.map(({ code }) => code), ...Object.keys(OTHER_PLACES)])];
const COUNT = { type: 'number', inputMode: 'numeric', min: 0, max: breachLimits.people } as const;

export function PeopleFields({ edit: { fields, change } }: StepProps): ReactElement {
  const { residents, badAddresses, floridaBadAddresses } = fields;
  const inFlorida = floridaBadRange(fields);
  const isShown = (place: string): boolean => place === 'FL' || place in residents;
  const setCount = (place: string, count: number): void => change({ residents: { ...residents, [place]: count } });
  const total = countPeople(residents);
  return (
    <>
      <fieldset className="grid gap-3 sm:grid-cols-2">
        <legend className="field-label mb-2.5">How many live in each state?</legend>
        {PLACES.filter(isShown).map((place) => (
          <TextField
            key={place}
            label={placeName(place)}
            {...COUNT}
            value={residents[place] || ''}
            onChange={(text) => setCount(place, Number(text))}
          />
        ))}
        <SelectField
          label="Add another place"
          placeholder="Choose…"
          options={PLACES.filter((place) => !isShown(place)).map((place) => [place, placeName(place)])}
          value=""
          onChange={(place) => setCount(place, 0)}
        />
      </fieldset>
      <p role="status" className="rounded-lg bg-canvas px-3 py-2 font-medium">
        {total > 0 ? `${formatCount(total, 'person')} in all` : 'Not counted yet'}
      </p>
      <TextField
        label="How many of them have no good address?"
        hint="Count letters that come back. Enter 0 for none, or leave it empty until you know."
        {...COUNT}
        value={badAddresses ?? ''}
        onChange={(text) => change({ badAddresses: text === '' ? null : Number(text) })}
      />
      {inFlorida.min < inFlorida.max && (
        <TextField
          label="How many of those without one live in Florida?"
          hint="Florida’s letters are counted apart. Until you say, they are owed to as many people there as possible."
          {...{ ...COUNT, ...inFlorida }}
          value={floridaBadAddresses ?? ''}
          onChange={(text) => change({ floridaBadAddresses: text === '' ? null : Number(text) })}
        />
      )}
    </>
  );
}
