import { findingsOf, isOpen } from './findings';
import type { Choice } from './labels';
import { countByLevel } from './risk-level';
import type { AskedQuestion, Figures, ScoredContents } from './schemas';
import { type Standing, standingsOf } from './standing';

const POINTS: Partial<Record<Choice, number>> = { yes: 1, partly: 0.5, no: 0, unknown: 0 };

/** Rounded to one decimal, but never to 0 or 100. */
export function percent(part: number, whole: number): number {
  const exact = part === 0 ? 0 : (100 * part) / whole;
  return part === 0 || part === whole ? exact : Math.min(99.9, Math.max(0.1, Math.round(exact * 10) / 10));
}

function scoreOver(standings: Standing[]): number | null {
  const points = standings.flatMap(({ question: { score, responseType }, answer, isContradicted }) => {
    if (!score || responseType !== 'standard' || !answer?.answer) return [];
    return isContradicted ? 0 : (POINTS[answer.answer] ?? []);
  });
  const sum = points.reduce((total, each) => total + each, 0);
  return points.length === 0 ? null : percent(sum, points.length);
}

function progressAndScores(standings: Standing[]): Omit<Figures, 'openRisks'> {
  const asked = standings.filter(({ kind }) => kind === 'asked');
  const answeredCount = asked.filter(({ answer }) => answer).length;
  return {
    questionCount: asked.length,
    answeredCount,
    progress: asked.length === 0 && standings.length > 0 ? 100 : percent(answeredCount, asked.length),
    score: scoreOver(asked.filter(({ question }) => !question.proposed)),
    proposedScore: scoreOver(asked.filter(({ question }) => question.proposed)),
  };
}

export function figuresOf(
  contents: ScoredContents,
  standings = standingsOf(contents),
  findings = findingsOf(contents, standings),
): Figures {
  return { ...progressAndScores([...standings.values()]), openRisks: countByLevel(findings.filter(isOpen)) };
}

/**
 * "3 of 8 answered", for one category or for all. It replaces the change since last year until every question is
 * answered or the assessment is signed, because a partial score is not comparable.
 */
export function unfinishedNote(contents: ScoredContents, isSigned: boolean, category?: string): string | undefined {
  const standings = [...standingsOf(contents).values()];
  const { answeredCount, questionCount } = progressAndScores(
    standings.filter(({ question }) => category === undefined || question.category === category),
  );
  return isSigned || answeredCount === questionCount ? undefined : `${answeredCount} of ${questionCount} answered`;
}

export interface Section extends Omit<Figures, 'openRisks'> {
  category: string;
  /** Every question, asked or not. */
  questions: AskedQuestion[];
}

/** A section for each category, in the order in which the questions first name it. */
export function sectionsOf(contents: ScoredContents): Section[] {
  const standings = [...standingsOf(contents).values()];
  return [...new Set(contents.questions.map(({ category }) => category))].map((category) => {
    const own = standings.filter(({ question }) => question.category === category);
    return { category, questions: own.map(({ question }) => question), ...progressAndScores(own) };
  });
}
