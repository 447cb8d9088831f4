import type { Cutoff } from '../lib/cutoff';
import { groupBy } from '../lib/lists';
import type { Table } from '../lib/store/table';
import { type EditionDates, readEnded, readEndedDates } from './editions';
import { editionOn, readManual, type StoredEdition, type StoredPolicy } from './manual';
import { listReviews } from './reviews';

export interface PolicyAsOf extends Pick<StoredPolicy, 'slug' | 'title' | 'part' | 'audience'> {
  inForce?: StoredEdition;
  /** The first day of the unbroken time in force that includes the cutoff. */
  inForceSince?: string;
  /** The day of its last approval or review. */
  reviewedOn?: string;
  /** The newest edition, if that was not in force yet. */
  later?: StoredEdition;
}

function inForceSince(editions: EditionDates[], day: string): string | undefined {
  const begun = editions.filter(({ effectiveOn }) => effectiveOn <= day);
  const unbroken = begun.slice(begun.findLastIndex(({ isRetirement }) => isRetirement) + 1);
  return unbroken.map(({ effectiveOn }) => effectiveOn).sort()[0];
}

/** A day on which a policy was approved or reviewed, so that no earlier review need be read. None if it was retired. */
function lastKnownReview({ reviewed }: StoredPolicy, editions: EditionDates[], cutoff: Cutoff): string | undefined {
  const latest = editions.at(-1);
  if (!latest || latest.isRetirement) return undefined;
  return cutoff.dayOf((reviewed && cutoff.isByThen(reviewed.at) ? reviewed : latest.approved).at);
}

/** Each policy of the manual, by the approvals and reviews that had been signed at the cutoff. */
export async function readPoliciesAsOf(table: Table, practiceId: string, cutoff: Cutoff): Promise<PolicyAsOf[]> {
  const { day, dayOf, isByThen } = cutoff;
  // The manual is read first: an edition is archived before the manual drops it.
  const manual = await readManual(table, practiceId);
  if (!manual) return [];
  const endedOf = await readEndedDates(table, manual);
  const policies = manual.policies.map((policy) => {
    const all = [...(endedOf.get(policy.slug) ?? []), ...policy.editions];
    const editions = all.filter(({ approved }) => isByThen(approved.at)).sort((a, b) => a.version - b.version);
    const version = editionOn(editions, day)?.version;
    return { policy, editions, version, held: policy.editions.find((each) => each.version === version) };
  });
  const [from] = policies.flatMap(({ policy, editions }) => lastKnownReview(policy, editions, cutoff) ?? []).sort();
  const wanted = policies.flatMap(({ policy: { slug }, version, held }) =>
    version === undefined || held ? [] : { slug, version },
  );
  const [reviews, ended] = await Promise.all([
    from ? listReviews(table, practiceId, from, day) : [],
    readEnded(table, practiceId, wanted),
  ]);
  const reviewsOf = groupBy(reviews, ({ slug }) => slug);
  return policies.map(({ policy: { slug, title, part, audience, editions: kept }, editions, held }) => {
    const inForce = held ?? ended.get(slug);
    const stamps = [...editions.map(({ approved }) => approved), ...(reviewsOf.get(slug) ?? []).map(({ by }) => by)];
    const reviewedAt = stamps
      .map(({ at }) => at)
      .filter(isByThen)
      .sort()
      .at(-1);
    const newest = kept.at(-1);
    const isLater = newest && !newest.isRetirement && newest.version !== inForce?.version;
    return {
      ...{ slug, title, part, audience, inForce },
      inForceSince: inForceSince(editions, day),
      reviewedOn: reviewedAt && dayOf(reviewedAt),
      later: isLater ? newest : undefined,
    };
  });
}
