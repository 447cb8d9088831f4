import { YES_NO_LABELS } from '../../api/registers/definition';
import { findState } from '../../practices/public';
import { formatCalendarDay } from '../../site/calendar';
import { formatNumber } from '../../text/format';
import { type BreachFacts, NO_FACTS, type Residents } from './facts';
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

export type FactName = keyof BreachFacts;

export function placeName(place: string): string {
  return (OTHER_PLACES as Record<string, string>)[place] ?? findState(place)?.name ?? place;
}

/** "Florida: 40; Georgia: 501". Equal counts give equal text, whatever their order. */
function describeResidents(counts: Residents): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([place, count]) => `${placeName(place)}: ${formatNumber(count)}`)
    .sort()
    .join('; ');
}

const yesNo = (value: keyof typeof YES_NO_LABELS): string => YES_NO_LABELS[value];
const number = (value: number | null): string => (value === null ? '' : formatNumber(value));
const day = (value: string | null): string => (value ? formatCalendarDay(value) : '');

export const FACT_LABELS: { [Name in FactName]: [label: string, format: (value: BreachFacts[Name]) => string] } = {
  exposure: ['Patient information involved', (value) => EXPOSURES[value]],
  medium: ['Its form', (value) => MEDIUMS[value]],
  dataKinds: [
    'What it held',
    (kinds) =>
      kinds
        .map((kind) => DATA_KINDS[kind])
        .sort()
        .join('; '),
  ],
  protection: ['Encrypted or destroyed', (value) => PROTECTIONS[value]],
  isKeySafe: ['The password or key stayed safe', yesNo],
  exception: ['Exception', (value) => EXCEPTIONS[value]],
  wentFurther: ['It was misused or passed on afterwards', yesNo],
  factorNature: ['Factor 1: the kind and amount of information', String],
  factorRecipient: ['Factor 2: who used or received it', String],
  factorViewed: ['Factor 3: whether it was really seen or taken', String],
  factorMitigation: ['Factor 4: how far the risk was reduced', String],
  isLowProbability: ['Low probability of compromise', yesNo],
  residents: ['People affected', describeResidents],
  badAddresses: ['People without a good address', number],
  floridaBadAddresses: ['People in Florida without a good address', number],
  floridaFinding: ['Florida’s test', (value) => FLORIDA_FINDINGS[value]],
  floridaConsulted: ['Law enforcement consulted', String],
  floridaStartOn: ['First reason to believe', day],
  floridaStartReason: ['Why that is after discovery', String],
  floridaExtensionOn: ['Good cause sent to Florida', day],
  associateDiscoveredOn: ['The vendor discovered it', day],
  associateToldOn: ['The vendor told us', day],
  isAssociateAgent: ['The vendor is our agent', yesNo],
  isForAnother: ['We hold the records for another organization', (value) => (value ? 'Yes' : 'No')],
  delay: ['Police asked for a delay', (value) => DELAYS[value]],
  delayOfficial: ['Who asked', String],
  delayAskedOn: ['Asked on', day],
  delayUntil: ['Delay until', day],
};

export function formatFact<Name extends FactName>(name: Name, value: BreachFacts[Name]): string {
  return FACT_LABELS[name][1](value);
}

/** The label and the text of each of the named facts that is given, in the order of the questions. */
export function describeFacts(facts: Partial<BreachFacts>, names?: readonly FactName[]): [string, string][] {
  return (Object.keys(FACT_LABELS) as FactName[]).flatMap((name): [string, string][] => {
    const value = facts[name];
    if (value === undefined || (names && !names.includes(name))) return [];
    return [[FACT_LABELS[name][0], formatFact(name, value)]];
  });
}

/** The facts that someone has given, without those that are still as a new assessment has them. */
export function givenFacts(facts: BreachFacts): Partial<BreachFacts> {
  const isGiven = (name: FactName): boolean => formatFact(name, facts[name]) !== formatFact(name, NO_FACTS[name]);
  return Object.fromEntries(Object.entries(facts).filter(([name]) => isGiven(name as FactName)));
}
