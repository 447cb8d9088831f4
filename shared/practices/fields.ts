import { keysOf } from '../api/keys-of';
import { PRACTICE_TYPES, PROFILE_LABELS, TRAIT_LABELS, YES_NO_UNKNOWN } from './labels';
import type { Profile } from './schemas';
import { findState, usTimeZones } from './states';

export const PROFILE_FIELDS = keysOf(PROFILE_LABELS);

export const EMPTY_PROFILE: Profile = {
  displayName: '',
  legalName: '',
  type: '',
  address: '',
  mailingAddress: '',
  states: [],
  timeZone: '',
  phone: '',
  website: '',
  privacyOfficer: '',
  securityOfficer: '',
  complaintsContact: '',
  handlesSubstanceUseRecords: 'unknown',
  treatsMinors: 'unknown',
  hasWireless: 'unknown',
  worksRemotely: 'unknown',
  offersTelehealth: 'unknown',
  hasWebsiteForms: 'unknown',
  runsClearinghouse: 'unknown',
  getsHealthPlanData: 'unknown',
};

const VALUE_LABELS: Partial<Record<keyof Profile, Record<string, string>>> = {
  type: PRACTICE_TYPES,
  timeZone: usTimeZones,
  handlesSubstanceUseRecords: YES_NO_UNKNOWN,
  treatsMinors: YES_NO_UNKNOWN,
  ...Object.fromEntries(keysOf(TRAIT_LABELS).map((trait) => [trait, YES_NO_UNKNOWN])),
};

export function formatProfileField(field: keyof Profile, value: string | string[]): string {
  if (Array.isArray(value)) return value.map((code) => findState(code)?.name ?? code).join(', ');
  return VALUE_LABELS[field]?.[value] ?? value;
}

export function differingFields(a: Profile, b: Profile): (keyof Profile)[] {
  return PROFILE_FIELDS.filter((field) => String(a[field]) !== String(b[field]));
}
