import { dayIn } from '../site/calendar';
import { managerGroups, practiceGroup, practiceIdsOf } from './groups';
import { type RoleName, roles } from './roles';

/** The day on which someone leaves a practice's staff. From its first moment they have no role there. */
export interface Departure {
  practiceId: string;
  day: string;
  /** The practice's time zone. Empty for the firm's. */
  timeZone: string;
  /** Who they are on the roster. */
  personId: string;
}

interface Held {
  groups: readonly string[];
  memberships?: readonly { practiceId: string; role: RoleName }[];
  departures?: readonly Departure[];
}

export function hasDeparted({ day, timeZone }: Departure): boolean {
  return day <= dayIn(timeZone);
}

/** Someone as they will be once the schedule has removed them from the practices that they have left. */
export function withoutDeparted<Person extends Held>(person: Person): Person {
  const left = person.departures?.filter(hasDeparted).map(({ practiceId }) => practiceId) ?? [];
  if (left.length === 0) return person;
  const joined = practiceIdsOf(person.groups);
  const isElsewhere = joined.some((practiceId) => !left.includes(practiceId));
  const lost = isElsewhere ? left.map(practiceGroup) : joined.flatMap(managerGroups);
  return {
    ...person,
    groups: person.groups.filter((group) => !lost.includes(group)),
    memberships: person.memberships?.filter(
      ({ practiceId, role }) => roles[role].side === 'firm' || !left.includes(practiceId),
    ),
  };
}

export function dropDepartures<Person extends Held>(person: Person, isDropped: (each: Departure) => boolean): Person {
  if (!person.departures?.some(isDropped)) return person;
  const kept = person.departures.filter((each) => !isDropped(each));
  return { ...person, departures: kept.length > 0 ? kept : undefined };
}
