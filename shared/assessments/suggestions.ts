import type { Reading } from './basis';
import { contradicts } from './claims';
import type { Answer } from './schemas';

/** Whether the records settle a question, and on this answer. They are then its evidence. */
export function supports(reading: Reading | undefined, answer: Answer['answer'] | undefined): boolean {
  return reading !== undefined && reading.isProposed && reading.answer === answer;
}

/** Whether the records allow less than last year's answer claims, or now settle the question otherwise. */
export function isOvertaken({ answer }: Pick<Answer, 'answer'>, reading: Reading | undefined): boolean {
  return (reading?.isProposed === true && reading.answer !== answer) || contradicts(reading, answer);
}

/** What one click on its section can do for a question: confirm last year's answer, or take the one that the records propose. */
export function suggestionFor(
  saved: Answer | undefined,
  reading: Reading | undefined,
): (Pick<Answer, 'answer' | 'value'> & { from: 'last_year' | 'records' }) | undefined {
  // Last year's answer is not suggested if the records contradict it: someone must review its note and files.
  if (saved?.confirmed === false)
    return isOvertaken(saved, reading) ? undefined : { from: 'last_year', answer: saved.answer, value: saved.value };
  return !saved?.answer && reading?.isProposed ? { from: 'records', answer: reading.answer, value: '' } : undefined;
}
