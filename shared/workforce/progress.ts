import { formatCalendarDay } from '../site/calendar';
import type { Obligation } from './obligations';

/** How one person stands with several obligations together. */
export interface Progress {
  /** The worst of the obligations' states. */
  state: Obligation['state'];
  owed: Obligation[];
  /** The earliest due date of the open obligations. */
  dueDate: string | null;
}

export const PERSON_STATES: Record<Obligation['state'], string> = {
  overdue: 'Behind',
  due: 'Still to do',
  done: 'Up to date',
};

export function progressOf(obligations: Obligation[]): Progress {
  const owed = obligations.filter(({ state }) => state !== 'done');
  const [dueDate = null] = owed.flatMap((each) => each.dueDate ?? []).sort();
  if (owed.length === 0) return { state: 'done', owed, dueDate };
  return { state: owed.some(({ state }) => state === 'overdue') ? 'overdue' : 'due', owed, dueDate };
}

export function isBehind({ obligations }: { obligations: Obligation[] }): boolean {
  return progressOf(obligations).state === 'overdue';
}

function doneText({ kind, outside }: Obligation, doneOn: string): string {
  const day = formatCalendarDay(doneOn);
  if (!outside) return `${kind === 'lesson' ? 'Passed' : 'Signed'} ${day}`;
  const proof = outside.hasProof ? '' : ', no proof';
  return `Other training on ${day} (entered ${formatCalendarDay(outside.enteredOn)}${proof})`;
}

/** An obligation's state in sentences, for screens and spreadsheets alike. */
export function stateText(obligation: Obligation): string {
  const { state, dueDate, doneOn } = obligation;
  const [due, done] = [dueDate && formatCalendarDay(dueDate), doneOn && doneText(obligation, doneOn)];
  const sentences = {
    done: [done, due && `Due again ${due}`],
    due: [`Due ${done ? 'again ' : ''}${due}`, done],
    overdue: [`Overdue: was due ${due}`, done],
  };
  return sentences[state].filter(Boolean).join('. ');
}
