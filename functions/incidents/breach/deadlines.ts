import { type BreachFacts, countPeople, floridaBadRange } from '../../../shared/incidents/breach/facts';
import type { Deadline, NoticeEntry } from '../../../shared/incidents/breach/schemas';
import { addDays } from '../../../shared/site/calendar';
import { compareText } from '../../../shared/text/format';
import type { PossibleDuty } from './readings';
import { breachRules } from './rules';

/** The notices that went out for a duty, the earliest first. */
function noticesFor(key: string, notices: NoticeEntry[]): NoticeEntry[] {
  // A report that HHS already has need not wait for the year's log.
  const keys = key === 'hhs-annual' ? [key, 'hhs'] : [key];
  return notices
    .filter(({ covers }) => covers.some((each) => keys.includes(each.key)))
    .sort((a, b) => compareText(a.sentOn, b.sentOn));
}

/** When any of the people were first told, under whichever duty that was recorded. */
export function firstToldOn(notices: NoticeEntry[]): string | undefined {
  const keys = ['individuals', 'fl-individuals', 'substitute-public', 'substitute-alternative'];
  return keys
    .flatMap((key) => noticesFor(key, notices).map(({ sentOn }) => sentOn))
    .sort(compareText)
    .at(0);
}

/** Until someone says how many bad addresses are in Florida, the most letters are owed there. */
function floridaLetters(facts: BreachFacts): number {
  const { min, max } = floridaBadRange(facts);
  const bad = min < max ? (facts.floridaBadAddresses ?? min) : min;
  return Math.max(1, (facts.residents.FL ?? 0) - bad);
}

/** How many must be told: null while that is unknown, and undefined for a duty that does not count people. */
function peopleToTell(key: string, facts: BreachFacts): number | null | undefined {
  const { residents, badAddresses } = facts;
  const total = countPeople(residents);
  if (key === 'individuals') return total > 0 ? total - (badAddresses ?? 0) : null;
  if (key === 'fl-individuals') return total > 0 ? floridaLetters(facts) : null;
  return key === 'substitute-alternative' ? badAddresses : undefined;
}

function deadlineOf(duty: PossibleDuty, facts: BreachFacts, all: NoticeEntry[]): Deadline {
  const notices = noticesFor(duty.key, all);
  const deadline = { ...duty, noticeIds: notices.map(({ id }) => id) };
  if (duty.duty === 'associate' || duty.duty === 'fl-associate')
    return { ...deadline, doneOn: facts.associateToldOn ?? undefined };
  const people = peopleToTell(duty.key, facts);
  if (people === undefined) {
    const doneOn = notices[0]?.sentOn;
    const keepUntil = doneOn && duty.form === 'public' ? addDays(doneOn, breachRules.postingDays) : undefined;
    return { ...deadline, doneOn, keepUntil };
  }
  // Letters can go in several mailings, and a count can grow after the first.
  let peopleTold = 0;
  let doneOn: string | undefined;
  for (const { covers, sentOn } of notices) {
    peopleTold += covers.find(({ key }) => key === duty.key)?.people ?? 0;
    if (people !== null && peopleTold >= people) doneOn ??= sentOn;
  }
  return { ...deadline, people: people ?? undefined, peopleTold, doneOn };
}

/** Each duty with how far it is met. One without a date comes first, since it may be the most pressing. */
export function deadlinesOf(duties: PossibleDuty[], facts: BreachFacts, notices: NoticeEntry[]): Deadline[] {
  const deadlines = duties.map((duty) => deadlineOf(duty, facts, notices));
  // When nobody has a good address, the substitute notice is all that there is.
  const substitutedOn = deadlines.find(({ duty }) => duty === 'substitute-notice')?.doneOn;
  return deadlines
    .map((each) => (each.people === 0 ? { ...each, doneOn: substitutedOn } : each))
    .sort((a, b) => compareText(a.dueOn ?? '', b.dueOn ?? ''));
}
