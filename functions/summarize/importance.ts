import type { Cue } from './cues';
import { hasAny, type Statement } from './statements';

/** What each kind of wording is worth to someone who must act on the text. */
const WEIGHTS: Partial<Record<Cue, number>> = {
  deadline: 3,
  decision: 3,
  day: 2,
  task: 1.5,
  step: 1.5,
  count: 1.5,
  money: 1.5,
  trouble: 1.5,
  compliance: 1,
  negation: 1,
  time: 0.5,
  change: 0.5,
  generality: -2,
};
const TASK_WITH_A_TIME = 2;
const SMALL_TALK = -3;
/** "Those pages also…" goes on with a sentence that matters. */
const CONTINUATION = { worth: 1, after: 3 };
/** What comes right after a correction is often what is to be done about it. */
const AFTERMATH = { worth: 2, sentences: 3 };
/** A denial about something that was already spoken of is likely to be news. */
const DENIES_EARLIER = 1;
const USUAL_CHARACTERS = 90;

/** Below this, a sentence is left out even if there is room for it. */
export const WORTH_KEEPING = 1.5;

function worthOfWording(statement: Statement): number {
  // "Will do" and "No problem" have cues, and say nothing.
  if (statement.terms.size < 2 && !hasAny(statement, 'time', 'count')) return 0;
  const isTimedTask = hasAny(statement, 'task') && hasAny(statement, 'time');
  // A laptop that was lost at lunch is no small talk.
  const isSmallTalk = hasAny(statement, 'smallTalk') && !hasAny(statement, 'trouble');
  const worth = [...statement.cues].reduce((sum, cue) => sum + (WEIGHTS[cue] ?? 0), 0);
  return worth + (isTimedTask ? TASK_WITH_A_TIME : 0) + (isSmallTalk ? SMALL_TALK : 0);
}

/** Sentences by their worth for their length, the best first. Of one that is repeated, only the last counts. */
export function rank(statements: Statement[], corrections: Statement[]): { statement: Statement; worth: number }[] {
  const aftermath = new Set(
    corrections.flatMap(({ index, paragraph }) =>
      statements
        .slice(index, index + 1 + AFTERMATH.sentences)
        .filter((each) => each.paragraph === paragraph || hasAny(each, 'negation', 'task')),
    ),
  );
  const spokenOf = new Set<string>();
  const byWords = new Map<string, { statement: Statement; worth: number }>();
  for (const statement of statements) {
    const { text, terms, speaker, isQuestion } = statement;
    const deniesEarlier = hasAny(statement, 'negation') && [...terms].some((term) => spokenOf.has(term));
    const previous = statements[statement.index - 1];
    const continues = hasAny(statement, 'pronoun') && previous && worthOfWording(previous) >= CONTINUATION.after;
    const worth =
      worthOfWording(statement) +
      (continues ? CONTINUATION.worth : 0) +
      (aftermath.has(statement) ? AFTERMATH.worth : 0) +
      (deniesEarlier ? DENIES_EARLIER : 0);
    const length = Math.sqrt(Math.max(1, text.length / USUAL_CHARACTERS));
    byWords.set(`${speaker} ${text}`, { statement, worth: (isQuestion ? worth / 2 : worth) / length });
    for (const term of terms) spokenOf.add(term);
  }
  return [...byWords.values()].sort((a, b) => b.worth - a.worth || b.statement.index - a.statement.index);
}
