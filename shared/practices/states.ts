import { once } from '../api/once';

const EASTERN = 'America/New_York';
const CENTRAL = 'America/Chicago';
const MOUNTAIN = 'America/Denver';
const PACIFIC = 'America/Los_Angeles';

export interface UsState {
  /** The postal code, which is what a profile stores. */
  code: string;
  name: string;
  /** Where most of its people live. */
  timeZone: string;
  /** Other ways in which people write it. */
  also?: string[];
}

/** The states, the District of Columbia and the territories. */
export const usStates: readonly UsState[] = [
  { code: 'AL', name: 'Alabama', timeZone: CENTRAL, also: ['Ala'] },
  { code: 'AK', name: 'Alaska', timeZone: 'America/Anchorage', also: ['Alas'] },
  { code: 'AZ', name: 'Arizona', timeZone: 'America/Phoenix', also: ['Ariz'] },
  { code: 'AR', name: 'Arkansas', timeZone: CENTRAL, also: ['Ark'] },
  { code: 'CA', name: 'California', timeZone: PACIFIC, also: ['Calif', 'Cal'] },
  { code: 'CO', name: 'Colorado', timeZone: MOUNTAIN, also: ['Colo'] },
  { code: 'CT', name: 'Connecticut', timeZone: EASTERN, also: ['Conn'] },
  { code: 'DE', name: 'Delaware', timeZone: EASTERN, also: ['Del'] },
  { code: 'DC', name: 'District of Columbia', timeZone: EASTERN, also: ['Washington DC', 'Wash DC'] },
  { code: 'FL', name: 'Florida', timeZone: EASTERN, also: ['Fla', 'Flor'] },
  { code: 'GA', name: 'Georgia', timeZone: EASTERN },
  { code: 'HI', name: 'Hawaii', timeZone: 'Pacific/Honolulu' },
  { code: 'ID', name: 'Idaho', timeZone: MOUNTAIN, also: ['Ida'] },
  { code: 'IL', name: 'Illinois', timeZone: CENTRAL, also: ['Ill'] },
  { code: 'IN', name: 'Indiana', timeZone: EASTERN, also: ['Ind'] },
  { code: 'IA', name: 'Iowa', timeZone: CENTRAL },
  { code: 'KS', name: 'Kansas', timeZone: CENTRAL, also: ['Kan', 'Kans'] },
  { code: 'KY', name: 'Kentucky', timeZone: EASTERN, also: ['Ken'] },
  { code: 'LA', name: 'Louisiana', timeZone: CENTRAL },
  { code: 'ME', name: 'Maine', timeZone: EASTERN },
  { code: 'MD', name: 'Maryland', timeZone: EASTERN },
  { code: 'MA', name: 'Massachusetts', timeZone: EASTERN, also: ['Mass'] },
  { code: 'MI', name: 'Michigan', timeZone: EASTERN, also: ['Mich'] },
  { code: 'MN', name: 'Minnesota', timeZone: CENTRAL, also: ['Minn'] },
  { code: 'MS', name: 'Mississippi', timeZone: CENTRAL, also: ['Miss'] },
  { code: 'MO', name: 'Missouri', timeZone: CENTRAL },
  { code: 'MT', name: 'Montana', timeZone: MOUNTAIN, also: ['Mont'] },
  { code: 'NE', name: 'Nebraska', timeZone: CENTRAL, also: ['Neb', 'Nebr'] },
  { code: 'NV', name: 'Nevada', timeZone: PACIFIC, also: ['Nev'] },
  { code: 'NH', name: 'New Hampshire', timeZone: EASTERN },
  { code: 'NJ', name: 'New Jersey', timeZone: EASTERN },
  { code: 'NM', name: 'New Mexico', timeZone: MOUNTAIN, also: ['N Mex'] },
  { code: 'NY', name: 'New York', timeZone: EASTERN },
  { code: 'NC', name: 'North Carolina', timeZone: EASTERN, also: ['N Carolina'] },
  { code: 'ND', name: 'North Dakota', timeZone: CENTRAL, also: ['N Dak'] },
  { code: 'OH', name: 'Ohio', timeZone: EASTERN },
  { code: 'OK', name: 'Oklahoma', timeZone: CENTRAL, also: ['Okla'] },
  { code: 'OR', name: 'Oregon', timeZone: PACIFIC, also: ['Ore', 'Oreg'] },
  { code: 'PA', name: 'Pennsylvania', timeZone: EASTERN, also: ['Penn', 'Penna'] },
  { code: 'RI', name: 'Rhode Island', timeZone: EASTERN },
  { code: 'SC', name: 'South Carolina', timeZone: EASTERN, also: ['S Carolina'] },
  { code: 'SD', name: 'South Dakota', timeZone: CENTRAL, also: ['S Dak'] },
  { code: 'TN', name: 'Tennessee', timeZone: CENTRAL, also: ['Tenn'] },
  { code: 'TX', name: 'Texas', timeZone: CENTRAL, also: ['Tex'] },
  { code: 'UT', name: 'Utah', timeZone: MOUNTAIN },
  { code: 'VT', name: 'Vermont', timeZone: EASTERN },
  { code: 'VA', name: 'Virginia', timeZone: EASTERN },
  { code: 'WA', name: 'Washington', timeZone: PACIFIC, also: ['Wash'] },
  { code: 'WV', name: 'West Virginia', timeZone: EASTERN, also: ['W Va'] },
  { code: 'WI', name: 'Wisconsin', timeZone: CENTRAL, also: ['Wis', 'Wisc'] },
  { code: 'WY', name: 'Wyoming', timeZone: MOUNTAIN, also: ['Wyo'] },
  { code: 'AS', name: 'American Samoa', timeZone: 'Pacific/Pago_Pago' },
  { code: 'GU', name: 'Guam', timeZone: 'Pacific/Guam' },
  { code: 'MP', name: 'Northern Mariana Islands', timeZone: 'Pacific/Guam', also: ['CNMI'] },
  { code: 'PR', name: 'Puerto Rico', timeZone: 'America/Puerto_Rico' },
  { code: 'VI', name: 'U.S. Virgin Islands', timeZone: 'America/Puerto_Rico', also: ['Virgin Islands', 'USVI'] },
];

