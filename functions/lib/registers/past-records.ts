import type { Cutoff } from '../cutoff';
import { readArchive } from './archive';
import type { RecordItem } from './items';
import { readRecords, RecordSet } from './record-set';
import type { StoreRef } from './store';

/** For more changed records than this, one query of their list's whole history is quicker than one for each. */
const MOST_READ_SINGLY = 12;

export interface PastRecords {
  atCutoff: RecordSet;
  present: RecordSet;
  /** Versions without a stamp, which may or may not have been there. */
  beforeHistory: RecordItem[];
}

/**
 * A store's records as they stood at a cutoff. With `lists`, only those of these registers.
 *
 * A version without a stamp is older than the keeping of history. It is known to have been there only from the store's
 * first stamped write on, and today.
 */
export async function readPastRecords(
  ref: StoreRef,
  { isByThen, isToday }: Pick<Cutoff, 'isByThen' | 'isToday'>,
  lists?: string[],
): Promise<PastRecords> {
  const present = await readRecords(ref);
  const wasThere = ({ saved }: RecordItem): boolean => !saved || isByThen(saved.at);
  const items = present.all.filter(({ list }) => lists?.includes(list) ?? true);
  const changed = items.filter((item) => !wasThere(item) && item.previous);
  const prefixes = changed.map(({ sk, list }) => (changed.length > MOST_READ_SINGLY ? list : sk));
  const versionsOf = await readArchive(ref, prefixes);
  const versions = items.flatMap((item) => versionsOf(item).findLast(wasThere) ?? []);
  const hadHistory = isToday || present.all.some(({ historyFrom }) => historyFrom && isByThen(historyFrom));
  const known = versions.filter(({ saved }) => saved || hadHistory);
  const beforeHistory = hadHistory ? [] : versions.filter(({ saved }) => !saved);
  return { atCutoff: new RecordSet(ref.store, known), present, beforeHistory };
}
