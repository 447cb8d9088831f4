import { type Safeguard, securityRule } from '../questions/public';
import { basisOf, type Reading } from './basis';
import type { Standing } from './claims';
import type { Decision, DecisionFields } from './decision-schemas';
import { gapsIn, standingsOn } from './gaps';
import type { DecisionChoice } from './labels';
import { namesText } from './names';
import type { ScoredContents } from './schemas';

export const addressableSpecifications = securityRule.filter(({ kind }) => kind === 'Addressable');

type TextName = Exclude<keyof DecisionFields, 'choice'>;

const REASON: [TextName, string] = ['reason', 'Why it is not reasonable and appropriate here'];

/** What each choice must say, by field and label. The last two are those of 45 CFR 164.306(d)(3)(ii)(B). */
export const DECISION_TEXTS: Record<DecisionChoice, [TextName, string][]> = {
  implemented: [['measure', 'How it is done']],
  equivalent: [REASON, ['measure', 'What is done instead']],
  not_reasonable: [REASON, ['whyNoEquivalent', 'Why no equivalent measure is reasonable and appropriate either']],
};

export function decisionFieldsOf(stored: Decision | undefined): DecisionFields {
  const { choice = null, reason = '', measure = '', whyNoEquivalent = '' } = stored ?? {};
  return { choice, reason, measure, whyNoEquivalent };
}

/** An addressable specification, seen beside the answers, the records and the decision on it. */
export interface Addressable {
  specification: Safeguard;
  /** The questions that cite the specification, except those that are ruled out. */
  questions: Standing[];
  /** With any gap, the specification cannot count as implemented. */
  gaps: string[];
  isImplementedByAnswers: boolean;
  /** The saved decision. It can be last year's, or an "implemented" that a gap now contradicts. */
  stored: Decision | undefined;
  /** The stored decision, if it counts. */
  decision: Decision | undefined;
  /** Undefined when none is recorded. */
  outcome: DecisionChoice | undefined;
  /** Unanswered questions may still settle the specification, so nobody is asked to decide. */
  awaitsAnswers: boolean;
}

function isRuledOut({ unansweredKind, answer }: Standing): boolean {
  return unansweredKind === 'ruled_out' && (!answer || answer.answer === 'na');
}

/** All 22, or none in an assessment without a basis. */
export function addressablesOf(contents: ScoredContents, standings: Map<string, Standing>): Addressable[] {
  const basis = basisOf(contents);
  if (!basis) return [];
  return addressableSpecifications.map((specification) => {
    const questions = standingsOn(specification, standings).filter((each) => !isRuledOut(each));
    const gaps = gapsIn(specification, questions, basis);
    const isImplementedByAnswers =
      gaps.length === 0 && questions.length > 0 && questions.every(({ answer }) => answer?.answer === 'yes');
    const stored = contents.decisions?.find(({ citation }) => citation === specification.citation);
    const decision = stored?.confirmed && (stored.choice !== 'implemented' || gaps.length === 0) ? stored : undefined;
    const outcome = decision?.choice ?? (isImplementedByAnswers ? 'implemented' : undefined);
    const awaitsAnswers = !outcome && !stored && gaps.length === 0 && questions.some(({ answer }) => !answer);
    return { specification, questions, gaps, isImplementedByAnswers, stored, decision, outcome, awaitsAnswers };
  });
}

export function needsDecision({ outcome, awaitsAnswers }: Addressable): boolean {
  return !outcome && !awaitsAnswers;
}

/** What the decisions say to a question that asks whether all are recorded. */
export function undecidedReading(categoryId: string, all: Addressable[]): Reading | undefined {
  const undecided = all.filter(needsDecision).map(({ specification }) => specification);
  if (undecided.length === 0) return undefined;
  const names = undecided.map(({ title }) => ({ name: `“${title}”` }));
  return {
    categoryId,
    answer: 'partly',
    isProposed: false,
    message: `No decision is recorded on ${namesText(names, 3)}.`,
    systemIds: [],
    vendorIds: [],
    citations: undecided.map(({ citation }) => citation),
  };
}
