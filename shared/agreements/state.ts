import { BAA_WARNING_DAYS, type Scope } from '../scope/public';
import { addDays, formatCalendarDay } from '../site/calendar';

/** What the vendors' list says of a vendor's agreement. Every screen and figure goes by it. */
export type BaaFacts = Pick<Scope['vendors'][number], 'baaSigned' | 'baaEnds'>;

/** The states and their labels, the most pressing first. */
export const AGREEMENT_STATES = {
  ended: 'Ended',
  missing: 'No agreement',
  unchecked: 'Not checked',
  ending: 'Ends soon',
  current: 'Signed',
} as const;
export type AgreementState = keyof typeof AGREEMENT_STATES;

/** An agreement still holds on its last day. */
export function stateOn({ baaSigned, baaEnds }: BaaFacts, day: string): AgreementState {
  if (baaSigned !== 'yes') return baaSigned === 'no' ? 'missing' : 'unchecked';
  if (!baaEnds || baaEnds > addDays(day, BAA_WARNING_DAYS)) return 'current';
  return baaEnds < day ? 'ended' : 'ending';
}

export function isInForce(state: AgreementState): boolean {
  return state === 'current' || state === 'ending';
}

export function endText(endsOn: string | null, today: string): string {
  if (!endsOn) return 'No end date';
  return `${endsOn < today ? 'Ended' : 'Ends'} ${formatCalendarDay(endsOn)}`;
}
