import { stampNow } from '../../shared/access/stamps';
import { limits } from '../../shared/api/limits';
import type { AssessmentChange } from '../../shared/assessments/routes';
import type { AskedQuestion, Contents } from '../../shared/assessments/schemas';
import { groupByCategory, type Question } from '../../shared/questions/public';
import { officeDay } from '../../shared/site/calendar';
import { formatNumber } from '../../shared/text/format';
import { truncate } from '../../shared/text/typed-text';
import { ApiError } from '../lib/errors';
import type { PracticeContext } from '../lib/http/handlers';
import { announce } from '../lib/store/notices';
import type { Table } from '../lib/store/table';
import { writeAll } from '../lib/store/write-rows';
import { readTemplateQuestions } from '../questions/public';
import type { AuthorizedAssessment } from './access';
import { carryOver } from './carry-over';
import { type ContentItem, listItems, newItem } from './contents';
import { handOverPlan, listSuccessors, successorId } from './plan-handover';
import { toBundles } from './question-copy';
import { assessmentId, assessmentKey, type AssessmentRecord, trackRecords } from './records';

type TitleAndDueDate = Omit<AssessmentChange, 'base'>;

type NewAssessment = Omit<AssessmentRecord, 'pk' | 'sk' | 'stage' | 'reports' | 'ownFindingIds'>;

function copyQuestion(question: Question, position: number): AskedQuestion {
  const { categoryId, id, assessmentType, category, subcategory, text, responseType, choices } = question;
  const { why, proof, threat, noteSection, score, proposed, likelihood, impact, reference, remediation } = question;
  return {
    ...{ categoryId, id, assessmentType, category, subcategory, text, responseType, choices, position },
    ...{ why, proof, threat, noteSection, score, proposed, likelihood, impact, reference, remediation },
    likelihoodLevel: likelihood ? question.likelihoodLevel : '',
    impactLevel: impact ? question.impactLevel : '',
    referenceText: reference ? question.referenceText : '',
    remediationNotes: remediation ? question.remediationNotes : '',
    recommended: question.recommended,
    gcfNotes: question.gcfNotes,
  };
}

function copyQuestions(offered: Question[]): AskedQuestion[] {
  if (offered.length === 0) throw new ApiError(400, 'template_empty', 'This template has no question in use.');
  if (offered.length > limits.assessmentQuestions) {
    const most = formatNumber(limits.assessmentQuestions);
    throw new ApiError(400, 'template_too_long', `An assessment can have at most ${most} questions.`);
  }
  // Grouped by category, so that a question has the same number on the screen and in the report.
  return groupByCategory(offered).flat().map(copyQuestion);
}

function withThisYear(name: string): string {
  return `${truncate(name, 115)} ${officeDay().slice(0, 4)}`;
}

/** Never overwrites an item, so a retry completes a failed attempt and cannot undo an answer. */
async function create(table: Table, fields: NewAssessment, contents: Contents): Promise<AssessmentRecord> {
  const { questionCopy, bundles } = toBundles(fields, contents.questions);
  const items: ContentItem[] = [
    ...bundles,
    ...contents.answers.map((part) => newItem(fields, 'answer', part.categoryId, part)),
    ...contents.decisions.map((part) => newItem(fields, 'decision', part.citation, part)),
    ...contents.findingRecords.map((part) => newItem(fields, 'finding', part.id, part)),
  ];
  const written = new Set((await listItems(table, fields.id)).map(({ sk }) => sk));
  await writeAll(
    items.filter(({ sk }) => !written.has(sk)),
    (item) => table.replace(undefined, item),
  );
  const ownFindingIds = contents.findingRecords.filter(({ isOwn }) => isOwn).map(({ id }) => id);
  const record: AssessmentRecord = {
    ...assessmentKey(fields.id),
    ...fields,
    stage: 'open',
    ownFindingIds,
    questionCopy,
    reports: [],
  };
  const notice = { kind: 'assignment', practice: record.practice, assessmentId: record.id } as const;
  return trackRecords(table, record.practice).modify<AssessmentRecord>(
    record,
    (earlier) => earlier ?? announce(table, record, notice),
  );
}

export async function assign(
  table: Table,
  { caller, audit, practice, requestId }: PracticeContext & { requestId: string },
  { templateId, title, dueDate = null }: TitleAndDueDate & { templateId: string },
): Promise<AssessmentRecord> {
  const id = assessmentId(practice.id, requestId);
  const { template, offered } = await readTemplateQuestions(table, templateId);
  if (template.archived) throw new ApiError(400, 'template_archived', 'This template is archived.');
  const questions = copyQuestions(offered);
  await audit.begin({ targets: [id] });
  const fields = {
    id,
    practice: practice.id,
    practiceName: practice.name,
    bucket: practice.bucket,
    templateId,
    title: title ?? withThisYear(template.name),
    dueDate,
    assigned: stampNow(caller),
  };
  return create(table, fields, { questions, answers: [], comments: [], findingRecords: [], given: [], decisions: [] });
}

function nextTitle(title: string): string {
  const later = title.replace(/\b20\d\d\b(?!.*\b20\d\d\b)/, (year) => String(Number(year) + 1));
  return later === title ? withThisYear(title) : later;
}

export async function rollOver(
  { table, record, audit, by, practice: { name: practiceName } }: AuthorizedAssessment,
  options: TitleAndDueDate,
): Promise<AssessmentRecord> {
  if (record.stage !== 'final') throw new ApiError(409, 'not_final', 'Only a final assessment can be rolled over.');
  const successors = await listSuccessors(table, record);
  const started = successors.find(({ stage }) => stage !== 'withdrawn');
  const id = started?.id ?? successorId(record, successors.length);
  await audit.begin({ targets: [record.id, id] });
  if (started) return started;
  const questions = copyQuestions((await readTemplateQuestions(table, record.templateId)).offered);
  const last = await handOverPlan(table, record, successors.length);
  const { practice, bucket, templateId } = record;
  const { title = nextTitle(record.title), dueDate = null } = options;
  const fields = { id, practice, practiceName, bucket, templateId, title, dueDate, assigned: by };
  const next = await create(table, { ...fields, previousId: record.id }, carryOver(record.id, last, questions, by));
  if (next.stage === 'withdrawn')
    throw new ApiError(409, 'busy', 'The plan was changed while it was being copied. Please try again.');
  return next;
}
