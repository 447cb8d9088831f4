import type { Stamp } from '../../../shared/access/stamp';
import { type Practice, requirePractice } from '../../lib/access/authorization';
import { ApiError } from '../../lib/errors';
import { derivedId } from '../../lib/ids';
import type { Table } from '../../lib/store/table';
import {
  assessmentId,
  assessmentKey,
  type AssessmentRecord,
  type EarlierFacts,
  listAssessmentRecords,
  trackRecords,
} from '../records';

export function requireEarlier({ earlier }: AssessmentRecord): EarlierFacts {
  if (!earlier) throw new ApiError(409, 'made_here', 'This is only for an assessment that was made elsewhere.');
  return earlier;
}

export function earlierTitle(madeOn: string): string {
  return `Risk analysis ${madeOn.slice(0, 4)}, made elsewhere`;
}

export function newEarlierRecord(id: string, practice: Practice, earlier: EarlierFacts, by: Stamp): AssessmentRecord {
  return {
    ...assessmentKey(id),
    id,
    practice: practice.id,
    practiceName: practice.name,
    bucket: practice.bucket,
    title: earlierTitle(earlier.madeOn),
    templateId: '',
    dueDate: null,
    assigned: by,
    stage: 'final',
    ownFindingIds: [],
    reports: [],
    earlier,
  };
}

export async function findEarlier(
  table: Table,
  practiceId: string,
  madeOn: string,
): Promise<AssessmentRecord | undefined> {
  const records = await listAssessmentRecords(table, [practiceId]);
  return records.find(({ stage, earlier }) => stage !== 'withdrawn' && earlier?.madeOn === madeOn);
}

/**
 * Records that a practice had a risk analysis made elsewhere on a day, and returns its id. A repeat changes nothing,
 * even after the firm has corrected or removed the record.
 */
export async function recordEarlierAssessment(
  table: Table,
  practiceId: string,
  madeOn: string,
  by: Stamp,
): Promise<string> {
  const known = await findEarlier(table, practiceId, madeOn);
  if (known) return known.id;
  const id = assessmentId(practiceId, derivedId('earlier', practiceId, madeOn));
  const practice = await requirePractice(table, practiceId);
  await trackRecords(table, practiceId).getOrCreate(
    newEarlierRecord(id, practice, { madeOn, madeBy: '', score: null }, by),
  );
  return id;
}
