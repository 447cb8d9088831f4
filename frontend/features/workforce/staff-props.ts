import type { Person } from '../../../shared/workforce/roster';

export interface StaffProps {
  practiceId: string;
  practiceName: string;
  /** Undefined until the profile has loaded, and empty if it names none. */
  timeZone: string | undefined;
  /** yyyy-MM-dd, at the practice. */
  today: string;
  /** The practice is archived, or the user may not change its staff. */
  isReadOnly: boolean;
}

export interface PersonProps extends StaffProps {
  person: Person;
}
