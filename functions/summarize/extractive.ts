import type { Mark } from '../../shared/summarize/routes';
import { findCorrections } from './corrections';
import { rank, WORTH_KEEPING } from './importance';
import { Revisions } from './revisions';
import { MOST_SENTENCES, Selection } from './selection';
import { hasAny, quote, readStatements, type Statement } from './statements';

const LARGEST_SHARE = 0.58;
/** From about 7,400 characters on, a summary grows with the root of the text's length: to 22,000 at the limit. */
const GROWTH = 50;
/** A text of so few sentences is its own summary. */
const FEWEST_SENTENCES = 2;
/** A sentence's context can lean on the one before it in turn. */
const CONTEXT_DEPTH = 2;

/** The sentence that tells who "he" or "I" is, or what "Ana, by Friday" is about. */
function contextOf(statement: Statement, statements: Statement[], introduction?: Statement): Statement | undefined {
  const previous = statements[statement.index - 1];
  const isFragment = statement.terms.size <= 3 && hasAny(statement, 'time') && !hasAny(statement, 'task');
  const leansBack = isFragment || hasAny(statement, 'pronoun');
  if (leansBack && previous?.paragraph === statement.paragraph && previous.terms.size > 2) return previous;
  return !statement.speaker && /\bI\b/.test(statement.text) ? introduction : undefined;
}

function choose(statements: Statement[], corrections: Statement[], room: number): Set<Statement> {
  const revisions = new Revisions(statements);
  const selection = new Selection(statements, revisions, room);
  selection.require(corrections);

  const introduction = statements.find((each) => hasAny(each, 'introduction'));
  const ranked = rank(statements, [...corrections, ...revisions.secondThoughts]).slice(0, MOST_SENTENCES);
  for (const { statement, worth } of ranked) {
    if (worth < WORTH_KEEPING && selection.chosen.size >= FEWEST_SENTENCES) break;
    let next: Statement | undefined = statement;
    for (let depth = 0; next && depth <= CONTEXT_DEPTH && selection.offer(next); depth++)
      next = contextOf(next, statements, introduction);
  }
  // In a very short text nothing may fit. Its last sentence is the one that nothing overturns.
  return selection.chosen.size > 0 ? selection.chosen : new Set(statements.slice(-1));
}

/** Picks a text's corrections, and then its decisions, tasks, dates and counts, as far as there is room. */
export function extractSummary(text: string): { summary: string; marks: Mark[] } {
  const statements = readStatements(text);
  if (statements.length <= FEWEST_SENTENCES) return { summary: text, marks: [] };
  const corrections = new Set(findCorrections(statements));
  const room = Math.min(LARGEST_SHARE * text.length, GROWTH * Math.sqrt(text.length));
  const chosen = choose(statements, [...corrections], room);
  const inOrder = statements.filter((each) => chosen.has(each));
  const marks = inOrder.map((each) => ({ start: each.start, end: each.end, isCorrection: corrections.has(each) }));
  return { summary: quote(inOrder), marks: marks.sort((a, b) => a.start - b.start) };
}
