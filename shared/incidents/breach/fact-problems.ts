import { formatNumber } from '../../text/format';
import { isBlank } from '../../text/typed-text';
import { FACT_LABELS, type FactName } from './describe-facts';
import { type BreachFacts, countPeople, floridaBadRange } from './facts';

export interface FactProblem {
  field: FactName;
  message: string;
}

const PAST_DAYS = [
  'floridaStartOn',
  'floridaExtensionOn',
  'associateDiscoveredOn',
  'associateToldOn',
  'delayAskedOn',
] as const;

/** What is wrong with the facts taken together. Whatever makes a deadline later must be complete. */
export function findFactProblems(facts: BreachFacts, days: { discoveredOn: string; today: string }): FactProblem[] {
  const { badAddresses, floridaStartOn, associateDiscoveredOn, associateToldOn, delayAskedOn, delayUntil } = facts;
  const problems: FactProblem[] = [];
  const add = (field: FactName, message: string): number => problems.push({ field, message });
  for (const field of PAST_DAYS)
    if ((facts[field] ?? '') > days.today) add(field, `‘${FACT_LABELS[field][0]}’ cannot be in the future.`);
  const total = countPeople(facts.residents);
  if (total > 0 && (badAddresses ?? 0) > total)
    add('badAddresses', 'More people have no good address than were affected.');
  const { min, max } = floridaBadRange(facts);
  const inFlorida = facts.floridaBadAddresses ?? min;
  if (min < max && (inFlorida < min || inFlorida > max))
    add(
      'floridaBadAddresses',
      `By the other counts, ${formatNumber(min)} to ${formatNumber(max)} of them live in Florida.`,
    );
  if (floridaStartOn && floridaStartOn > days.discoveredOn && isBlank(facts.floridaStartReason))
    add('floridaStartReason', 'Say why you had no reason to believe it on the day of discovery.');
  if (associateDiscoveredOn && associateToldOn && associateToldOn < associateDiscoveredOn)
    add('associateToldOn', 'The vendor cannot have told you before it found out.');
  if (facts.delay === 'none') return problems;
  if (isBlank(facts.delayOfficial)) add('delayOfficial', 'Name the official who asked for the delay.');
  if (!delayAskedOn) add('delayAskedOn', 'Give the day on which the delay was asked for.');
  if (!delayUntil || delayUntil < (delayAskedOn ?? ''))
    add('delayUntil', 'Give the day on which the delay ends. It cannot be before the request.');
  return problems;
}
