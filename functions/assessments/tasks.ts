import { basisOf } from '../../shared/assessments/basis';
import { newSinceText } from '../../shared/assessments/names';
import { isWithPractice } from '../../shared/assessments/labels';
import { site } from '../../shared/site/site-config';
import { formatCount } from '../../shared/text/format';
import { isInPart } from '../lib/http/list-parts';
import type { Platform } from '../lib/platform';
import type { Table } from '../lib/store/table';
import type { NewTask } from '../lib/tasks/sources';
import { analysisToReview, readNewEntries } from './analysis/reviews';
import { readContents } from './contents';
import { planAddress, planTasks } from './plan-tasks';
import { readOverview } from './read-overviews';
import { assessmentKey, type AssessmentRecord } from './records';
import type { SummarizedAssessment } from './summaries';

/** A task for each person with questions to answer. After a return, everyone is asked to look at theirs again. */
function questionTasks({ id, title, dueDate, returned, shares }: SummarizedAssessment): NewTask[] {
  return shares
    .filter(({ questionCount, answeredCount }) => questionCount > (returned ? 0 : answeredCount))
    .map(({ assignee, questionCount, answeredCount }) => ({
      kind: 'questions',
      id: `${id}/${assignee.sub}`,
      title: `Answer ${formatCount(questionCount - (returned ? 0 : answeredCount), 'question')}: ${title}`,
      detail: `${returned ? 'Returned for another look. ' : ''}${answeredCount} of ${questionCount} answered.`,
      dueDate,
      assignee,
      address: `/assessments?id=${id}&tab=questions&person=${encodeURIComponent(assignee.sub)}`,
    }));
}

function countersignatureTask({ id, title }: SummarizedAssessment): NewTask {
  return {
    kind: 'countersignature',
    id,
    title: `Countersign: ${title}`,
    detail: 'Read the report, and sign it for the practice.',
    dueDate: null,
    address: `/assessments?id=${id}`,
    permission: 'reports.countersign',
  };
}

/** The tasks to answer, to review or to countersign, whichever the assessment waits for. */
export function stageTasks(assessment: SummarizedAssessment): NewTask[] {
  const { id, title, status, answeredCount, questionCount, dueDate, returned } = assessment;
  const address = `/assessments?id=${id}`;
  if (assessment.awaitsCountersignature) return [countersignatureTask(assessment)];
  if (status === 'submitted')
    return [{ kind: 'assessment-review', id, title: `Review: ${title}`, detail: '', dueDate: null, address }];
  const detail = returned ? 'Returned for another look.' : `${answeredCount} of ${questionCount} answered.`;
  return isWithPractice(assessment)
    ? [{ kind: 'assessment', id, title: `Answer: ${title}`, detail, dueDate, address }, ...questionTasks(assessment)]
    : [];
}

/** The plan's tasks that have a due date or a person. Once it is final, also one task for all the others. */
async function remediationTasks(table: Table, assessment: SummarizedAssessment): Promise<NewTask[]> {
  const { id, title, signed, earlier, remediationDue, shares } = assessment;
  const isFinal = Boolean(signed ?? earlier);
  if (!isFinal && remediationDue.length === 0 && shares.every(({ openTaskCount }) => openTaskCount === 0)) return [];
  const record = await table.get<AssessmentRecord>(assessmentKey(id));
  if (!record) return [];
  const contents = await readContents(table, record);
  const tasks = planTasks(id, contents);
  const planned = tasks.filter(({ dueDate, assignee }) => dueDate ?? assignee);
  const undated = tasks.length - planned.length;
  if (!isFinal || undated === 0) return planned;
  const plan = `Plan: ${formatCount(undated, basisOf(contents) ? 'project' : 'open risk')} without a due date`;
  return [...planned, { kind: 'remediation', id, title: plan, detail: title, dueDate: null, address: planAddress(id) }];
}

export function verificationTasks({ id, title, unverifiedIds }: SummarizedAssessment): NewTask[] {
  return unverifiedIds.map((findingId) => ({
    kind: 'fix-review',
    id: `${id}/${findingId}`,
    title: 'Verify a fix',
    detail: title,
    dueDate: null,
    address: `${planAddress(id)}#${findingId}`,
  }));
}

async function analysisReviewTasks(table: Table, assessments: SummarizedAssessment[]): Promise<NewTask[]> {
  const analysis = analysisToReview(assessments);
  const entries = analysis ? await readNewEntries(table, analysis) : [];
  if (!analysis || entries.length === 0) return [];
  const { id } = analysis;
  const title = `Review the risk analysis with ${site.name}`;
  const detail = newSinceText(analysis, entries);
  return [{ kind: 'analysis-review', id, title, detail, dueDate: null, address: planAddress(id) }];
}

export async function listAssessmentTasks({ table }: Platform, practiceId: string, part?: string): Promise<NewTask[]> {
  const { assessments } = await readOverview(table, practiceId);
  const current = assessments.filter(({ isCurrent }) => isCurrent);
  const lists = await Promise.all([
    ...current.map((each) => remediationTasks(table, each)),
    analysisReviewTasks(table, assessments),
  ]);
  const tasks = [...assessments.flatMap(stageTasks), ...current.flatMap(verificationTasks), ...lists.flat()];
  return tasks.filter(({ id }) => isInPart(id, part));
}
