import { type ItemId, itemIds, type ReadinessItem } from '../../shared/readiness/schemas';
import { formatCalendarDay } from '../../shared/site/calendar';
import type { Check, Rule } from './checks';
import type { FoundExhibit } from './exhibits/exhibit';
import { answerAccess } from './items/access';
import { answerAgreements } from './items/agreements';
import { answerBreachAssessment, answerEvent, answerInvestigation, answerNotices } from './items/incidents';
import { answerOfficials, answerPrivacyPolicies, answerSecurityPolicies } from './items/policies';
import { answerPrivacyNotice } from './items/privacy-notice';
import { answerRecognizedPractices } from './items/recognized-practices';
import { answerRiskAnalysis, answerRiskPlan } from './items/risks';
import { answerSafeguards } from './items/safeguards';
import { answerSanctions, answerTraining } from './items/staff';
import type { Records } from './records';
import { wording } from './wording';

const RULES: Record<ItemId, Rule> = {
  event: answerEvent,
  investigation: answerInvestigation,
  'breach-assessment': answerBreachAssessment,
  notices: answerNotices,
  'privacy-policies': answerPrivacyPolicies,
  agreements: answerAgreements,
  'risk-analysis': answerRiskAnalysis,
  'risk-plan': answerRiskPlan,
  'security-policies': answerSecurityPolicies,
  officials: answerOfficials,
  training: answerTraining,
  sanctions: answerSanctions,
  access: answerAccess,
  safeguards: answerSafeguards,
  'privacy-notice': answerPrivacyNotice,
  'recognized-practices': answerRecognizedPractices,
};

export type AnsweredItem = Omit<ReadinessItem, 'exhibits'> & { exhibits: FoundExhibit[] };

/** An item's gaps. For a day before the practice joined, it says that nothing is known, not that nothing existed. */
function gapsOf({ day, joinedOn = day }: Records, found: Check[], gaps: { gap: string }[]): string[] {
  if (day >= joinedOn || found.length > 0) return gaps.map(({ gap }) => gap);
  return [`The practice’s records here begin on ${formatCalendarDay(joinedOn)}, so nothing is known of this day.`];
}

/** Each exhibit once, with those that were entered after the day last. */
function inOrder(exhibits: FoundExhibit[]): FoundExhibit[] {
  const distinct = [...new Map(exhibits.map((each) => [each.id, each])).values()];
  return distinct.sort((a, b) => Number(a.timing === 'later') - Number(b.timing === 'later'));
}

/** Numbers the second and later exhibits of one title. Those entered later come last, so they rename no others. */
function distinctTitles(exhibits: FoundExhibit[]): Map<string, string> {
  const counts = new Map<string, number>();
  return new Map(
    inOrder(exhibits).map(({ id, title }) => {
      const count = (counts.get(title) ?? 0) + 1;
      counts.set(title, count);
      return [id, count > 1 ? `${title}, no. ${count}` : title];
    }),
  );
}

/** An item is missing if the records show nothing of it, and ready only if they lack nothing. */
export function answerItems(records: Records): AnsweredItem[] {
  const answers = itemIds.map((id) => ({ id, ...RULES[id](records) }));
  const titles = distinctTitles(answers.flatMap(({ exhibits }) => exhibits));
  return answers.map(({ id, checks, exhibits }, index) => {
    const [found, gaps] = [checks.filter((each) => 'shown' in each), checks.filter((each) => 'gap' in each)];
    return {
      ...{ id, number: index + 1, ...wording.items[id], asOf: records.day },
      status: found.length === 0 ? 'missing' : gaps.length > 0 ? 'partial' : 'ready',
      shown: found.map((each) => each.shown),
      gaps: gapsOf(records, found, gaps),
      nextStep: gaps[0]?.step ?? null,
      exhibits: inOrder(exhibits).map((each) => ({ ...each, title: titles.get(each.id) ?? each.title })),
    };
  });
}
