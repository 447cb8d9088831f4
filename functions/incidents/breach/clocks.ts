import type { BreachCase } from '../../../shared/incidents/breach/schemas';
import { addDays } from '../../../shared/site/calendar';
import { breachRules } from './rules';

export function earliest(first: string, ...others: (string | null | undefined)[]): string {
  return others.reduce<string>((soonest, day) => (day && day < soonest ? day : soonest), first);
}

/** The first day of each law's clock. An agent's knowledge counts as the practice's: 164.404(a)(2). */
export function clocksOf({ discoveredOn, determinedOn, associate }: BreachCase): { federal: string; florida: string } {
  const agentKnewOn = associate?.isAgent ? associate.discoveredOn : undefined;
  const federal = earliest(discoveredOn, determinedOn, associate?.toldOn, agentKnewOn);
  return { federal, florida: determinedOn ? earliest(determinedOn, associate?.toldOn, agentKnewOn) : federal };
}

export interface Timing {
  dueOn: string | null;
  heldUntil?: string;
}

/** A delay holds a notice back until it ends. It adds no days beyond that, and does not excuse one already late. */
export function withDelay(dueOn: string | null, delay: BreachCase['delay']): Timing {
  if (!delay || !dueOn || delay.askedOn > dueOn) return { dueOn };
  const limit = delay.form === 'oral' ? addDays(delay.askedOn, breachRules.oralDelayDays) : undefined;
  const heldUntil = earliest(delay.until, limit);
  return { dueOn: heldUntil > dueOn ? heldUntil : dueOn, heldUntil };
}
