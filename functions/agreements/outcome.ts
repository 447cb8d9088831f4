import type { Stamp } from '../../shared/access/stamp';
import type { Agreement } from '../../shared/agreements/schemas';
import type { BaaFacts } from '../../shared/agreements/state';
import { compareText } from '../../shared/text/format';
import { type Ledger, requireAgreement, requireRoom, type StoredAgreement, UNAPPLIED } from './ledger';

// What a vendor's `baaSigned` and `baaEnds` become when an agreement is entered or struck.

/** Of two that were signed on one day, the one entered later comes first. */
export function latestFirst(agreements: StoredAgreement[]): StoredAgreement[] {
  return agreements.toReversed().sort((a, b) => compareText(b.signedOn, a.signedOn));
}

export function latestAgreement({ agreements }: Ledger): StoredAgreement | undefined {
  return latestFirst(agreements).find(({ struck }) => !struck);
}

/** The list has an empty day where an agreement has no end. */
function factsOf({ endsOn }: Agreement): BaaFacts {
  return { baaSigned: 'yes', baaEnds: endsOn ?? '' };
}

function areSame(a: BaaFacts, b: BaaFacts): boolean {
  return a.baaSigned === b.baaSigned && a.baaEnds === b.baaEnds;
}

export function agreesWith(facts: BaaFacts, agreement: Agreement): boolean {
  return areSame(facts, factsOf(agreement));
}

/** What the vendors' list says, or will say once it has followed the ledger. An edit by hand since then stands. */
export function presentFacts({ outcome }: Ledger, listed: BaaFacts): BaaFacts {
  const { baaSigned, baaEnds } = outcome && areSame(listed, outcome.from) ? outcome.to : listed;
  return { baaSigned, baaEnds };
}

/** Whether the stored agreement covers the vendor's facts. It does not if someone has put off the end by hand. */
export function hasCopy(ledger: Ledger, { baaSigned, baaEnds }: BaaFacts): boolean {
  const latest = latestAgreement(ledger);
  if (!latest || baaSigned !== 'yes') return false;
  return latest.endsOn === null || (baaEnds !== '' && baaEnds <= latest.endsOn);
}

function withOutcome(ledger: Ledger, from: BaaFacts, to: BaaFacts, by: Stamp): Ledger {
  return { ...ledger, outcome: { from, to, by }, gsi1pk: UNAPPLIED, gsi1sk: by.at };
}

export function withAgreement(ledger: Ledger, listed: BaaFacts, agreement: Agreement): Ledger {
  requireRoom(ledger);
  const facts = presentFacts(ledger, listed);
  const displaced = { facts, agreementId: latestAgreement(ledger)?.id };
  const next = { ...ledger, agreements: [...ledger.agreements, { ...agreement, displaced }] };
  if (latestAgreement(next)?.id !== agreement.id) return next;
  return withOutcome(next, facts, factsOf(agreement), agreement.entered);
}

/** Striking the latest agreement brings back what stood before it, unless the list has been edited by hand since. */
export function withStruck(
  ledger: Ledger,
  listed: BaaFacts,
  agreementId: string,
  struck: NonNullable<Agreement['struck']>,
): Ledger {
  const mistaken = requireAgreement(ledger, agreementId);
  if (mistaken.struck) return ledger;
  const next = {
    ...ledger,
    agreements: ledger.agreements.map((each) => (each === mistaken ? { ...each, struck } : each)),
    offer: ledger.offer?.id === agreementId ? undefined : ledger.offer,
  };
  if (latestAgreement(ledger) !== mistaken || !agreesWith(listed, mistaken)) return next;
  return withOutcome(next, factsOf(mistaken), factsWithout(next, mistaken), struck.by);
}

function factsWithout(ledger: Ledger, { displaced }: StoredAgreement): BaaFacts {
  const latest = latestAgreement(ledger);
  if (latest?.id === displaced.agreementId) return displaced.facts;
  if (latest) return factsOf(latest);
  // Every agreement is struck, so go back to the facts that were last entered by hand.
  return (ledger.agreements.findLast((each) => !each.displaced.agreementId)?.displaced ?? displaced).facts;
}
