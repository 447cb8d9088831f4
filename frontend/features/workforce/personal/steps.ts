import type { Obligation } from '../../../../shared/workforce/obligations';
import type { Overview } from '../../../../shared/workforce/personal/schemas';
import type { View } from './link';

/** One line of the person's list. All their policies together are one step. */
export interface Step extends Pick<Obligation, 'kind' | 'slug' | 'state' | 'dueDate' | 'doneOn'> {
  to: View;
}

export function policiesOf({ obligations }: Overview): Obligation[] {
  return obligations.filter(({ kind }) => kind === 'policy');
}

function policyStep(policies: Obligation[]): Step[] {
  const owed = policies.filter(({ state }) => state !== 'done');
  const [soonest] = owed.sort((a, b) => ((a.dueDate ?? '') < (b.dueDate ?? '') ? -1 : 1));
  const shown = soonest ?? policies[0];
  return shown ? [{ ...shown, doneOn: null, to: { view: 'policies' } }] : [];
}

/** The person's steps, in the order in which a newcomer takes them. */
export function stepsOf(overview: Overview): Step[] {
  const others = overview.obligations.flatMap((each): Step[] => {
    if (each.kind === 'policy') return [];
    return [{ ...each, to: each.kind === 'lesson' ? { view: 'lesson', slug: each.slug } : { view: 'agreement' } }];
  });
  return [...others, ...policyStep(policiesOf(overview))];
}

/** A lesson that was begun comes before the rest. */
export function nextStep(overview: Overview): Step | undefined {
  const owed = stepsOf(overview).filter(({ state }) => state !== 'done');
  return owed.find(({ kind, slug }) => kind === 'lesson' && overview.startedLessons.includes(slug)) ?? owed[0];
}
