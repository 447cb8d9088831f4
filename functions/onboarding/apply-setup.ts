import { worksForFirm } from '../../shared/access/permissions';
import { FACT_LABELS } from '../../shared/onboarding/columns';
import { EMPTY_PROFILE, findState } from '../../shared/practices/public';
import { recordEarlierAssessment } from '../assessments/public';
import { type GroupRecord, userKey, type UserRecord } from '../lib/access/directory';
import { ApiError } from '../lib/errors';
import { saveProfile } from '../practices/public';
import {
  assignPractices,
  findOrCreateAccount,
  setRole,
  trySaveStatusAttributes,
  updatePractice,
  type UsersContext,
} from '../users/public';
import { doubtfulFacts, namesakeProblem } from './access-checks';
import { accountProblem, findAccount, isAtLeast, looksAfter, roleAt, splitName } from './accounts';
import { clashingFacts, newsIn, noteOnboarded, pickFacts, type PracticeState, readState } from './compare';
import { idOf } from './practice-names';
import { type Actor, type Facts, knownFacts, type Person, profileOfFacts, type Setup } from './setup';

const MADE_MEANWHILE =
  'A practice of this name was added meanwhile, with other details. If this is another, add the town to its name.';

interface SetupRun {
  group: GroupRecord;
  actor: Actor;
  /** Every user, as read at the start of the request or the run. */
  users: UserRecord[];
  /** Also replace facts that were entered in the portal. */
  overwrite?: boolean;
  /** The practice did not exist when the setup was checked. Another import may have made one of its name since. */
  wasNew?: boolean;
}

/** Whether an error is a refusal, which no repeat would change. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status < 500 && !['busy', 'edited_meanwhile'].includes(error.code);
}

async function saveFacts(context: UsersContext, facts: Facts, state: PracticeState, run: SetupRun): Promise<void> {
  const { group, actor } = run;
  const by = { ...actor.stamp, at: new Date().toISOString() };
  const changes = profileOfFacts(facts);
  const [firstState] = changes.states ?? [];
  if (firstState && !state.facts.timeZone) changes.timeZone ??= findState(firstState)?.timeZone;
  const base = { ...EMPTY_PROFILE, ...profileOfFacts(state.facts) };
  await saveProfile(context.table, idOf(group), { changes, base, by });

  const { baaSigned: signedOn, baaEnds: endsOn = null } = { ...state.facts, ...facts };
  if (signedOn && (facts.baaSigned ?? facts.baaEnds)) {
    const seen = { signedOn: state.facts.baaSigned ?? null, endsOn: state.facts.baaEnds ?? null };
    await updatePractice(context, group, { baa: { signedOn, endsOn }, base: seen });
  }
  if (facts.lastRiskAnalysis) await recordEarlierAssessment(context.table, idOf(group), facts.lastRiskAnalysis, by);
}

function requireUsable(record: UserRecord | undefined, email: string): void {
  const problem = record && accountProblem(record, email);
  if (problem) throw new ApiError(409, 'user_exists', problem);
}

async function addPerson(context: UsersContext, person: Person, { group, actor, users }: SetupRun): Promise<void> {
  const { email, name, role, until = null } = person;
  const practiceId = idOf(group);
  const known = findAccount(users, email);
  requireUsable(known, email);
  const { user, record } = await findOrCreateAccount(context, { email, ...splitName(name) }, known ? [known] : []);
  requireUsable(record, email);
  // An attempt that broke off may have saved the role, and not yet shown it on the person's profile.
  if (isAtLeast(roleAt(record, practiceId), role)) return trySaveStatusAttributes(context, record);
  await setRole(context, { user, practiceId, choice: { role, until }, actor: actor.sub });
}

async function addConsultant(context: UsersContext, sub: string, { group, actor }: SetupRun): Promise<void> {
  const record = await context.table.get<UserRecord>(userKey(sub));
  const user = record && worksForFirm(record) && (await context.pool.reloadUser(record));
  if (!user) throw new ApiError(409, 'no_consultant', 'The consultant no longer works for the firm.');
  if (looksAfter(record, idOf(group))) return;
  await assignPractices(context, user, { add: [idOf(group)], remove: [] }, actor.sub);
}

/**
 * Gives a practice its facts, people and consultants, and returns a sentence for each thing that was refused.
 * It mails nobody, lowers no role and removes nothing. After a failure, a repeat does the rest.
 */
export async function applySetup(context: UsersContext, setup: Setup, run: SetupRun): Promise<string[]> {
  const state = await readState(context.table, run.group);
  const namesake = run.wasNew && namesakeProblem(run.group, setup, state, state.onboarded.people);
  if (namesake) throw new ApiError(409, 'practice_exists', namesake);
  if (run.wasNew && doubtfulFacts(setup, state, state.onboarded.people).length > 0)
    throw new ApiError(409, 'practice_exists', MADE_MEANWHILE);
  const news = newsIn(setup, state);
  const clashing = run.overwrite ? [] : clashingFacts(news.facts, state);
  const problems = clashing.map((fact) => `${FACT_LABELS[fact]} was changed in the portal meanwhile, and is kept.`);

  async function addEach<Entry>(entries: Entry[], add: (entry: Entry) => Promise<void>): Promise<Entry[]> {
    const added: Entry[] = [];
    for (const entry of entries) {
      try {
        await add(entry);
        added.push(entry);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        problems.push(error.message);
      }
    }
    return added;
  }

  const facts = pickFacts(
    news.facts,
    knownFacts(news.facts).filter((fact) => !clashing.includes(fact)),
  );
  if (knownFacts(facts).length > 0) await saveFacts(context, facts, state, run);
  const people = await addEach(news.people, (person) => addPerson(context, person, run));
  const consultants = await addEach(news.consultants, (sub) => addConsultant(context, sub, run));
  await noteOnboarded(context.table, idOf(run.group), { facts, people, consultants });
  return problems;
}
