import { roles } from '../../../shared/access/roles';
import { FACT_LABELS } from '../../../shared/onboarding/columns';
import type { PreviewedPractice } from '../../../shared/onboarding/schemas';
import type { UserRecord } from '../../lib/access/directory';
import { findAccount, isAtLeast, looksAfter, roleAt } from '../accounts';
import { differingFacts, newsIn, pickFacts, type PracticeState } from '../compare';
import type { Person, Setup } from '../setup';

function holdsRole(users: UserRecord[], { email, role }: Person, practiceId: string): boolean {
  const account = findAccount(users, email);
  return account !== undefined && isAtLeast(roleAt(account, practiceId), role);
}

/** Sentences for what the file still says, and someone has since changed in the portal. */
export function keptEdits(setup: Setup, practiceId: string, state: PracticeState, users: UserRecord[]): string[] {
  const news = newsIn(setup, state);
  const facts = differingFacts(setup.facts, state).filter((fact) => !(fact in news.facts));
  const people = setup.people.filter(
    (person) => !news.people.includes(person) && !holdsRole(users, person, practiceId),
  );
  const consultants = users.filter(
    (user) =>
      setup.consultants.includes(user.sub) && !news.consultants.includes(user.sub) && !looksAfter(user, practiceId),
  );
  return [
    ...facts.map((fact) => `${FACT_LABELS[fact]} was changed in the portal, and stays as it is.`),
    ...people.map(({ email, role }) => `${email} is no longer ${roles[role].label} here, and is not made so again.`),
    ...consultants.map(
      (user) => `${user.name || user.username} no longer has this practice, and is not assigned again.`,
    ),
  ];
}

/** Sentences for the roles, last days and consultants that stay although the file says otherwise. */
export function keptAccess(setup: Setup, practiceId: string, state: PracticeState, users: UserRecord[]): string[] {
  const people = setup.people.flatMap(({ email, role, until }) => {
    const account = findAccount(users, email);
    const held = account && roleAt(account, practiceId);
    if (!held) return [];
    if (!isAtLeast(role, held)) return `${email} stays ${roles[held].label}.`;
    const lastDay = account.memberships?.find((each) => each.practiceId === practiceId)?.until;
    return until && until !== lastDay ? `The last day of ${email} stays as it is in the portal.` : [];
  });
  const hasNewConsultant = newsIn(setup, state).consultants.length > 0;
  const dropped = state.onboarded.consultants.filter((sub) => hasNewConsultant && !setup.consultants.includes(sub));
  const consultants = users.filter((user) => dropped.includes(user.sub) && looksAfter(user, practiceId));
  return [
    ...people.map((sentence) => `${sentence} Change it under People and BAA.`),
    ...consultants.map((user) => `${user.name || user.username} keeps this practice too. Change it under Consultants.`),
  ];
}

/** The changes to show in the preview, without facts and roles that the practice already has. */
export function previewOf(
  news: Setup,
  practiceId: string,
  state: PracticeState,
  users: UserRecord[],
): Omit<PreviewedPractice, 'name'> {
  return {
    clientGroup: practiceId,
    facts: pickFacts(news.facts, differingFacts(news.facts, state)),
    people: news.people
      .filter((person) => !holdsRole(users, person, practiceId))
      .map((person) => ({ ...person, hasAccount: findAccount(users, person.email) !== undefined })),
    consultants: users
      .filter((user) => news.consultants.includes(user.sub) && !looksAfter(user, practiceId))
      .map((user) => user.name || user.username),
  };
}
