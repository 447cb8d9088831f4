import { clashingFields } from '../../shared/api/field-merge';
import { type InterviewAnswers, NO_ANSWERS } from '../../shared/policies/interview';
import { requireNoClash } from '../lib/errors';
import { trackFactWrites } from '../lib/store/fact-writes';
import type { Item, Table } from '../lib/store/table';
import { policyKey } from './manual';

interface InterviewItem extends Item {
  practice: string;
  answers: Partial<InterviewAnswers>;
}

/** Fills each unanswered question with its preset, if it has one. */
function withPresets(answers: Partial<InterviewAnswers> = {}): InterviewAnswers {
  return { ...NO_ANSWERS, ...Object.fromEntries(Object.entries(answers).filter(([, answer]) => answer)) };
}

export async function readInterview(table: Table, practiceId: string): Promise<InterviewAnswers> {
  return withPresets((await table.get<InterviewItem>(policyKey(practiceId, 'interview')))?.answers);
}

export async function saveInterview(
  table: Table,
  practice: string,
  { base = {}, ...changes }: Partial<InterviewAnswers> & { base?: Partial<InterviewAnswers> },
): Promise<InterviewAnswers> {
  const key = policyKey(practice, 'interview');
  const saved = await trackFactWrites(table, practice).modify<InterviewItem>(key, (item) => {
    requireNoClash(clashingFields(withPresets(item?.answers), { changes, base }), 'interview');
    return { ...key, practice, answers: { ...item?.answers, ...changes } };
  });
  return withPresets(saved.answers);
}
