import type { Basis } from '../../../shared/assessments/basis';
import { dayIn } from '../../../shared/site/calendar';
import { readDutySummaries } from '../../duties/public';
import { derivedId } from '../../lib/ids';
import { readDaily } from '../../lib/store/daily-cache';
import type { Table } from '../../lib/store/table';
import { readManualState } from '../../policies/public';
import { readProfile } from '../../practices/public';
import { starterId } from '../../questions/public';
import { readScope } from '../../scope/public';
import { readStaffState } from '../../workforce/public';
import type { Facts } from './conditions';
import { linesOf } from './lines';
import { readingsOf } from './readings';
import { rules } from './rules';

/** Raise the number when `toBasis` changes. */
const VERSION = derivedId(1, rules);

const projects = rules.projects.map(({ key, questions, ...project }) => ({
  ...project,
  id: key,
  categoryIds: questions.map(starterId),
}));
const hipaaStarters = new Set(projects.flatMap(({ categoryIds }) => categoryIds));

/** Whether an assessment's answers are compared with the practice's records. */
export function needsBasis(questions: { categoryId: string }[]): boolean {
  return questions.some(({ categoryId }) => hipaaStarters.has(categoryId));
}

export function toBasis(facts: Facts): Basis {
  return {
    lines: rules.threats.flatMap((rule) => linesOf(rule, facts)),
    readings: readingsOf(rules.readings, facts),
    decisionQuestionIds: rules.readings.flatMap((rule) => ('decisions' in rule ? starterId(rule.question) : [])),
    projects,
  };
}

export async function readFacts(table: Table, practiceId: string): Promise<Facts> {
  const [scope, profile, manual, staff, duties] = await Promise.all([
    readScope(table, practiceId),
    readProfile(table, practiceId),
    readManualState(table, practiceId),
    readStaffState(table, practiceId),
    readDutySummaries(table, practiceId),
  ]);
  return { scope, profile, manual, staff, duties, day: dayIn(profile.timeZone) };
}

/** What the rules make of a practice's facts today. */
export function readPresentBasis(table: Table, practiceId: string): Promise<Basis> {
  return readDaily(table, practiceId, {
    pk: 'SUMMARIES#basis',
    version: VERSION,
    compute: async (shared) => {
      const facts = await readFacts(shared, practiceId);
      return { value: toBasis(facts), timeZone: facts.profile.timeZone };
    },
  });
}
