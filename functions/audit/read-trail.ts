import { practiceIdOf } from '../../shared/access/groups';
import { includesPractice, type Practices } from '../../shared/access/permissions';
import type { AuditRecord, Person, TrailPage, TrailQuery } from '../../shared/audit/routes';
import { type AuditItem, practicesOf } from '../lib/audit/records';
import { ApiError } from '../lib/errors';
import type { Platform } from '../lib/platform';
import { findPeople, type FoundPerson } from './people';
import { findRecord, searchTrail } from './search-trail';

export const EXPORT_PAGE_SIZE = 2000;

/** Cognito's ids have this form, and none that the portal makes does. */
const USER_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** An action on an account has the user's id as its first target. Giving work names the person after the work. */
function targetUserId({ action, targets }: AuditItem): string | undefined {
  return /^(users|operator)\./.test(action) ? targets?.[0] : targets?.find((target) => USER_ID.test(target));
}

/** A record as a reader of `practices` may see it: without other practices, and without the names of outsiders. */
function toRecord(item: AuditItem, people: Map<string, FoundPerson>, practices: Practices): AuditRecord {
  const { id, at, actor, action, targets = [], outcome, code, sourceAddress } = item;
  const isVisible = (practiceId: string): boolean => includesPractice(practices, practiceId);
  const named = practicesOf(item);
  function isShown(target: string): boolean {
    const practiceId = named.includes(target) ? target : practiceIdOf(target);
    return practiceId === undefined || isVisible(practiceId);
  }
  function nameOf(userId = ''): Person | undefined {
    const person = people.get(userId);
    // An outsider is named only if the action went ahead, since they then had access at the time.
    if (person?.isOutsider && (outcome === 'refused' || outcome === 'failed'))
      return { id: userId, name: 'An account without permission', username: '' };
    return person && { id: userId, name: person.name, username: person.username };
  }
  return {
    id,
    at,
    actor: nameOf(actor) ?? { id: actor, name: 'Unlisted account', username: '' },
    action,
    practices: named.filter(isVisible),
    targets: targets.filter(isShown),
    targetPerson: nameOf(targetUserId(item)),
    outcome,
    code,
    sourceAddress,
  };
}

async function toRecords({ table }: Platform, practices: Practices, items: AuditItem[]): Promise<AuditRecord[]> {
  const userIds = items.flatMap((item) => [item.actor, targetUserId(item) ?? item.actor]);
  const people = await findPeople(table, userIds, practices);
  return items.map((item) => toRecord(item, people, practices));
}

/** One page of the trail of `practices`. Records that concern no practice are only in that of `all`. */
export async function readTrail(
  platform: Platform,
  practices: Practices,
  query: TrailQuery,
  pageSize: number,
): Promise<TrailPage> {
  const { items, next } = await searchTrail(platform, query.practice ? [query.practice] : practices, query, pageSize);
  return { records: await toRecords(platform, practices, items), next };
}

export async function requireRecord(
  platform: Platform,
  practices: Practices,
  wanted: Pick<AuditRecord, 'id' | 'at'>,
): Promise<AuditRecord> {
  const item = await findRecord(platform, practices, wanted);
  const [record] = item ? await toRecords(platform, practices, [item]) : [];
  if (!record) throw new ApiError(404, 'record_not_found', 'The audit trail has no such record.');
  return record;
}

/** One practice's whole trail for handing over, newest first, a page at a time. */
export async function* practiceTrail(
  platform: Platform,
  practiceId: string,
  days: Pick<TrailQuery, 'from' | 'to'> = {},
): AsyncGenerator<AuditRecord[]> {
  if (!practiceId) throw new RangeError('A practice is required.');
  let cursor: string | undefined;
  do {
    const { records, next } = await readTrail(platform, [practiceId], { ...days, cursor }, EXPORT_PAGE_SIZE);
    if (records.length > 0) yield records;
    cursor = next;
  } while (cursor);
}
