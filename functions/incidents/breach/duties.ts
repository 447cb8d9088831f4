import { placeName } from '../../../shared/incidents/breach/describe-facts';
import { countPeople } from '../../../shared/incidents/breach/facts';
import type { BreachCase, ExplainedDuty } from '../../../shared/incidents/breach/schemas';
import { OTHER_PLACES } from '../../../shared/incidents/breach/words';
import { addDays } from '../../../shared/site/calendar';
import { clocksOf, earliest, type Timing, withDelay } from './clocks';
import { breachRules, type RuleName } from './rules';

export interface Duty extends ExplainedDuty {
  /** The condition under which the duty applies, for an incident whose numbers are not known. */
  condition?: string;
}

const { duties: rules } = breachRules;

function reaches(name: RuleName, people: number): boolean {
  return people >= rules[name].fromPeople;
}

function dueFrom(name: RuleName, start: string): string | null {
  const { days } = rules[name];
  return days === null ? null : addDays(start, days);
}

function kindOf(name: RuleName): Pick<Duty, 'duty' | 'form'> {
  if (name === 'substitute-public') return { duty: 'substitute-notice', form: 'public' };
  return name === 'substitute-alternative' ? { duty: 'substitute-notice', form: 'alternative' } : { duty: name };
}

function dutyOf(name: RuleName, timing: Timing, state?: string): Duty {
  const { law, title, citation, reason, onlyIf } = rules[name];
  const fill = (text: string): string => text.replaceAll('{state}', placeName(state ?? ''));
  const note = name === 'state-law' && breachRules.states[state ?? ''];
  return {
    ...kindOf(name),
    ...timing,
    key: state ? `${name}:${state}` : name,
    state,
    law,
    citation,
    title: fill(title),
    reason: fill(reason),
    condition: onlyIf && fill(onlyIf),
    source: note ? `As read in ${breachRules.readOn}: ${note}` : breachRules.sources[law],
  };
}

function statesReaching(name: RuleName, { residents }: BreachCase): string[] {
  const states = Object.keys(residents).filter((place) => !(place in OTHER_PLACES));
  return states.filter((state) => reaches(name, residents[state] ?? 0)).sort();
}

function federalDuties(input: BreachCase): Duty[] {
  const { badAddresses, associate, delay, individualsToldOn } = input;
  const start = clocksOf(input).federal;
  const timing = (name: RuleName, from = start): Timing => withDelay(dueFrom(name, from), delay);
  const duties = [dutyOf('individuals', timing('individuals'))];
  const substitute = reaches('substitute-public', badAddresses) ? 'substitute-public' : 'substitute-alternative';
  if (reaches(substitute, badAddresses)) duties.push(dutyOf(substitute, timing(substitute)));
  duties.push(...statesReaching('media', input).map((state) => dutyOf('media', timing('media'), state)));
  if (reaches('hhs', countPeople(input.residents))) {
    const { dueOn, heldUntil } = timing('hhs');
    // Once the people have been told, a delay has nothing left to hold back.
    const held = individualsToldOn ? undefined : heldUntil;
    duties.push(dutyOf('hhs', { dueOn: dueOn && earliest(dueOn, individualsToldOn), heldUntil: held }));
  } else {
    duties.push(dutyOf('hhs-annual', { dueOn: dueFrom('hhs-annual', `${start.slice(0, 4)}-12-31`) }));
  }
  if (associate?.discoveredOn) duties.push(dutyOf('associate', timing('associate', associate.discoveredOn)));
  if (input.isForAnother) duties.push(dutyOf('covered-entity', timing('covered-entity')));
  return duties;
}

/** Florida's letters are due later after a timely request for good cause, or a written police request. */
function floridaLetterTiming({ floridaExtensionOn, delay }: BreachCase, start: string): Timing {
  const dueOn = dueFrom('fl-individuals', start);
  const isExtended = dueOn && floridaExtensionOn && floridaExtensionOn >= start && floridaExtensionOn <= dueOn;
  const extended = isExtended ? addDays(dueOn, breachRules.floridaExtensionDays) : dueOn;
  return withDelay(extended, delay?.form === 'written' ? delay : undefined);
}

function floridaDuties(input: BreachCase): Duty[] {
  const { associate, floridaFinding } = input;
  const start = clocksOf(input).florida;
  const dated = (name: RuleName, from = start): [RuleName, Timing] => [name, { dueOn: dueFrom(name, from) }];
  const candidates: [RuleName, Timing][] =
    floridaFinding === 'no-harm'
      ? [dated('fl-no-harm'), dated('fl-attorney-general')]
      : [
          ['fl-individuals', floridaLetterTiming(input, start)],
          dated('fl-attorney-general'),
          dated('fl-credit-agencies'),
        ];
  if (associate?.discoveredOn) candidates.push(dated('fl-associate', associate.discoveredOn));
  if (input.isForAnother) candidates.push(dated('fl-covered-entity'));
  return candidates
    .filter(([name]) => reaches(name, input.residents.FL ?? 0))
    .map(([name, timing]) => dutyOf(name, timing));
}

/** Whom to tell of an incident, and by when. It reads no clock and no time zone. */
export function workOutDuties(input: BreachCase): { breach: boolean; duties: Duty[] } {
  const isElectronic = input.medium === 'electronic';
  if (isElectronic && input.encrypted && !input.keyCompromised) return { breach: false, duties: [] };
  const breach = !input.exception && !input.lowProbability;
  // HIPAA's exceptions and its four factors decide nothing under a state's law.
  const isFloridaBreach = isElectronic && input.floridaFinding !== 'no-breach';
  const otherStates = statesReaching('state-law', input).filter((state) => state !== 'FL');
  return {
    breach,
    duties: [
      ...(breach ? federalDuties(input) : []),
      ...(isFloridaBreach ? floridaDuties(input) : []),
      ...otherStates.map((state) => dutyOf('state-law', { dueOn: null }, state)),
    ],
  };
}
