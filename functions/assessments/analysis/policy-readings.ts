import type { Reading, RecordLink } from '../../../shared/assessments/basis';
import { namesText } from '../../../shared/assessments/names';
import { formatCalendarDay, isOverdue } from '../../../shared/site/calendar';
import { formatCount, pluralize } from '../../../shared/text/format';
import type { PolicyState } from '../../policies/public';
import { starterId } from '../../questions/public';
import type { Facts } from './conditions';
import type { PolicyReadingRule } from './rules';

type Verdict = Pick<Reading, 'answer' | 'isProposed' | 'message' | 'recordIds' | 'correction'>;

const NAMES_SHOWN = 3;

function titlesOf(policies: PolicyState[]): string {
  return namesText(
    policies.map(({ title }) => ({ name: `“${title}”` })),
    NAMES_SHOWN,
  );
}

function subject(policies: PolicyState[], one: string, many: string): string {
  return `${titlesOf(policies)} ${pluralize(policies.length, one, many)}`;
}

function evidenceOf({ slug, title, inForce }: PolicyState): RecordLink[] {
  if (!inForce) return [];
  const label = `${title}, edition ${inForce.number}, effective ${formatCalendarDay(inForce.effectiveOn)}`;
  return [{ label, address: `/policies/${slug}?edition=${inForce.number}` }];
}

function against(answer: 'no' | 'partly', policies: PolicyState[], message: string): Verdict {
  const [only] = policies.length === 1 ? policies : [];
  return {
    answer,
    // The practice may keep this policy outside the portal.
    isProposed: false,
    message,
    recordIds: policies.map(({ slug }) => slug),
    correction: only
      ? { label: 'Open the policy', address: `/policies/${only.slug}` }
      : { label: 'Open the policies', address: '/policies' },
  };
}

function notInForce(lacking: PolicyState[], answer: 'no' | 'partly'): Verdict {
  const upcoming = lacking.filter(({ upcomingDays }) => upcomingDays.length > 0);
  const [retired = [], drafts = []] = ['retired', 'draft'].map((status) =>
    lacking.filter((each) => each.status === status && !upcoming.includes(each)),
  );
  const lastDay = upcoming
    .flatMap(({ upcomingDays }) => upcomingDays.slice(0, 1))
    .sort()
    .at(-1);
  const sentences = [
    drafts.length > 0 && `${subject(drafts, 'is only a draft', 'are only drafts')}.`,
    retired.length > 0 && `${subject(retired, 'is', 'are')} retired.`,
    lastDay && `${subject(upcoming, 'is', 'are')} approved, but not in force until ${formatCalendarDay(lastDay)}.`,
    upcoming.length < lacking.length &&
      'A policy that the practice keeps elsewhere counts once it is uploaded to the manual and approved.',
  ];
  return against(answer, lacking, sentences.filter(Boolean).join(' '));
}

function readWritten({ byWording }: PolicyReadingRule, policies: PolicyState[]): Verdict {
  const lacking = policies.filter(({ inForce }) => !inForce);
  if (lacking.length > 0) return notInForce(lacking, lacking.length === policies.length ? 'no' : 'partly');
  const isKnown = !byWording || policies.every(({ inForce }) => inForce?.isLibraryWording);
  const named =
    policies.length > NAMES_SHOWN ? `All ${policies.length} policies on this are` : subject(policies, 'is', 'are');
  const caveat = isKnown ? '' : ' The wording is the practice’s own, so check that it says this.';
  return { answer: 'yes', isProposed: isKnown, message: `${named} approved and in force.${caveat}` };
}

/** A review that is not yet due does not show that any was made, so this never proposes a Yes. */
function readReviews(policies: PolicyState[], day: string): Verdict {
  const inForce = policies.filter((each) => each.inForce);
  const [nextDue] = inForce.flatMap(({ reviewDue }) => reviewDue ?? []).sort();
  if (!nextDue) return notInForce(policies, 'no');
  const overdue = inForce.filter(({ reviewDue }) => isOverdue(reviewDue, day));
  if (overdue.length > 0) return against('partly', overdue, `${subject(overdue, 'is', 'are')} overdue for review.`);
  const message = `No review is overdue for the ${formatCount(inForce.length, 'policy')} in force. The next is due on ${formatCalendarDay(nextDue)}.`;
  return { answer: 'yes', isProposed: false, message };
}

/** What the manual says about a question. A practice without one may keep its policies elsewhere, so nothing is said. */
export function readPolicies(rule: PolicyReadingRule, { manual, day }: Facts): Reading | undefined {
  const policies = manual?.policies.filter(({ slug }) => rule.policies.includes(slug)) ?? [];
  if (policies.length < rule.policies.length) return undefined;
  return {
    categoryId: starterId(rule.question),
    ...(rule.reviewed ? readReviews(policies, day) : readWritten(rule, policies)),
    evidence: policies.flatMap(evidenceOf),
    systemIds: [],
    vendorIds: [],
  };
}
