import { hasAny, type Statement } from './statements';

/** After a phrase such as "My mistake", the correction itself takes about this many sentences. */
const SENTENCES_OF_SUBSTANCE = 2;
const LOOK_AHEAD = 6;

function hasSubstance(statement: Statement): boolean {
  if (statement.isQuestion) return false;
  return hasAny(statement, 'count', 'day', 'negation') || (statement.terms.size > 2 && !hasAny(statement, 'smallTalk'));
}

/** A sentence that announces a correction, with those around it that say what is true instead. */
function withSubstance(statements: Statement[], opening: Statement): Statement[] {
  const following = statements.slice(opening.index + 1, opening.index + 1 + LOOK_AHEAD).filter(hasSubstance);
  const inParagraph = following.filter(({ paragraph }) => paragraph === opening.paragraph);
  if (inParagraph.length > 0) return [opening, ...inParagraph.slice(0, SENTENCES_OF_SUBSTANCE)];
  const saysWhatIsTrue = hasAny(opening, 'count', 'day') || (hasAny(opening, 'negation') && opening.terms.size > 3);
  if (saysWhatIsTrue && !/\b(?:about|disregard|ignore|forget)\b/i.test(opening.text)) return [opening];
  // The admission ends its paragraph, so the correction is just before it or in the next one.
  const previous = statements[opening.index - 1];
  const before = previous?.paragraph === opening.paragraph && hasSubstance(previous) ? [previous] : [];
  return [...before, opening, ...following.slice(0, SENTENCES_OF_SUBSTANCE - before.length)];
}

/** The corrections that a text announces as such, in order. Every summary holds all of them. */
export function findCorrections(statements: Statement[]): Statement[] {
  const openings = statements.filter((each) => hasAny(each, 'correction') && !each.isQuestion);
  const found = new Set(openings.flatMap((opening) => withSubstance(statements, opening)));
  return statements.filter((each) => found.has(each));
}

/** The figures and denials that follow an "oh, wait" or a second look. They often correct without saying what. */
export function findSecondThoughts(statements: Statement[]): Statement[] {
  const found = statements
    .filter((each) => hasAny(each, 'secondThought'))
    .flatMap((opening) => withSubstance(statements, opening))
    .filter((each) => hasAny(each, 'count', 'day', 'negation', 'trouble') && !each.isQuestion);
  return [...new Set(found)];
}
