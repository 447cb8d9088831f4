import type { Fact } from '../../shared/onboarding/columns';
import type { GroupRecord } from '../lib/access/directory';
import type { Item, Key, Table } from '../lib/store/table';
import { readProfile } from '../practices/public';
import { isAtLeast } from './accounts';
import { idOf, nameKey } from './practice-names';
import { type Facts, knownFacts, factsOfProfile, type Person, type Setup } from './setup';

/** All that the form and the imports have brought to a practice. A value that now differs was edited in the portal. */
interface Onboarded extends Setup, Item {
  practice: string;
}

export interface PracticeState {
  facts: Facts;
  onboarded: Setup;
}

export const EMPTY_STATE: PracticeState = { facts: {}, onboarded: { facts: {}, people: [], consultants: [] } };

function onboardedKey(practiceId: string): Key {
  return { pk: 'ONBOARDED', sk: practiceId };
}

export async function readState(table: Table, group: GroupRecord): Promise<PracticeState> {
  const [profile, onboarded = EMPTY_STATE.onboarded] = await Promise.all([
    readProfile(table, idOf(group)),
    table.get<Onboarded>(onboardedKey(idOf(group))),
  ]);
  const baa = { baaSigned: group.baa?.signedOn, baaEnds: group.baa?.endsOn ?? undefined };
  // An assessment is a record of its own, which no later import replaces.
  const { lastRiskAnalysis } = onboarded.facts;
  return { facts: { ...factsOfProfile(profile), ...baa, lastRiskAnalysis }, onboarded };
}

/** Whether `people` has this person in their role or a higher one. */
export function hasRoleIn(people: Person[], { email, role }: Person): boolean {
  return people.some((each) => each.email === email && isAtLeast(each.role, role));
}

/** The part of a setup that no earlier import has brought. The rest is left alone, even if it was edited. */
export function newsIn({ facts, people, consultants }: Setup, { onboarded }: PracticeState): Setup {
  const fresh = knownFacts(facts).filter((fact) => facts[fact] !== onboarded.facts[fact]);
  return {
    facts: pickFacts(facts, fresh),
    people: people.filter((person) => !hasRoleIn(onboarded.people, person)),
    consultants: consultants.filter((sub) => !onboarded.consultants.includes(sub)),
  };
}

export function isEmpty({ facts, people, consultants }: Setup): boolean {
  return knownFacts(facts).length + people.length + consultants.length === 0;
}

export function pickFacts(facts: Facts, chosen: Fact[]): Facts {
  return Object.fromEntries(chosen.map((fact) => [fact, facts[fact]]));
}

export function differingFacts(facts: Facts, state: PracticeState): Fact[] {
  return knownFacts(facts).filter((fact) => facts[fact] !== state.facts[fact]);
}

/** Whether both give this fact, and differ at most in its punctuation, or in a phone's country code. */
export function agreeOn(fact: Fact, one: Facts, other: Facts): boolean {
  const keyOf = ({ [fact]: text = '' }: Facts): string =>
    fact === 'phone' ? nameKey(text).replace(/^1(?=\d{10})/, '') : nameKey(text);
  return keyOf(one) !== '' && keyOf(one) === keyOf(other);
}

/** The same name in another state is more likely another practice than a correction. */
export function isElsewhere(facts: Facts, state: PracticeState): boolean {
  const [given, stored] = [facts.states?.split(','), state.facts.states?.split(',')];
  return Boolean(given && stored && !given.some((code) => stored.includes(code)));
}

/** The facts that would replace what someone entered in the portal. */
export function clashingFacts(facts: Facts, state: PracticeState): Fact[] {
  return differingFacts(facts, state).filter(
    (fact) => state.facts[fact] !== state.onboarded.facts[fact] || (fact === 'states' && isElsewhere(facts, state)),
  );
}

function withPerson(people: Person[], person: Person): Person[] {
  return hasRoleIn(people, person) ? people : [...people.filter(({ email }) => email !== person.email), person];
}

export async function noteOnboarded(table: Table, practiceId: string, done: Setup): Promise<void> {
  if (isEmpty(done)) return;
  const key = onboardedKey(practiceId);
  await table.modify<Onboarded>(key, (stored) => {
    const { facts, people, consultants } = stored ?? EMPTY_STATE.onboarded;
    return {
      ...key,
      practice: practiceId,
      facts: { ...facts, ...done.facts },
      people: done.people.reduce(withPerson, people),
      consultants: [...new Set([...consultants, ...done.consultants])],
    };
  });
}
