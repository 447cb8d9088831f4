import type { Stamp } from '../../shared/access/stamp';
import { addDays } from '../../shared/site/calendar';
import { listSignaturesBetween } from '../lib/signatures/signatures';
import type { Table } from '../lib/store/table';
import type { StoredPolicy } from './manual';

const PREFIX = 'policy-review#';
/** A review's key has the practice's day, which can differ by this much from the day of signing in another zone. */
const MARGIN_DAYS = 2;

/** The day comes first, so that one query reads a span of time. */
export function reviewSubject({ slug, version }: StoredPolicy, day: string): string {
  return `${PREFIX}${day}#${slug}#${version}`;
}

/** The reviews that were signed from one day to another, and perhaps some just outside those. */
export async function listReviews(
  table: Table,
  practiceId: string,
  from: string,
  to: string,
): Promise<{ slug: string; by: Stamp }[]> {
  const [first, end] = [addDays(from, -MARGIN_DAYS), addDays(to, MARGIN_DAYS + 1)];
  const signed = await listSignaturesBetween(table, practiceId, PREFIX + first, PREFIX + end);
  return signed.map(({ subject, signature }) => ({ slug: subject.split('#')[2] ?? '', by: signature.by }));
}
