import type { Breach } from '../../../shared/incidents/breach/schemas';
import { type Copy, latestCopy } from '../../../shared/incidents/papers/schemas';
import { serves } from './compose';

/** The copies that were the latest when a recorded notice went out. One that was finished afterwards is never among them. */
export function copiesAtSending({ notices, deadlines }: Breach, copies: Copy[]): Copy[] {
  return copies.filter((copy) =>
    notices.some(({ id, sentOn, by }) => {
      const earlier = copies.filter((each) => each.datedOn <= sentOn && each.by.at <= by.at);
      const duties = deadlines.filter(({ noticeIds }) => noticeIds.includes(id));
      // Florida's notice is offered along with its letters, but only the attorney general's duty sends it.
      const met = duties.filter(({ duty }) => copy.kind !== 'florida' || duty === 'fl-attorney-general');
      return latestCopy(earlier, copy) === copy && met.some((duty) => serves(copy.kind, duty));
    }),
  );
}
