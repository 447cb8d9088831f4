import type { FirmVendor, Listing } from '../../../shared/agreements/vendor-routes';
import { compareNames } from '../../../shared/text/file-names';
import { groupBy } from '../../lib/lists';

/** A decision moves only the listings that it names, so nobody changes the match of a practice that they cannot see. */
export type Decision =
  | { kind: 'confirm'; listingIds: string[]; groupId: string; overridesRefusal: boolean }
  | { kind: 'separate'; listingIds: string[] }
  | { kind: 'refuse'; listingIds: string[]; otherIds: string[] };

export interface Matches {
  /** Each listing's group of matches. A listing that is absent is matched to no other. */
  groupIds: Map<string, string>;
  refusals: [string[], string[]][];
}

export function replay(decisions: Decision[]): Matches {
  const groupIds = new Map<string, string>();
  let refusals: Matches['refusals'] = [];
  for (const decision of decisions) {
    const { listingIds } = decision;
    if (decision.kind === 'refuse') refusals.push([listingIds, decision.otherIds]);
    if (decision.kind === 'separate') for (const id of listingIds) groupIds.delete(id);
    if (decision.kind !== 'confirm') continue;
    for (const id of listingIds) groupIds.set(id, decision.groupId);
    if (decision.overridesRefusal) refusals = withoutPairsAmong(refusals, new Set(listingIds));
  }
  return { groupIds, refusals };
}

export function partsAny(sides: [string[], string[]], ids: Set<string>): boolean {
  return sides.every((side) => side.some((id) => ids.has(id)));
}

function withoutPairsAmong(refusals: Matches['refusals'], ids: Set<string>): Matches['refusals'] {
  const outside = (side: string[]): string[] => side.filter((id) => !ids.has(id));
  return refusals.flatMap(([these, others]): Matches['refusals'] =>
    partsAny([these, others], ids)
      ? [
          [these, outside(others)],
          [outside(these), others],
        ]
      : [[these, others]],
  );
}

export function commonest(values: string[]): string | undefined {
  const counted = [...groupBy(values, (value) => value)];
  return counted.sort(([a, as], [b, bs]) => bs.length - as.length || compareNames(a, b))[0]?.[0];
}

/** Joins confirmed listings, the most widely used vendor first. Ids and names come only from the listings that are given. */
export function joinListings(listings: Listing[], { groupIds }: Matches): FirmVendor[] {
  const groups = groupBy(listings, ({ id }) => groupIds.get(id) ?? id);
  return [...groups.values()]
    .map((group) => ({
      id: group.map(({ id }) => id).sort()[0] ?? '',
      name: commonest(group.map(({ name }) => name)) ?? '',
      listings: group.sort((a, b) => compareNames(a.practiceName, b.practiceName)),
    }))
    .sort((a, b) => b.listings.length - a.listings.length || compareNames(a.name, b.name));
}
