import type { Decision } from '../../shared/assessments/decision-schemas';
import type { Assessment, Contents } from '../../shared/assessments/schemas';
import type { Attachment } from '../../shared/documents/public';
import type { System } from '../../shared/scope/public';
import { compareText } from '../../shared/text/format';
import type { Cutoff } from '../lib/cutoff';
import { sharingReads } from '../lib/store/shared-reads';
import type { Table } from '../lib/store/table';
import { listReviews, readIdsListedBy } from './analysis/coverage';
import { readWithoutComments } from './contents';
import { type FindingsAsOf, readFindingsAsOf } from './findings-as-of';
import { readRecordAsOf } from './history';
import { type AssessmentRecord, listAssessmentRecords } from './records';
import { isShort, riskAnalysesOf } from './risk-analyses';
import { scopeOf } from './signed-scope';
import { summarizeSigned } from './summaries';

export interface AnalysisOnRecord {
  id: string;
  /** The day on which the analysis was signed here, or made elsewhere. */
  day: string;
  enteredOn: string;
  isEarlier: boolean;
  /** It answers too few HIPAA questions to be a whole analysis. */
  isShort: boolean;
  progress: number;
  reports: Attachment[];
  countersignature?: Assessment['countersignature'];
}

export interface LastAnalysis extends AnalysisOnRecord, FindingsAsOf, Pick<Contents, 'questions' | 'answers'> {
  decisions: Decision[];
  /** The systems that it, or a review of it, had covered. Absent if it was signed without a copy of its scope. */
  coveredIds?: string[];
  /** The inventory's systems as they were signed. */
  signedSystems: System[];
}

export interface AnalysesAsOf {
  /** The last analysis. A short one is chosen only if there is no other. */
  last?: LastAnalysis;
  /** Those on record at the cutoff, the last one first. */
  onRecord: AnalysisOnRecord[];
  later: AnalysisOnRecord[];
}

async function readLast(
  table: Table,
  analysis: AnalysisOnRecord,
  records: AssessmentRecord[],
  cutoff: Cutoff,
): Promise<LastAnalysis | undefined> {
  const record = records.find(({ id }) => id === analysis.id);
  if (!record) return undefined;
  const successors = records.filter(({ previousId }) => previousId === record.id);
  // The contents and the plans both need its findings.
  const shared = sharingReads(table);
  const [contents, findingsIn, scope, listedIds, reviews] = await Promise.all([
    readWithoutComments(shared, record),
    readFindingsAsOf(shared, record, successors, cutoff),
    record.scopeCopy ? scopeOf(table, record) : undefined,
    analysis.isEarlier ? readIdsListedBy(table, record, analysis.day) : undefined,
    listReviews(table, record),
  ]);
  const reviewed = reviews.filter(({ by }) => cutoff.isByThen(by.at)).flatMap(({ entries }) => entries);
  const ownIds = listedIds ?? scope?.systems.map(({ id }) => id);
  return {
    ...analysis,
    questions: contents.questions,
    answers: contents.answers.filter(({ confirmed }) => confirmed),
    decisions: contents.decisions.filter(({ confirmed }) => confirmed),
    coveredIds: ownIds && [...ownIds, ...reviewed.map(({ id }) => id)],
    signedSystems: scope?.systems ?? [],
    ...findingsIn(contents),
  };
}

/** A practice's risk analyses, by what had been signed or entered at the cutoff. */
export async function readAnalysesAsOf(table: Table, practiceId: string, cutoff: Cutoff): Promise<AnalysesAsOf> {
  const { day, dayOf, isByThen, isToday } = cutoff;
  const records = await listAssessmentRecords(table, [practiceId]);
  const summaries = await summarizeSigned(table, records);
  const signedHere = riskAnalysesOf(summaries).flatMap((each) => {
    const { id, signed, progress, reports, countersignature } = each;
    return signed
      ? {
          id,
          day: dayOf(signed.at),
          enteredOn: dayOf(signed.at),
          isEarlier: false,
          isShort: isShort(each),
          progress,
          reports,
          countersignature,
        }
      : [];
  });
  const pastOf = async (record: AssessmentRecord): Promise<AssessmentRecord> =>
    !isToday && isByThen(record.assigned.at) ? readRecordAsOf(table, record, isByThen) : record;
  const madeElsewhere = (await Promise.all(records.filter(({ earlier }) => earlier).map(pastOf))).flatMap(
    ({ id, earlier, assigned, reports, stage }) =>
      earlier && stage !== 'withdrawn'
        ? {
            id,
            day: earlier.madeOn,
            enteredOn: dayOf(assigned.at),
            isEarlier: true,
            isShort: false,
            progress: 100,
            reports,
          }
        : [],
  );
  const all = [...signedHere, ...madeElsewhere].sort((a, b) => compareText(b.day, a.day));
  const onRecord = all.filter(({ enteredOn }) => enteredOn <= day);
  const last = onRecord.find((each) => !each.isShort) ?? onRecord[0];
  return {
    last: last && (await readLast(table, last, records, cutoff)),
    onRecord,
    later: all.filter((each) => !onRecord.includes(each)),
  };
}
