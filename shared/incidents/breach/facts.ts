import * as z from 'zod';
import { keysOf } from '../../api/keys-of';
import { usStates } from '../../practices/public';
import { typedLine, typedText } from '../../text/typed-text';
import { breachLimits } from './limits';
import {
  DATA_KINDS,
  DELAYS,
  EXCEPTIONS,
  EXPOSURES,
  FLORIDA_FINDINGS,
  MEDIUMS,
  OTHER_PLACES,
  PROTECTIONS,
} from './words';

const PLACES = new Set([...usStates.map(({ code }) => code), ...Object.keys(OTHER_PLACES)]);

export function day(label: string): z.ZodISODate {
  const message = `${label} must be a date from 2000 to 2099, like 2027-03-31.`;
  return z.iso.date(message).startsWith('20', message);
}

export function headcount(label: string): z.ZodInt {
  const message = `${label} must be a whole number, from 0 to a billion.`;
  return z.int(message).min(0, message).max(breachLimits.people, message);
}

export const residents = z
  .record(z.string(), headcount('A number of people'))
  .refine(
    (counts) => Object.keys(counts).every((place) => PLACES.has(place)),
    'Give each state by its postal code, like FL.',
  )
  .describe('People affected, by the postal code of their state, or under `abroad` or `unknown`');
export type Residents = z.infer<typeof residents>;

const yesNo = z.enum(['yes', 'no', 'unknown']);
const answer = (label: string): z.ZodString => typedText(label, breachLimits.textCharacters).trim();

/** What a practice has found out about an incident. Its `unknown`, empty and null values take the cautious reading. */
export const breachFacts = z.object({
  exposure: z.enum(keysOf(EXPOSURES)),
  medium: z.enum(keysOf(MEDIUMS)),
  dataKinds: z.array(z.enum(keysOf(DATA_KINDS))).overwrite((kinds) => [...new Set(kinds)].sort()),
  protection: z.enum(keysOf(PROTECTIONS)),
  isKeySafe: yesNo,
  exception: z.enum(keysOf(EXCEPTIONS)),
  wentFurther: yesNo.describe('Whether it was used or passed on improperly afterwards'),
  factorNature: answer('The first factor'),
  factorRecipient: answer('The second factor'),
  factorViewed: answer('The third factor'),
  factorMitigation: answer('The fourth factor'),
  isLowProbability: yesNo,
  residents,
  badAddresses: headcount('The number without a good address').nullable(),
  floridaBadAddresses: headcount('The number in Florida without a good address')
    .nullable()
    .describe('How many of `badAddresses` live in Florida. By default as few as the other counts allow'),
  floridaFinding: z.enum(keysOf(FLORIDA_FINDINGS)),
  floridaConsulted: typedLine('The agency that you consulted', breachLimits.lineCharacters),
  floridaStartOn: day('The first reason to believe').nullable().describe('By default the day of discovery'),
  floridaStartReason: answer('The reason for the later day'),
  floridaExtensionOn: day('The day when you asked for more time').nullable(),
  associateDiscoveredOn: day('The vendor’s discovery').nullable(),
  associateToldOn: day('The vendor’s notice').nullable(),
  isAssociateAgent: yesNo,
  isForAnother: z.boolean().describe('The practice holds the records as another organization’s business associate'),
  delay: z.enum(keysOf(DELAYS)),
  delayOfficial: typedLine('The official', breachLimits.lineCharacters),
  delayAskedOn: day('The day of the request').nullable(),
  delayUntil: day('The end of the delay').nullable(),
});
export type BreachFacts = z.infer<typeof breachFacts>;

export const NO_FACTS: BreachFacts = {
  exposure: 'unknown',
  medium: 'unknown',
  dataKinds: [],
  protection: 'unknown',
  isKeySafe: 'unknown',
  exception: 'unknown',
  wentFurther: 'unknown',
  factorNature: '',
  factorRecipient: '',
  factorViewed: '',
  factorMitigation: '',
  isLowProbability: 'unknown',
  residents: {},
  badAddresses: null,
  floridaBadAddresses: null,
  floridaFinding: 'unknown',
  floridaConsulted: '',
  floridaStartOn: null,
  floridaStartReason: '',
  floridaExtensionOn: null,
  associateDiscoveredOn: null,
  associateToldOn: null,
  isAssociateAgent: 'unknown',
  isForAnother: false,
  delay: 'none',
  delayOfficial: '',
  delayAskedOn: null,
  delayUntil: null,
};

export function countPeople(counts: Residents): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** The fewest and the most of the people without a good address who can live in Florida. */
export function floridaBadRange(facts: Pick<BreachFacts, 'residents' | 'badAddresses'>): { min: number; max: number } {
  const [bad, inFlorida] = [facts.badAddresses ?? 0, facts.residents.FL ?? 0];
  const max = Math.min(bad, inFlorida);
  return { min: Math.min(max, Math.max(0, bad - (countPeople(facts.residents) - inFlorida))), max };
}
