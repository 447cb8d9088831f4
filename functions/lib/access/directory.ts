import pMap from 'p-map';
import type { Departure } from '../../../shared/access/departures';
import { practiceGroup, practiceIdsOf } from '../../../shared/access/groups';
import type { Membership, Practices } from '../../../shared/access/permissions';
import type { Group } from '../../../shared/users/public';
import type { Item, Key, Table } from '../store/table';

/** Cognito's clock and ours may differ by this much. */
const CLOCK_ALLOWANCE_MS = 5000;

export interface Revocation {
  id: string;
  groupName: string;
  /** When Cognito confirmed the removal. Until then the revocation applies to every token. */
  confirmedAt?: number;
}

/** A group that a change of role added. It applies to the tokens that were issued before, and so lack it. */
export interface Grant {
  groupName: string;
  at: number;
}

/** Our copy of a Cognito user, and the roles that Cognito's groups do not give. */
export interface UserRecord extends Item {
  sub: string;
  username: string;
  email: string;
  emailVerified: boolean;
  name: string;
  company: string;
  enabled: boolean;
  status: string;
  createdAt: string;
  modifiedAt: string;
  groups: string[];
  revocations: Revocation[];
  grants?: Grant[];
  memberships?: Membership[];
  isConsultant?: boolean;
  /** Leaving dates from practices' rosters, one at most for each. */
  departures?: Departure[];
  /** When they were last removed from a practice, or as a consultant. It tells them apart from a new sign-up. */
  removedAt?: string;
  /** The account was made ahead of its invitation, and gets no mail until that is sent. */
  isMailHeld?: true;
  totpEnrolled?: boolean;
  /** Set before Cognito is told to disable the user. It applies to tokens in the same way as a revocation. */
  disabling?: Pick<Revocation, 'confirmedAt'>;
  /** A token from a sign-in up to this time is refused, however often it has been refreshed. */
  sessionsEndedAt?: number;
  /** The id of the request that last mailed an invitation, so that a retry does not mail another. */
  invitationId?: string;
  /** Set while an invitation is being mailed. */
  invitationClaim?: { id: string; requestId: string; at: number };
}

export interface GroupRecord extends Item, Group {
  /** A practice's name from its profile. It takes the place of the group's description. */
  name?: string;
  /** The practice's own people chose `name`, so it could be another practice's. */
  isSelfNamed?: boolean;
  /** A copy of the profile's time zone, so that a list can tell what is overdue. By default, the firm's. */
  timeZone?: string;
  /** False until the group exists in Cognito and, for a practice, its bucket is hardened. */
  ready: boolean;
  claimedAt: number;
  /** When the portal got the group. Release 0.1.0 did not store it, which tells its practices from later ones. */
  addedAt?: string;
  requestId?: string;
  bucket?: string;
  /** A hash of the settings last applied to the bucket. */
  bucketSettings?: string;
  /** An archived practice keeps its records, and nothing in them can be changed. */
  archivedAt?: string;
  /** The practice's business associate agreement with the firm. */
  baa?: { signedOn: string; endsOn: string | null };
  /** Set once a practice's erasure begins. The record stays, with `ready` false, so that the name is not reused. */
  erasure?: { startedAt: string; finishedAt?: string };
}

/** The status of an account that still has its temporary password. */
export const INVITED = 'FORCE_CHANGE_PASSWORD';

export const USERS = 'USERS';
export const GROUPS = 'GROUPS';

export function userKey(sub: string): Key {
  return { pk: USERS, sk: sub };
}

/** Keyed in lower case, so that two names that differ only by case cannot both be created. */
export function groupKey(groupName: string): Key {
  return { pk: GROUPS, sk: groupName.toLowerCase() };
}

export async function findGroup(table: Table, groupName: string): Promise<GroupRecord | undefined> {
  const record = await table.get<GroupRecord>(groupKey(groupName));
  return record?.ready && record.groupName === groupName ? record : undefined;
}

export function findPractice(table: Table, practiceId: string): Promise<GroupRecord | undefined> {
  return findGroup(table, practiceGroup(practiceId));
}

/** A practice's name, which is empty if it was never given one. */
export function practiceName({ name, description }: Pick<GroupRecord, 'name' | 'description'>): string {
  return name ?? description;
}

/** A revocation does not apply to tokens issued after Cognito confirmed it, so a later grant in the console works. */
export function revocationApplies({ confirmedAt }: Pick<Revocation, 'confirmedAt'>, issuedAtMs: number): boolean {
  return confirmedAt === undefined || issuedAtMs <= confirmedAt + CLOCK_ALLOWANCE_MS;
}

/** Returns the record with all sign-ins up to `at` ended. */
export function withSessionsEnded(record: UserRecord, at: number): UserRecord {
  return at > (record.sessionsEndedAt ?? 0) ? { ...record, sessionsEndedAt: at } : record;
}

/** A token's groups, with what a change of role has added since, and without what was revoked. */
export function effectiveGroups(tokenGroups: string[], issuedAtMs: number, record: UserRecord | undefined): string[] {
  const { grants = [], revocations = [], groups = [] } = record ?? {};
  const granted = grants
    .filter(({ groupName, at }) => issuedAtMs <= at && groups.includes(groupName))
    .map(({ groupName }) => groupName);
  const applying = revocations.filter((revocation) => revocationApplies(revocation, issuedAtMs));
  return [...new Set([...tokenGroups, ...granted])].filter(
    (group) => !applying.some(({ groupName }) => groupName === group),
  );
}

/** The practices that are set up, by id. */
export async function findPractices(table: Table, practices: Practices): Promise<Map<string, GroupRecord>> {
  const groups =
    practices === 'all'
      ? await table.list<GroupRecord>(GROUPS)
      : await pMap(practices, (id) => findPractice(table, id), { concurrency: 32 });
  return new Map(
    groups.flatMap((group) => (group?.ready ? practiceIdsOf([group.groupName]).map((id) => [id, group] as const) : [])),
  );
}
