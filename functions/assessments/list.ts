import pMap from 'p-map';
import { can, type Practices } from '../../shared/access/permissions';
import type { PresentList } from '../../shared/assessments/list-routes';
import { type Assessment, assessment } from '../../shared/assessments/schemas';
import type { Caller } from '../lib/access/authentication';
import { findPractices, practiceName } from '../lib/access/directory';
import type { PracticeContext } from '../lib/http/handlers';
import type { Table } from '../lib/store/table';
import { maskReports } from './masked-files';
import { toOwnAssessment } from './own-work';
import { readOverview } from './read-overviews';
import { type AssessmentRecord, ASSESSMENTS } from './records';
import { listAssessmentsInTime, type SummarizedAssessment } from './summaries';

/** Assessments as the caller may see them, with only the fields that are sent. `nameOf` gives a practice's name today. */
async function asShown(
  table: Table,
  caller: Caller,
  assessments: SummarizedAssessment[],
  nameOf: (practiceId: string) => string | undefined,
): Promise<Assessment[]> {
  const continued = new Set(assessments.map(({ previousId }) => previousId));

  async function shown(stored: SummarizedAssessment): Promise<Assessment | undefined> {
    const { id, clientGroup, signed, shares, isHipaa, answeredCount, previousId } = stored;
    const named = signed ? stored : { ...stored, practiceName: nameOf(clientGroup) ?? stored.practiceName };
    const hasRiskPlan = (isHipaa && (answeredCount > 0 || previousId !== undefined)) || undefined;
    if (can(caller, 'assessments.read', clientGroup))
      return maskReports({ table, caller, practice: { id: clientGroup } }, { ...named, hasRiskPlan });
    const share = shares.find(({ assignee }) => assignee.sub === caller.sub);
    return continued.has(id) ? undefined : toOwnAssessment(named, share);
  }
  return (await pMap(assessments, shown, { concurrency: 8 })).flatMap((each) => (each ? assessment.parse(each) : []));
}

/** The practices' assessments of every year, newest first. */
export async function listAssessmentsFor(table: Table, caller: Caller, practices: Practices): Promise<Assessment[]> {
  const [assessments, groups] = await Promise.all([
    listAssessmentsInTime(table, practices),
    findPractices(table, practices),
  ]);
  return asShown(table, caller, assessments, (practiceId) => {
    const group = groups.get(practiceId);
    return group && (practiceName(group) || practiceId);
  });
}

/** Those in a practice's overview. A contributor gets all in which they have work, which the overview cannot tell. */
export async function listPresentFor(table: Table, { caller, practice }: PracticeContext): Promise<PresentList> {
  if (!can(caller, 'assessments.read', practice.id))
    return { assessments: await listAssessmentsFor(table, caller, [practice.id]), replacedCount: 0 };
  const { assessments, totalCount } = await readOverview(table, practice.id);
  // The overview leaves countersignatures out, since the dashboard reads one for every practice.
  const settledIds = assessments.flatMap(({ id, signed, awaitsCountersignature }) =>
    signed && !awaitsCountersignature ? id : [],
  );
  const records = await table.getMany<AssessmentRecord>(ASSESSMENTS, settledIds);
  const whole = assessments.map((each) => ({
    ...each,
    countersignature: records.find(({ id }) => id === each.id)?.countersignature,
  }));
  return {
    assessments: await asShown(table, caller, whole, () => practice.name),
    replacedCount: totalCount - assessments.length,
  };
}
