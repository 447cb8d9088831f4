import type { Edition } from '../../shared/policies/schemas';
import { ApiError } from '../lib/errors';
import { derivedId } from '../lib/ids';
import { groupBy } from '../lib/lists';
import { readDerived } from '../lib/store/derived-cache';
import type { Item, Table } from '../lib/store/table';
import { type Manual, policyKey, type StoredEdition, type StoredPolicy } from './manual';

/** Limits the future editions, so that the manual fits in one item. */
const MOST_UPCOMING = 3;

interface EditionItem extends Item {
  practice: string;
  slug: string;
  edition: StoredEdition;
}

/** The subject of an edition's signature. It is specific, so a signature that lost a race is never reused. */
export function approvalSubject(
  slug: string,
  edition: Pick<StoredEdition, 'version' | 'effectiveOn' | 'approved' | 'isRetirement'>,
): string {
  const kind = edition.isRetirement ? 'policy-retirement' : 'policy';
  return `${kind}#${slug}#${edition.version}#${edition.effectiveOn}#${edition.approved.username}`;
}

/** Every edition that a policy has had, the oldest first. */
export async function readEditions(table: Table, practiceId: string, policy: StoredPolicy): Promise<StoredEdition[]> {
  const { pk, sk } = policyKey(practiceId, `edition#${policy.slug}#`);
  const archived = policy.editions.length > 0 ? await table.list<EditionItem>(pk, sk) : [];
  const all = [...archived.map(({ edition }) => edition), ...policy.editions];
  return [...new Map(all.map((each) => [each.version, each])).values()].sort((a, b) => a.version - b.version);
}

/** Editions that include `number` and its successor. The archive is read only if that edition has ended. */
export async function readEditionsWith(
  table: Table,
  practiceId: string,
  policy: StoredPolicy,
  number: number,
): Promise<StoredEdition[]> {
  return findEdition(policy.editions, number) ? policy.editions : readEditions(table, practiceId, policy);
}

/** When an edition was approved and took effect. */
export interface EditionDates extends Pick<StoredEdition, 'version' | 'effectiveOn' | 'isRetirement'> {
  approved: Pick<StoredEdition['approved'], 'at'>;
}

/** The dates of the editions that have ended, by slug. A few that the manual still holds can be among them. */
export async function readEndedDates(table: Table, manual: Manual): Promise<Map<string, EditionDates[]>> {
  const counts = manual.policies.flatMap(({ slug, endedCount }) => (endedCount ? { slug, endedCount } : []));
  if (counts.length === 0) return new Map();
  const { pk, sk } = policyKey(manual.practice, 'edition#');
  // Storing arrays instead of objects halves the cache's size.
  const rows = await readDerived(table, manual.practice, {
    pk: 'SUMMARIES#editions',
    version: derivedId(1, counts),
    compute: async () =>
      [...groupBy(await table.list<EditionItem>(pk, sk), ({ slug }) => slug)].map(([slug, items]) => ({
        slug,
        dates: items.map(
          ({ edition: each }) => [each.version, each.effectiveOn, each.approved.at, each.isRetirement ?? 0] as const,
        ),
      })),
  });
  return new Map(
    rows.map(({ slug, dates }) => [
      slug,
      dates.map(([version, effectiveOn, at, isRetirement]) => ({
        ...{ version, effectiveOn, approved: { at } },
        isRetirement: isRetirement || undefined,
      })),
    ]),
  );
}

/** One ended edition of each of some policies, by slug. */
export async function readEnded(
  table: Table,
  practiceId: string,
  wanted: { slug: string; version: number }[],
): Promise<Map<string, StoredEdition>> {
  const { pk, sk } = policyKey(practiceId, 'edition#');
  const sortKeys = wanted.map(({ slug, version }) => `${sk}${slug}#${version}`);
  return new Map((await table.getMany<EditionItem>(pk, sortKeys)).map(({ slug, edition }) => [slug, edition]));
}

function findEdition(editions: StoredEdition[], number: number): StoredEdition | undefined {
  return editions.find((each) => each.number === number && !each.isRetirement);
}

export function requireEdition(editions: StoredEdition[], number: number): StoredEdition {
  const edition = findEdition(editions, number);
  if (!edition) throw new ApiError(404, 'edition_not_found', 'This policy has no such edition.');
  return edition;
}

function replacedOn(edition: StoredEdition, editions: StoredEdition[]): string | null {
  const later = editions.filter(({ version }) => version > edition.version);
  return later.map(({ effectiveOn }) => effectiveOn).sort()[0] ?? null;
}

export function toEdition(edition: StoredEdition, editions: StoredEdition[]): Edition {
  return {
    ...edition,
    replacedOn: replacedOn(edition, editions),
    isRetirement: edition.isRetirement ?? false,
    isOwnFile: edition.file !== undefined,
  };
}

/** A policy's editions with one more. Those that can no longer be in force are archived first, and left out. */
export async function withEdition(
  table: Table,
  { practice, today }: { practice: string; today: string },
  { slug, title, editions, endedCount = 0 }: StoredPolicy,
  added: StoredEdition,
): Promise<Pick<StoredPolicy, 'editions' | 'endedCount'>> {
  const all = [...editions, added];
  const ended = editions.filter((each) => {
    const day = replacedOn(each, all);
    return day !== null && (day <= today || day <= each.effectiveOn);
  });
  const kept = all.filter((each) => !ended.includes(each));
  if (kept.filter(({ effectiveOn }) => effectiveOn > today).length > MOST_UPCOMING)
    throw new ApiError(
      409,
      'too_many_upcoming',
      `“${title}” has ${MOST_UPCOMING} editions waiting. Choose an earlier date.`,
    );
  for (const edition of ended)
    await table.getOrCreate<EditionItem>({
      ...policyKey(practice, `edition#${slug}#${edition.version}`),
      practice,
      slug,
      edition,
    });
  return { editions: kept, endedCount: endedCount + ended.length };
}
