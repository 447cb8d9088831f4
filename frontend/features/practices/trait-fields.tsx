import type { ReactElement } from 'react';
import { keysOf } from '../../../shared/api/keys-of';
import { TRAIT_LABELS, YES_NO_UNKNOWN } from '../../../shared/practices/labels';
import type { Profile } from '../../../shared/practices/schemas';
import { SelectField } from '../../components/field';
import type { Bind } from '../../lib/bind-fields';

const HINTS: Record<keyof typeof TRAIT_LABELS, string> = {
  hasWireless: 'Wi-Fi that the practice’s own devices use.',
  worksRemotely: 'Also now and then, such as charting at night.',
  offersTelehealth: 'With any app or service.',
  hasWebsiteForms: 'Such as intake forms or appointment requests.',
  runsClearinghouse: 'Rare. Sending claims through one is not running one.',
  getsHealthPlanData: 'Rare. Enrolling staff in insurance does not count.',
};

export function TraitFields({ bind }: { bind: Bind<Profile> }): ReactElement[] {
  return keysOf(TRAIT_LABELS).map((trait) => (
    <SelectField
      key={trait}
      {...bind(trait)}
      label={TRAIT_LABELS[trait]}
      hint={HINTS[trait]}
      options={Object.entries(YES_NO_UNKNOWN)}
    />
  ));
}
