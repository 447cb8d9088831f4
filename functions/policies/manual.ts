import type { Stamp } from '../../shared/access/stamp';
import type { Attachment } from '../../shared/documents/public';
import type { FactName } from '../../shared/policies/facts';
import type { Template } from '../../shared/policies/library';
import type { DRAFT_REASONS, Policy } from '../../shared/policies/schemas';
import { addMonths, dayIn } from '../../shared/site/calendar';
import { ApiError } from '../lib/errors';
import { derivedId } from '../lib/ids';
import { trackFactWrites } from '../lib/store/fact-writes';
import { trackWrites } from '../lib/store/summaries';
import type { Item, Key, Table } from '../lib/store/table';

// A manual is one item, which names its texts by their hashes. So one conditional write approves any number of
// policies, and an approval and an edit cannot both succeed.

export const POLICY_SUMMARIES = 'SUMMARIES#policies';

export interface Wording {
  textId: string;
  /** The library's text that this one was written from. What differs is the practice's own edit. */
  baseId: string;
  file?: Attachment;
}

export interface StoredEdition extends Wording {
  number: number;
  /** The policy's version that was approved. It orders the editions. */
  version: number;
  effectiveOn: string;
  approved: Stamp;
  isMaterial: boolean;
  /** The number of the last edition up to this one that staff had to read, and when that took effect. */
  lastMaterial: number;
  lastMaterialOn: string;
  isRetirement?: true;
}

export interface Draft {
  reason: keyof typeof DRAFT_REASONS;
  edited?: Stamp;
  missingFacts: FactName[];
  /** The library's newer text, while it conflicts with the practice's edits. */
  proposedId?: string;
}

export interface StoredPolicy extends Pick<Template, 'slug' | 'title' | 'part' | 'audience' | 'language'> {
  version: number;
  present: Wording;
  /** Set while the present text awaits approval. */
  draft?: Draft;
  /** Hashes of the template and of its rendering, as last taken into account. */
  source: { templateId: string; renderingId: string };
  /** The one in force and any that will be, the oldest first. Earlier ones are items of their own. */
  editions: StoredEdition[];
  /** How many editions have ended, and so are stored as items of their own. */
  endedCount?: number;
  reviewed?: Stamp;
  /** The hash of the last request that changed the text, so that its repeat is recognized. */
  lastChangeId?: string;
  noLongerApplies?: true;
}

export interface Manual extends Item {
  practice: string;
  timeZone: string;
  reviewMonths: number;
  policies: StoredPolicy[];
  /** The highest version of any draft that was dropped. A new one starts above it, so no version names two texts. */
  droppedVersion?: number;
}

export function policyKey(practiceId: string, sk: string): Key {
  return { pk: `POLICIES#${practiceId}`, sk };
}

export function readManual(table: Table, practiceId: string): Promise<Manual | undefined> {
  return table.get<Manual>(policyKey(practiceId, 'manual'));
}

/** Writes the manual as a fact, since the dashboard's and an open assessment's figures depend on it. */
export function modifyManual(
  table: Table,
  practice: string,
  change: (manual: Manual | undefined) => Promise<Manual>,
): Promise<Manual> {
  const summary = { pk: POLICY_SUMMARIES, sk: practice, practice };
  const tracked = trackWrites(trackFactWrites(table, practice), summary, { dependsOn: () => true });
  return tracked.modify<Manual>(policyKey(practice, 'manual'), change);
}

export function policyId(practiceId: string, slug: string): string {
  return derivedId('policy', practiceId, slug);
}

export function policyNotFound(): ApiError {
  return new ApiError(404, 'policy_not_found', 'This practice’s manual has no such policy.');
}

export function requirePolicy(manual: Manual | undefined, id: string): StoredPolicy {
  const policy = manual?.policies.find(({ slug }) => slug === id || policyId(manual.practice, slug) === id);
  if (!policy) throw policyNotFound();
  return policy;
}

export async function requireManual(table: Table, practiceId: string): Promise<Manual> {
  const manual = await readManual(table, practiceId);
  if (!manual) throw policyNotFound();
  return manual;
}

export function todayOf({ timeZone }: Manual): string {
  return dayIn(timeZone);
}

export function statusOf({ draft, editions }: StoredPolicy): Policy['status'] {
  if (draft) return 'draft';
  return editions.at(-1)?.isRetirement ? 'retired' : 'approved';
}

/** Of editions in order, the one in force on a day. */
export function editionOn<Edition extends Pick<StoredEdition, 'effectiveOn' | 'isRetirement'>>(
  editions: Edition[],
  day: string,
): Edition | undefined {
  const edition = editions.findLast(({ effectiveOn }) => effectiveOn <= day);
  return edition?.isRetirement ? undefined : edition;
}

/** An approval counts as a review, and so does the owner's word that nothing needs to change. */
export function reviewDueOf({ timeZone, reviewMonths }: Manual, { editions, reviewed }: StoredPolicy): string | null {
  const latest = editions.at(-1);
  if (!latest || latest.isRetirement) return null;
  return addMonths(dayIn(timeZone, new Date((reviewed ?? latest.approved).at)), reviewMonths);
}
