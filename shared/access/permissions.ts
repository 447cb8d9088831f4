import { dayIn } from '../site/calendar';
import { type Departure, withoutDeparted } from './departures';
import { practiceGroup, practiceIdsOf } from './groups';
import { allPermissions, type Permission, type Role, type RoleName, roles } from './roles';

/** A role at one practice. Cognito allows a user 100 groups, so these are kept in the table. */
export interface Membership {
  practiceId: string;
  role: RoleName;
  /** The last day, at the practice. */
  until?: string;
  /** With `until`, a copy of the practice's time zone, so that a request need not read it. Absent for the firm's. */
  timeZone?: string;
}

/** A caller, or anyone else whose roles are known. */
export interface Principal {
  groups: readonly string[];
  memberships?: readonly Membership[];
  /** A consultant stays one while no practice is assigned to them. */
  isConsultant?: boolean;
  departures?: readonly Departure[];
}

export type Practices = 'all' | string[];

/** `all` asks for a permission in full. `own` is also met by holding it for one's own work. */
export type Extent = 'all' | 'own';

type HeldRole = Omit<Role, 'practices'> & { name: RoleName; practices: Practices };

export function hasEnded({ until, timeZone }: Pick<Membership, 'until' | 'timeZone'>): boolean {
  return until !== undefined && until < dayIn(timeZone);
}

/** The practices at which someone has a role, or undefined if they do not have it. */
function practicesOf(name: RoleName, { groups, memberships = [], isConsultant }: Principal): Practices | undefined {
  const { group, practices }: Role = roles[name];
  if (group && !groups.includes(group)) return undefined;
  if (practices !== 'memberships') return practices === 'all' ? 'all' : practiceIdsOf(groups);
  const ids = memberships
    .filter((membership) => membership.role === name && !hasEnded(membership))
    .map(({ practiceId }) => practiceId)
    .filter((practiceId) => !group || groups.includes(practiceGroup(practiceId)));
  return (name === 'consultant' ? isConsultant : ids.length > 0) ? ids : undefined;
}

function rolesOf(principal: Principal): HeldRole[] {
  const present = withoutDeparted(principal);
  return (Object.keys(roles) as RoleName[]).flatMap((name) => {
    const practices = practicesOf(name, present);
    return practices ? { ...roles[name], name, practices } : [];
  });
}

function rolesWith(held: HeldRole[], permission: Permission, extent: Extent): HeldRole[] {
  if (held.some(({ denied }) => denied?.includes(permission))) return [];
  return held.filter(
    ({ permissions, ownPermissions }) =>
      permissions.includes(permission) || (extent === 'own' && ownPermissions?.includes(permission)),
  );
}

/** The practices at which someone holds a permission. */
export function visiblePractices(principal: Principal, permission: Permission, extent: Extent = 'all'): Practices {
  const granted = rolesWith(rolesOf(principal), permission, extent).map(({ practices }) => practices);
  return granted.includes('all') ? 'all' : [...new Set(granted.flat())];
}

export function includesPractice(practices: Practices, practiceId: string): boolean {
  return practices === 'all' || practices.includes(practiceId);
}

/** Whether someone holds a permission at the given practice or, without one, anywhere. */
export function can(
  principal: Principal,
  permission: Permission,
  practiceId?: string,
  extent: Extent = 'all',
): boolean {
  return rolesWith(rolesOf(principal), permission, extent).some(
    ({ practices }) => practiceId === undefined || practices === 'all' || practices.includes(practiceId),
  );
}

/** Whether a role grants a permission in full. To ask about a person, use `can`. */
export function roleCan(name: RoleName, permission: Permission): boolean {
  const { permissions }: Role = roles[name];
  return permissions.includes(permission);
}

/** What someone may do anywhere, if only for their own work. */
export function permissionsOf(principal: Principal): Permission[] {
  const held = rolesOf(principal);
  return allPermissions.filter((permission) => rolesWith(held, permission, 'own').length > 0);
}

/** Those of `people` who hold a permission at the given practice, or without one, at every practice. */
export function holdersOf<Person extends Principal>(
  people: Person[],
  permission: Permission,
  practiceId?: string,
): Person[] {
  return people.filter((person) =>
    practiceId ? can(person, permission, practiceId) : visiblePractices(person, permission) === 'all',
  );
}

/** Someone's highest role at each practice that their roles name. An admin's names none. */
export function membershipsOf(principal: Principal): Membership[] {
  const highest = new Map<string, RoleName>();
  for (const { name, practices } of rolesOf(principal).reverse())
    for (const practiceId of practices === 'all' ? [] : practices) highest.set(practiceId, name);
  return [...highest].map(
    ([practiceId, role]) =>
      principal.memberships?.find((each) => each.practiceId === practiceId && each.role === role) ?? {
        practiceId,
        role,
      },
  );
}

/** The practices that someone belongs to, as against those that they look after for the firm. */
export function ownPracticeIds(principal: Principal): string[] {
  const held = rolesOf(principal).filter(({ side }) => side === 'practice');
  return [
    ...new Set([...practiceIdsOf(withoutDeparted(principal).groups), ...held.flatMap(({ practices }) => practices)]),
  ];
}

export function worksForFirm(principal: Principal): boolean {
  return rolesOf(principal).some(({ side }) => side === 'firm');
}

/** Whether someone has a role and, unless it is the firm's, a practice to use it at. */
export function hasPortalAccess(principal: Principal): boolean {
  return rolesOf(principal).some(({ side, practices }) => side === 'firm' || practices.length > 0);
}

/** Whether someone has been given nothing yet. A membership that has ended still counts as something. */
export function isPending({ groups, memberships = [], isConsultant }: Principal): boolean {
  return groups.length === 0 && memberships.length === 0 && !isConsultant;
}

/** The Cognito attributes that show a user their role and status. Only the server writes them. */
export function statusAttributes(
  principal: Principal,
  enabled: boolean,
): { 'custom:user_role': string; 'custom:account_status': string } {
  const [highest] = rolesOf(principal);
  const status = isPending(principal) ? 'pending' : 'active';
  return {
    'custom:user_role': highest?.group ?? highest?.name ?? 'none',
    'custom:account_status': enabled ? status : 'disabled',
  };
}
