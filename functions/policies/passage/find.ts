import { can } from '../../../shared/access/permissions';
import type { PassageAnswer, PassageQuery, PolicyPassage } from '../../../shared/policies/passage';
import { isNamed } from '../../../shared/practices/public';
import type { PracticeContext } from '../../lib/http/handlers';
import { readProfile } from '../../practices/public';
import { policiesInForce } from '../in-force';
import { readManual, todayOf } from '../manual';
import type { PoliciesContext } from '../sources';
import { readTexts } from '../texts';
import { bestPassage, coverage } from './choose';

const MOST_TEXTS_READ = 3;
/** The score of a passage that plainly fits. It also stands in for a file, whose words are unknown. */
const GOOD_SCORE = 2.5;

/** Reads only editions that are in force today, so never a draft. Forms and notices are no rules for staff. */
async function findPolicy(
  { table, builtIn }: PoliciesContext,
  practiceId: string,
  query: PassageQuery,
): Promise<PolicyPassage | undefined> {
  const manual = query.citations.length > 0 ? await readManual(table, practiceId) : undefined;
  if (!manual) return undefined;
  const rules = builtIn().templates.filter(({ part }) => part !== 'papers');
  const fits = new Map(rules.map(({ slug, citations }) => [slug, coverage(citations, query.citations)]));
  // The best fit in the whole library, so that a worse policy is not quoted while the best is unapproved.
  const leastFit = Math.max(0.5, ...fits.values());
  const candidates = policiesInForce(manual, todayOf(manual))
    .filter(({ slug }) => (fits.get(slug) ?? 0) >= leastFit)
    .slice(0, MOST_TEXTS_READ);

  const found = await Promise.all(
    candidates.map(async ({ slug, title, edition, effectiveOn, file, textId, baseId }) => {
      const [text = '', base = text] = file ? [] : await readTexts(table, practiceId, [...new Set([textId, baseId])]);
      const best = bestPassage(text, base, query);
      const quoted = { heading: best?.heading, passage: best?.text };
      const policy = { slug, title, edition, effectiveOn, isOwnFile: file !== undefined, ...quoted };
      return { policy, score: file ? GOOD_SCORE : (best?.score ?? 0) };
    }),
  );
  const [best] = found.sort((a, b) => b.score - a.score);
  // A policy that covers only some of the citations must also match the words well.
  return best && (leastFit === 1 || best.score >= GOOD_SCORE) ? best.policy : undefined;
}

export async function findPassage(
  context: PoliciesContext,
  { caller, practice }: PracticeContext,
  query: PassageQuery,
): Promise<PassageAnswer> {
  const [policy, profile] = await Promise.all([
    findPolicy(context, practice.id, query),
    can(caller, 'profile.read', practice.id) ? readProfile(context.table, practice.id) : undefined,
  ]);
  const named = (officer = ''): string | undefined => (isNamed(officer) ? officer : undefined);
  return {
    practiceName: practice.name,
    isArchived: practice.isArchived,
    policy,
    officers: { privacy: named(profile?.privacyOfficer), security: named(profile?.securityOfficer) },
  };
}
