import { selfCheck, type SelfCheckId } from '../../shared/enquiries/public';
import type { Answer, Home } from '../../shared/home/routes';
import { isBusinessAssociate, isRetired } from '../../shared/scope/public';
import { dayIn } from '../../shared/site/calendar';
import { readAgreements } from '../agreements/public';
import { readRiskAnalysis } from '../assessments/public';
import { readDutySummaries } from '../duties/public';
import { readDaily } from '../lib/store/daily-cache';
import type { Table } from '../lib/store/table';
import { type PolicyState, readManualState } from '../policies/public';
import { readProfile } from '../practices/public';
import { readScope } from '../scope/public';
import { readStaffState } from '../workforce/public';
import { answerBreach, BREACH_POLICIES } from './answers/breach';
import { answerOfficers } from './answers/officers';
import { answerPolicies } from './answers/policies';
import { answerRecovery } from './answers/recovery';
import { answerRiskAnalysis } from './answers/risk-analysis';
import { answerTraining } from './answers/training';
import { answerVendors } from './answers/vendors';

/** The quickest first. A risk analysis starts from the lists of systems and vendors, so it comes after them. */
const STEP_ORDER: SelfCheckId[] = [
  'officers',
  'recovery',
  'vendors',
  'risk-analysis',
  'policies',
  'training',
  'breach',
];

/** Raise this when one of the answers in `FromFacts` changes. */
const VERSION = '1';

/** What follows from a practice's facts and the day alone. */
interface FromFacts {
  today: string;
  systemIds: string[];
  answers: Record<Exclude<SelfCheckId, 'risk-analysis'>, Answer>;
}

async function answerFromFacts(table: Table, practiceId: string): Promise<{ value: FromFacts; timeZone: string }> {
  // The agreements come first, since they must be read before the vendors.
  const agreements = await readAgreements(table, practiceId);
  const [profile, scope, manual, { people }, duties] = await Promise.all([
    readProfile(table, practiceId),
    readScope(table, practiceId),
    readManualState(table, practiceId),
    readStaffState(table, practiceId),
    readDutySummaries(table, practiceId),
  ]);
  const { timeZone } = profile;
  const today = dayIn(timeZone);
  const policies = manual?.policies ?? [];
  const policy = (slug: string): PolicyState | undefined => policies.find((each) => each.slug === slug);
  const systems = scope.systems.filter((each) => !isRetired(each, today));
  const associates = agreements.filter(({ isFormer }) => !isFormer);
  const restoreTest = duties.find(({ id }) => id === 'test-restore');
  const answers = {
    officers: answerOfficers(profile, policy('officer-designations')),
    policies: answerPolicies(policies, today, people),
    training: answerTraining(people),
    vendors: answerVendors(associates, !scope.vendors.every(isBusinessAssociate)),
    recovery: answerRecovery(systems, policy('emergency-plan'), restoreTest),
    breach: answerBreach(BREACH_POLICIES.flatMap((slug) => policy(slug) ?? [])),
  };
  return { value: { today, systemIds: systems.map(({ id }) => id), answers }, timeZone };
}

export async function readAnswers(table: Table, practiceId: string): Promise<Pick<Home, 'answers' | 'nextStep'>> {
  const [analyses, facts] = await Promise.all([
    readRiskAnalysis(table, practiceId),
    readDaily(table, practiceId, {
      pk: 'SUMMARIES#home',
      version: VERSION,
      compute: (shared) => answerFromFacts(shared, practiceId),
    }),
  ]);
  const systems = facts.systemIds.map((id) => ({ id }));
  const answers = { ...facts.answers, 'risk-analysis': answerRiskAnalysis(analyses, systems, facts.today) };
  return {
    answers: selfCheck.map(({ id }) => ({ id, ...answers[id] })),
    nextStep: STEP_ORDER.find((id) => answers[id].isStep) ?? null,
  };
}
