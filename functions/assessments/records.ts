import pMap from 'p-map';
import type { Practices } from '../../shared/access/permissions';
import type { Stamp } from '../../shared/access/stamp';
import { newestFirst } from '../../shared/assessments/newest-first';
import type { Assessment, Figures, Opinion } from '../../shared/assessments/schemas';
import type { Attachment } from '../../shared/documents/public';
import { ApiError } from '../lib/errors';
import { derivedId } from '../lib/ids';
import { type SummaryCache, trackWrites } from '../lib/store/summaries';
import type { Item, Key, Table } from '../lib/store/table';

export const ASSESSMENTS = 'ASSESSMENTS';
export const OVERVIEWS = 'SUMMARIES#overview';

type PublicFields = Pick<
  Assessment,
  'id' | 'practiceName' | 'title' | 'templateId' | 'dueDate' | 'assigned' | 'submitted' | 'returned' | 'previousId'
>;

export interface EarlierFacts {
  madeOn: string;
  madeBy: string;
  score: number | null;
}

/** An assessment's main item. It is written after the contents, so nobody sees a half-created assessment. */
export interface AssessmentRecord extends Item, PublicFields {
  practice: string;
  bucket: string;
  stage: 'open' | 'submitted' | 'finalizing' | 'final' | 'withdrawn';
  /** The findings that a consultant added. Kept on this item, so that a change to them conflicts with finalizing. */
  ownFindingIds: string[];
  /** `correctsCopies` is absent if release 0.1.0 signed it. See upgrade-question.ts. */
  signing?: { sub: string; stamp: Stamp; reportName: string; correctsCopies?: true; asksCountersignature?: true };
  opinion?: Opinion;
  /** A copy of the signature's own item, written once the countersigned report has been delivered. */
  countersignature?: Assessment['countersignature'];
  /** The id of the scope's snapshot. See signed-scope.ts. */
  scopeCopy?: string;
  reports: Attachment[];
  /** Absent in release 0.1.0, which kept each question in an item of its own. See question-copy.ts. */
  questionCopy?: { id: string; bundleCount: number };
  /** Set if the assessment was made elsewhere. It is then final from the start, with no questions or signature. */
  earlier?: EarlierFacts;
}

/** A practice's ids share a prefix, so one consistent query lists them while the id alone is the key. */
function idPrefix(practiceId: string): string {
  return derivedId('assessments', practiceId).slice(0, 8);
}

export function assessmentId(practiceId: string, uniqueId: string): string {
  return idPrefix(practiceId) + uniqueId.slice(0, 24);
}

export function assessmentKey(id: string): Key {
  return { pk: ASSESSMENTS, sk: id };
}

export function assessmentNotFound(): ApiError {
  return new ApiError(404, 'assessment_not_found', 'There is no such assessment.');
}

/** The practices' items in a partition that has assessment ids as its sort keys. */
export async function listById<Stored extends Item & { practice: string }>(
  table: Table,
  pk: string,
  practices: Practices,
): Promise<Stored[]> {
  if (practices === 'all') return table.list<Stored>(pk);
  const ofPractice = async (practiceId: string): Promise<Stored[]> =>
    (await table.list<Stored>(pk, idPrefix(practiceId))).filter(({ practice }) => practice === practiceId);
  return (await pMap(practices, ofPractice, { concurrency: 8 })).flat();
}

/** Newest first, including withdrawn ones. */
export async function listAssessmentRecords(table: Table, practices: Practices): Promise<AssessmentRecord[]> {
  const records = await listById<AssessmentRecord>(table, ASSESSMENTS, practices);
  return records.sort(newestFirst);
}

export function overviewKey<Summary>(practice: string): SummaryCache<Summary> {
  return { pk: OVERVIEWS, sk: practice, practice };
}

/** The table through which a practice's records are written, so that its overview does not outlive them. */
export function trackRecords(table: Table, practice: string): Table {
  return trackWrites(table, overviewKey(practice), { dependsOn: ({ pk }) => pk === ASSESSMENTS });
}

export function modifyAssessment(
  table: Table,
  { id, practice }: Pick<AssessmentRecord, 'id' | 'practice'>,
  change: (record: AssessmentRecord) => AssessmentRecord | Promise<AssessmentRecord>,
): Promise<AssessmentRecord> {
  return trackRecords(table, practice).modify<AssessmentRecord>(assessmentKey(id), (record) => {
    if (!record || record.stage === 'withdrawn') throw assessmentNotFound();
    return change(record);
  });
}

export function assessmentIsFinal(): ApiError {
  return new ApiError(409, 'assessment_final', 'This assessment is final, so this can no longer be changed.');
}

/** The record with the practice's present name, unless a signature has fixed it. */
export function withPracticeName(record: AssessmentRecord, practiceName: string): AssessmentRecord {
  return record.signing ? record : { ...record, practiceName };
}

export function requireUnsigned(record: AssessmentRecord): void {
  if (record.signing) throw assessmentIsFinal();
}

/** The status of an assessment that is with the practice. */
export function openStatus({ returned }: Pick<Assessment, 'returned'>, figures: Figures): Assessment['status'] {
  return figures.answeredCount > 0 || returned ? 'in_progress' : 'assigned';
}

export function toAssessment(record: AssessmentRecord, figures: Figures): Assessment {
  const { stage } = record;
  const status = stage === 'open' || stage === 'withdrawn' ? openStatus(record, figures) : stage;
  const stated = record.earlier && { score: record.earlier.score, progress: 100 };
  const { signing, countersignature } = record;
  const awaitsCountersignature = stage === 'final' && !countersignature ? signing?.asksCountersignature : undefined;
  const signatures = { signed: signing?.stamp, awaitsCountersignature };
  return { ...record, ...figures, ...stated, ...signatures, clientGroup: record.practice, status };
}

/** The reports, and the countersigned copy if there is one. */
export function reportFilesOf({
  reports,
  countersignature,
}: Pick<Assessment, 'reports' | 'countersignature'>): Attachment[] {
  return countersignature ? [...reports, countersignature.copy] : reports;
}