/** The time zones that the form offers. The API takes any IANA name. */
export const usTimeZones: Record<string, string> = {
  [EASTERN]: 'Eastern',
  [CENTRAL]: 'Central',
  [MOUNTAIN]: 'Mountain',
  'America/Phoenix': 'Arizona',
  [PACIFIC]: 'Pacific',
  'America/Anchorage': 'Alaska',
  'Pacific/Honolulu': 'Hawaii',
  'America/Puerto_Rico': 'Atlantic (Puerto Rico, Virgin Islands)',
  'Pacific/Guam': 'Chamorro (Guam, Northern Marianas)',
  'Pacific/Pago_Pago': 'Samoa',
};

function lettersOf(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

const statesByLetters = once(
  () =>
    new Map(
      usStates.flatMap((state) =>
        [state.code, state.name, ...(state.also ?? [])].map((each) => [lettersOf(each), state]),
      ),
    ),
);

/** Reads "FL", "Fla." or "Florida", whatever the case and punctuation. */
export function findState(text: string): UsState | undefined {
  return statesByLetters().get(lettersOf(text));
}

/** The state that a typed address ends with, before any ZIP code and country. */
export function stateOfAddress(address: string): UsState | undefined {
  const words = address.replace(/[\s,]*(\d{5}(-\d{4})?)?[\s,]*(USA?|United States)?\W*$/i, '').split(/[\s,]+/);
  // A lone street, such as "1 Palm Ct", names no state.
  if (!/[,\n]|\d{5}/.test(address)) return undefined;
  return [3, 2, 1].map((count) => findState(words.slice(-count).join(' '))).find(Boolean);
}
