import type { PracticeFacts } from '../../shared/policies/facts';
import type { Template } from '../../shared/policies/library';
import { dayIn } from '../../shared/site/calendar';
import { readSafeguards } from '../assessments/public';
import type { Platform } from '../lib/platform';
import type { Table } from '../lib/store/table';
import { readProfile } from '../practices/public';
import { readScope } from '../scope/public';
import type { BuiltInLibrary } from './check-template';
import { factValues } from './fact-values';
import { readInterview } from './interview';
import { readTemplates } from './library';

export interface PoliciesContext extends Platform {
  builtIn: () => BuiltInLibrary;
}

export interface Sources {
  templates: Template[];
  facts: PracticeFacts;
  timeZone: string;
  reviewMonths: number;
}

export async function readPracticeFacts(table: Table, practiceId: string): Promise<Omit<Sources, 'templates'>> {
  const [profile, scope, answers] = await Promise.all([
    readProfile(table, practiceId),
    readScope(table, practiceId),
    readInterview(table, practiceId),
  ]);
  const records = { profile, scope, answers, day: dayIn(profile.timeZone) };
  return {
    facts: { values: factValues(records), safeguard: await readSafeguards(table, practiceId, records) },
    timeZone: profile.timeZone,
    reviewMonths: answers.policyReviewInterval === 'half-yearly' ? 6 : 12,
  };
}

export async function readSources({ table, builtIn }: PoliciesContext, practiceId: string): Promise<Sources> {
  const [templates, facts] = await Promise.all([readTemplates(table, builtIn()), readPracticeFacts(table, practiceId)]);
  return { templates, ...facts };
}
