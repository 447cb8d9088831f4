import type { Reading } from './basis';
import type { Choice } from './labels';
import type { Answer, AskedQuestion, Explanation } from './schemas';

/** A question and its answer, seen beside the practice's records. */
export interface Standing {
  question: AskedQuestion;
  /** This year's answer, if there is one. */
  answer: Answer | undefined;
  /** Only an `asked` question counts toward progress. Answering one of the others makes it asked. */
  kind: 'asked' | 'optional' | 'ruled_out';
  /** The `kind` that the question has without an answer. Its place and number go by this, so answering moves nothing. */
  unansweredKind: Standing['kind'];
  reading: Reading | undefined;
  /** The consultant's explanation, as long as it covers every record that contradicts the answer. */
  explanation: Explanation | undefined;
  isContradicted: boolean;
}

const CLAIM: Record<Choice, number> = { yes: 2, na: 2, partly: 1, no: 0, unknown: 0 };

/** Whether an answer claims more than the records allow. */
export function contradicts(reading: Reading | undefined, answer: Choice | null | undefined): reading is Reading {
  return reading !== undefined && Boolean(answer) && CLAIM[answer ?? 'no'] > CLAIM[reading.answer];
}

/** Whether what the consultant wrote about some entries covers all of `entryIds`. */
export function covers(written: { entryIds: string[] }, entryIds: string[]): boolean {
  const covered = new Set(written.entryIds);
  return entryIds.every((id) => covered.has(id));
}
