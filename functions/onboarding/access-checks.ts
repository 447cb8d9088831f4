import { roleCan } from '../../shared/access/permissions';
import { roles } from '../../shared/access/roles';
import { type Fact, FACT_LABELS } from '../../shared/onboarding/columns';
import { truncate } from '../../shared/text/typed-text';
import { canEnd } from '../../shared/users/public';
import type { GroupRecord } from '../lib/access/directory';
import { isAtLeast } from './accounts';
import { agreeOn, hasRoleIn, isElsewhere, newsIn, type PracticeState } from './compare';
import { idOf, shownName } from './practice-names';
import type { Person, Setup } from './setup';

/** The facts that tell two practices of one name apart, beside the state. */
const IDENTIFYING_FACTS: Fact[] = ['legalName', 'address', 'phone'];

function hasAddress(people: Person[], { email }: Person): boolean {
  return people.some((each) => each.email === email);
}

/** Whether a setup names one of the practice's people. An outside contributor may serve many, and so counts last. */
function namesItsPeople({ people }: Setup, { onboarded }: PracticeState, members: Person[]): boolean {
  const known = [...members, ...onboarded.people];
  const leads = known.filter(({ role }) => roleCan(role, 'practice.represent'));
  return (leads.length > 0 ? leads : known).some((person) => hasAddress(people, person));
}

/** The identifying facts that a setup would replace. */
function otherFacts(setup: Setup, state: PracticeState): Fact[] {
  const { facts } = newsIn(setup, state);
  return IDENTIFYING_FACTS.filter((fact) => facts[fact] && state.facts[fact] && !agreeOn(fact, facts, state.facts));
}

/** The `otherFacts` of a setup that may be for a namesake: it shares no person, address or phone with this practice. */
export function doubtfulFacts(setup: Setup, state: PracticeState, members: Person[]): Fact[] {
  const hasItsPlace = [state.facts, state.onboarded.facts].some(
    (known) => agreeOn('address', setup.facts, known) || agreeOn('phone', setup.facts, known),
  );
  return hasItsPlace || namesItsPeople(setup, state, members) ? [] : otherFacts(setup, state);
}

/** Why a setup must give nobody a role: it matches the practice only by name, and may be for a namesake. */
export function namesakeProblem(
  group: GroupRecord,
  setup: Setup,
  state: PracticeState,
  members: Person[],
): string | undefined {
  const { facts, people } = newsIn(setup, state);
  const newcomer = people.find((person) => !hasRoleIn(members, person));
  if (!newcomer) return undefined;
  const other = otherFacts(setup, state);
  if (isElsewhere(facts, state)) other.push('states');
  if (other.length === 0 && (members.length === 0 || namesItsPeople(setup, state, members))) return undefined;
  const sign = other.length > 0 ? `another ${other.map((fact) => FACT_LABELS[fact]).join(', ')}` : 'other people';
  return `'${truncate(shownName(group), 80)}' is in the portal with ${sign}, and ${newcomer.email} would get access to it. If you mean that practice, write ${idOf(group)} in place of its name. If not, add the town to the name.`;
}

/** A message for each correction in a setup that would remove access, since an import never does that. */
export function correctionProblems(setup: Setup, state: PracticeState, members: Person[]): string[] {
  const news = newsIn(setup, state);
  return members.flatMap((member) => {
    const { email } = member;
    const { label } = roles[member.role];
    const earlier = state.onboarded.people.find((each) => each.email === email);
    const given = setup.people.find((each) => each.email === email);
    if (!given) {
      const successor = earlier && news.people.find(({ role }) => role === earlier.role);
      return successor
        ? `The file has ${successor.email} in place of ${email}, who would stay ${label}. Remove ${email} under People and BAA first. To keep both, give each a row.`
        : [];
    }
    if (earlier && !isAtLeast(given.role, earlier.role) && !isAtLeast(given.role, member.role))
      return `${email} would stay ${label}, since an import lowers no role. Change it under People and BAA first.`;
    const endsSooner = given.until && given.until !== earlier?.until && (!member.until || given.until < member.until);
    return endsSooner && canEnd(member.role)
      ? `${email} would keep access after the day in the file, since an import changes nobody’s last day. Change it under People and BAA first.`
      : [];
  });
}
