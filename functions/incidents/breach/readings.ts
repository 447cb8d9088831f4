import { type BreachFacts, countPeople, type Residents } from '../../../shared/incidents/breach/facts';
import { breachLimits } from '../../../shared/incidents/breach/limits';
import type { BreachCase } from '../../../shared/incidents/breach/schemas';
import { earliest } from './clocks';
import { type Duty, workOutDuties } from './duties';

export type PossibleDuty = Omit<Duty, 'condition'> & { onlyIf?: string };

/** The case that the facts make, with nothing taken as secured or excepted: only a signature does that. */
export function caseOf(discoveredOn: string, facts: BreachFacts): BreachCase {
  const { delay, delayAskedOn: askedOn, delayUntil: until } = facts;
  return {
    discoveredOn,
    determinedOn:
      facts.floridaStartOn &&
      (facts.floridaStartReason ? facts.floridaStartOn : earliest(discoveredOn, facts.floridaStartOn)),
    residents: countPeople(facts.residents) > 0 ? facts.residents : { FL: 1 },
    medium: facts.medium === 'unknown' ? 'electronic' : facts.medium,
    encrypted: false,
    keyCompromised: true,
    lowProbability: false,
    badAddresses: facts.badAddresses ?? 0,
    delay: delay !== 'none' && askedOn && until ? { form: delay, askedOn, until } : undefined,
    associate: {
      discoveredOn: facts.associateDiscoveredOn,
      toldOn: facts.associateToldOn,
      isAgent: facts.isAssociateAgent !== 'no',
    },
    isForAnother: facts.isForAnother,
    floridaExtensionOn: facts.floridaExtensionOn,
  };
}

/** The worst cases for unknown counts: any number of people, or everyone of unknown state living in one. */
function worstCounts(residents: Residents): Residents[] {
  if (countPeople(residents) === 0) return [{ FL: breachLimits.people }];
  const { unknown = 0, ...placed } = residents;
  return [...new Set(['FL', ...Object.keys(placed)])].map((state) => ({
    ...placed,
    [state]: (placed[state] ?? 0) + unknown,
  }));
}

/** The duties of a case, and with `onlyIf` those that the numbers not yet known may add. */
export function possibleDuties(
  input: BreachCase,
  facts: Pick<BreachFacts, 'residents' | 'badAddresses'>,
): PossibleDuty[] {
  const duties = new Map<string, PossibleDuty>();
  for (const { condition: _, ...duty } of workOutDuties(input).duties) duties.set(duty.key, duty);
  for (const residents of worstCounts(facts.residents)) {
    const badAddresses = facts.badAddresses ?? countPeople(residents);
    for (const { condition, ...duty } of workOutDuties({ ...input, residents, badAddresses }).duties)
      if (!duties.has(duty.key)) duties.set(duty.key, { ...duty, onlyIf: condition });
  }
  // Next year's date is not shown while this year's may apply.
  if (duties.has('hhs')) duties.delete('hhs-annual');
  return [...duties.values()];
}
