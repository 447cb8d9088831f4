import { MINUTE_MS } from '../../shared/api/limits';
import { compareText } from '../../shared/text/format';
import type { Notice, NoticeItem, NoticeKind, NoticeKinds } from '../lib/store/notices';

/** An unfinished upload delays a delivery mail by at most this long. */
const UPLOAD_WAIT_MS = 30 * MINUTE_MS;

/** Notices that make one message, oldest first. */
export interface Batch {
  topic: string;
  kind: NoticeKind;
  notices: NoticeItem[];
  /** Notices of the kind's `delayedBy`. They are not mailed themselves. */
  uploadsBegun: NoticeItem[];
}

function topicOf({ kind, practice, sub, assessmentId }: Notice): string {
  return [kind, practice, sub, assessmentId].filter(Boolean).join('#');
}

function isComplete({ kind, notices, uploadsBegun }: Batch, now: number): boolean {
  const age = ({ at }: NoticeItem): number => now - Date.parse(at);
  const arrived = new Set(notices.map(({ eventId }) => eventId));
  return (
    notices.every((notice) => age(notice) >= (kind.quietMs ?? -Infinity)) &&
    uploadsBegun.every((upload) => arrived.has(upload.eventId) || age(upload) >= UPLOAD_WAIT_MS)
  );
}

/** Sorts ordinary mail first, then digests, then failed mail, with the longest untried first. */
function byUrgency(a: Batch, b: Batch): number {
  const triedAt = ({ notices }: Batch): number => notices[0]?.triedAt ?? 0;
  return triedAt(a) - triedAt(b) || Number(a.kind.isDigest ?? false) - Number(b.kind.isDigest ?? false);
}

/** The batches that can be sent, in the order to send them. */
export function completeBatches(items: NoticeItem[], kinds: NoticeKinds, now: number): Batch[] {
  const batches = new Map<string, Batch>();
  for (const item of items.toSorted((a, b) => compareText(a.at, b.at))) {
    const name = Object.keys(kinds).find((each) => kinds[each]?.delayedBy === item.kind) ?? item.kind;
    const [topic, kind] = [topicOf({ ...item, kind: name }), kinds[name]];
    // A kind that no feature declares stays queued, for a release that knows it.
    if (!kind) continue;
    const batch = batches.get(topic) ?? { topic, kind, notices: [], uploadsBegun: [] };
    (name === item.kind ? batch.notices : batch.uploadsBegun).push(item);
    batches.set(topic, batch);
  }
  return [...batches.values()].filter((batch) => isComplete(batch, now)).sort(byUrgency);
}
