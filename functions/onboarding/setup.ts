import type { PracticeRole } from '../../shared/access/roles';
import type { Stamp } from '../../shared/access/stamp';
import { keysOf } from '../../shared/api/keys-of';
import { type Fact, FACT_LABELS } from '../../shared/onboarding/columns';
import { type ProfileChanges, profileChanges } from '../../shared/practices/public';

/** A practice's facts as text, so that all compare alike. A fact that is not known is absent. */
export type Facts = Partial<Record<Fact, string>>;

export interface Person {
  /** The address, in lower case. */
  email: string;
  name: string;
  role: PracticeRole;
  /** A contributor's last day. */
  until?: string;
}

/** What the form, an enquiry or a spreadsheet says about one practice. */
export interface Setup {
  facts: Facts;
  people: Person[];
  /** Each consultant's `sub`. */
  consultants: string[];
}

/** The admin who asked. A job goes on in their name. */
export interface Actor {
  sub: string;
  stamp: Stamp;
}

const PROFILE_FACTS = keysOf(profileChanges.shape).filter((field) => field !== 'displayName');

export function knownFacts(facts: Facts): Fact[] {
  return keysOf(FACT_LABELS).filter((fact) => facts[fact]);
}

export function factsOfProfile(profile: ProfileChanges): Facts {
  const entries = PROFILE_FACTS.map((field) => [field, String(profile[field] ?? '')] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== '' && value !== 'unknown'));
}

export function profileOfFacts(facts: Facts): ProfileChanges {
  return profileChanges.parse({ ...facts, ...(facts.states && { states: facts.states.split(',') }) });
}

export function baaProblem({ baaSigned, baaEnds }: Facts): string | undefined {
  if (!baaEnds) return undefined;
  if (!baaSigned) return 'The BAA has an end, but no date of signing.';
  return baaEnds < baaSigned ? 'A BAA cannot end before it was signed.' : undefined;
}
