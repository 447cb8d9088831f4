import * as z from 'zod';
import { assigneeChoice } from '../access/assignee';
import { fileResponse, type Routes } from '../api/contract';
import { keysOf } from '../api/keys-of';
import { limits } from '../api/limits';
import { listPart } from '../api/list-parts';
import { fileChoices } from '../documents/public';
import { scope } from '../scope/public';
import { calendarDay, typedLine, typedText } from '../text/typed-text';
import { decisionRoutes } from './decision-schemas';
import { answerLabels } from './labels';
import { listRoutes } from './list-routes';
import { commonPlanFields, planRoutes } from './plan-routes';
import { riskImportOptions, riskImportReport } from './risk-import';
import {
  answer,
  assessment,
  comment,
  contents,
  findingRecord,
  findingSummary,
  givenQuestion,
  level,
  opinion,
  riskSummary,
} from './schemas';
import { countersigning, opinionChange } from './sign-off';

export const LINKED_SYSTEMS = 100;
const SCORE_RANGE = 'The score must be a number from 0 to 100.';

const id = z.string().min(1).max(64);
const clientGroup = z.string('Client group is required').min(1, 'Client group is required').max(128);
const baseVersion = z.int().min(0).optional().describe('The version that was edited, 0 for none. A stale one gets 409');
const title = typedLine('The title', limits.nameCharacters).min(1, 'A title is required.');
const dueDate = calendarDay('The due date');

/** The values that a change's author last saw, so that only a field which someone else changed too is refused. */
function base<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodOptional<z.ZodObject<{ [Name in keyof Shape]: z.ZodOptional<Shape[Name]> }>> {
  return z
    .object(shape)
    .partial()
    .optional()
    .describe('The changed fields as you last saw them. One that someone else changed too gets 409; lists are merged');
}

const baseFiles = z.array(z.object({ versionId: id })).max(100);

const answerFields = {
  answer: z.enum(keysOf(answerLabels)).nullable().describe('Null takes the answer back. `na` needs a note'),
  value: typedText('The answer', limits.noteCharacters).describe('For a custom question'),
  note: typedText('A note', limits.noteCharacters),
  evidence: fileChoices,
};
const answerChange = z
  .object(answerFields)
  .partial()
  .extend({
    baseVersion,
    base: base({ ...answerFields, evidence: baseFiles, confirmed: z.boolean() }),
    sequence: z
      .object({ writer: id, number: z.int().min(1) })
      .optional()
      .describe(
        'Any id for your program, and a rising number. A repeat then cannot undo a later change by someone else',
      ),
  })
  .refine(
    (change) => [change.answer, change.value, change.note, change.evidence].some((part) => part !== undefined),
    'Give an answer, a value, a note or evidence.',
  );
export type AnswerChange = z.output<typeof answerChange>;

const ratingFields = {
  threat: typedText('The threat', limits.reasonCharacters),
  likelihood: level,
  impact: level,
  reason: typedText('The reason', limits.reasonCharacters),
  systemIds: z.array(id).max(LINKED_SYSTEMS, `A finding can be linked to at most ${LINKED_SYSTEMS} systems.`),
};
const inherent = level.describe('Only for a line of the register: the rating before safeguards');
const changeableRating = { ...ratingFields, inherentLikelihood: inherent, inherentImpact: inherent };
const ratingChange = z
  .object(changeableRating)
  .partial()
  .extend({ baseVersion, base: base(changeableRating) });
export type RatingChange = z.output<typeof ratingChange>;

const planFields = {
  action: typedText('The action', limits.noteCharacters),
  ...commonPlanFields,
  proof: fileChoices,
};
const planChange = z
  .object(planFields)
  .partial()
  .extend({ baseVersion, base: base({ ...planFields, proof: baseFiles }) });
export type PlanChange = z.output<typeof planChange>;

const commentText = typedText('A comment', limits.reasonCharacters);
const commentChange = z.object({ text: commentText, base: base({ text: commentText }) });
export type CommentChange = z.output<typeof commentChange>;

const explanationText = typedText('The reason', limits.reasonCharacters);
const explanationChange = z.object({ reason: explanationText, base: base({ reason: explanationText }) });
export type ExplanationChange = z.output<typeof explanationChange>;

const questionGift = z.object({
  categoryIds: z.array(id).min(1, 'Choose at least one question.').max(limits.assessmentQuestions),
  assignee: assigneeChoice,
  base: z
    .record(id, assigneeChoice)
    .optional()
    .describe('By question, who had it when you last looked. One that was given to someone else since gets 409'),
});
export type QuestionGift = z.output<typeof questionGift>;

const earlierFields = {
  madeOn: calendarDay('The date').pipe(z.string('Give the date of the assessment.')),
  madeBy: typedLine('The name', limits.nameCharacters).describe('The firm or the person who made it'),
  score: z.number(SCORE_RANGE).min(0, SCORE_RANGE).max(100, SCORE_RANGE).nullable(),
  reports: fileChoices,
};
const newEarlier = z.object(earlierFields).partial().extend({ clientGroup, madeOn: earlierFields.madeOn });
export type NewEarlier = z.output<typeof newEarlier>;
const earlierChange = z
  .object(earlierFields)
  .partial()
  .extend({ base: base({ ...earlierFields, reports: baseFiles }) });
export type EarlierChange = z.output<typeof earlierChange>;

const assessmentChange = z
  .object({ title, dueDate })
  .partial()
  .extend({ base: base({ title, dueDate }) });
export type AssessmentChange = z.output<typeof assessmentChange>;

const detail = assessment.extend({
  findings: z.array(findingSummary).describe('What needs action, from the answers and from the inventory'),
  contradictions: z
    .array(z.object({ categoryId: z.string(), message: z.string() }))
    .describe('The answers that the records contradict, and that therefore earn no score'),
  opinion: opinion.optional().describe("The consultant's, if they gave one"),
  practiceArchived: z.boolean().describe('Nothing can be changed while it is'),
});
export type AssessmentDetail = z.infer<typeof detail>;

const reader = { permission: 'assessments.read', practice: 'record' } as const;
const answerer = { permission: 'assessments.answer', practice: 'record' } as const;
const reviewer = { permission: 'assessments.review', practice: 'record' } as const;

export const assessmentRoutes = {
  'GET /api/assessments': {
    permission: 'assessments.read',
    practice: 'list',
    allowsOwn: true,
    summary: "List the assessments of the caller's practices, newest first. An admin gets all",
    query: listPart.extend({ clientGroup: z.string().max(128).optional() }),
    response: z.array(assessment),
  },
  ...listRoutes,
  'POST /api/assessments': {
    permission: 'assessments.review',
    practice: 'body',
    summary: 'Assign a template to a practice. The assessment gets its own copy of the questions',
    changes: 'assessments.assign',
    body: z.object({
      clientGroup,
      templateId: id,
      dueDate: dueDate.optional(),
      title: title.optional(),
    }),
    status: 201,
    response: detail,
  },
  'GET /api/assessments/{id}': {
    ...reader,
    allowsOwn: true,
    summary: 'Read status, figures and findings',
    response: detail,
  },
  'PUT /api/assessments/{id}': {
    ...reviewer,
    summary: 'Change the title or the due date',
    changes: 'assessments.update',
    body: assessmentChange,
    response: detail,
  },
  'DELETE /api/assessments/{id}': {
    ...reviewer,
    summary: 'Withdraw an assessment that nobody has begun, or remove one that was made elsewhere',
    changes: 'assessments.withdraw',
    response: z.object({ id: z.string() }),
  },
  'GET /api/assessments/{id}/contents': {
    ...reader,
    allowsOwn: true,
    summary: 'Read questions, answers, comments and finding records, in pages of about 2 MB',
    query: z.object({
      after: z.string().max(200).optional().describe("The page before's `next`"),
      without: z
        .literal('questions')
        .optional()
        .describe('For a refresh. A contributor still gets theirs, which can change'),
    }),
    response: contents.extend({ next: z.string().nullable() }),
  },
  'GET /api/assessments/{id}/state': {
    ...reader,
    allowsOwn: true,
    summary: 'For polling: a value that changes when the assessment or its contents may have. Read it before them',
    response: z.object({ state: z.string() }),
  },
  'GET /api/assessments/{id}/scope': {
    ...reader,
    summary: "The practice's scope: today's, or for a final assessment the one that was signed",
    response: scope,
  },
  'GET /api/assessments/{id}/risks': {
    ...reader,
    summary: 'The whole register: each threat to each system, location and vendor, and then the other findings',
    response: z.array(riskSummary),
  },
  'PUT /api/assessments/{id}/explanations/{categoryId}': {
    ...reviewer,
    summary: 'Record why an answer and the records that contradict it are both true. An empty reason takes that back',
    changes: 'assessments.explain',
    body: explanationChange,
    response: findingRecord,
  },
  'PUT /api/assessments/{id}/answers/{categoryId}': {
    ...answerer,
    allowsOwn: true,
    summary: "Save one answer, which also confirms last year's. What is left out stays as it was",
    changes: 'assessments.answer',
    body: answerChange,
    response: answer,
  },
  ...decisionRoutes,
  'PUT /api/assessments/{id}/comments/{categoryId}': {
    ...reviewer,
    summary: 'Comment on one question, for the practice to read. Empty text removes the comment',
    changes: 'assessments.comment',
    body: commentChange,
    response: comment,
  },
  'PUT /api/assessments/{id}/given': {
    permission: 'work.give',
    practice: 'record',
    summary: 'Give questions to one of the practice’s people, or take them back',
    changes: 'assessments.give',
    body: questionGift,
    response: z.object({ given: z.array(givenQuestion) }),
  },
  'POST /api/assessments/{id}/submit': {
    ...answerer,
    summary: 'Hand the assessment to the consultant',
    changes: 'assessments.submit',
    response: detail,
  },
  'POST /api/assessments/{id}/return': {
    ...reviewer,
    summary: 'Give a submitted assessment back to the practice',
    changes: 'assessments.return',
    body: z.object({ message: commentText.default('') }).prefault({}),
    response: detail,
  },
  'POST /api/assessments/{id}/finalize': {
    ...reviewer,
    summary: 'Sign and freeze a submitted assessment, and deliver its report. 202 while the report is being made',
    changes: 'assessments.finalize',
    response: detail,
    isAccepted: (result) => (result as AssessmentDetail).status === 'finalizing',
  },
  'PUT /api/assessments/{id}/opinion': {
    ...reviewer,
    summary: "Write the consultant's opinion for the report, until it is signed. Empty text removes it",
    changes: 'assessments.opinion',
    body: opinionChange,
    response: detail,
  },
  'POST /api/assessments/{id}/countersign': {
    permission: 'reports.countersign',
    practice: 'record',
    summary: 'Sign a final risk analysis as an owner, and deliver a copy that shows it. The first signature stands',
    changes: 'assessments.countersign',
    body: countersigning,
    response: detail,
  },
  'POST /api/assessments/{id}/rollover': {
    ...reviewer,
    summary: "Start next year's assessment from a final one, or give the one that was started",
    changes: 'assessments.rollover',
    body: z.object({ title: title.optional(), dueDate: dueDate.optional() }).prefault({}),
    status: 201,
    response: detail,
  },
  'POST /api/assessments/{id}/findings': {
    ...reviewer,
    summary: 'Add a finding that no question opened',
    changes: 'assessments.add-finding',
    body: z.object(ratingFields).partial(),
    status: 201,
    response: findingRecord,
  },
  'PUT /api/assessments/{id}/findings/{findingId}': {
    ...reviewer,
    summary: 'Rate a finding or a line of the register. Departing from the suggested rating needs a reason',
    changes: 'assessments.rate-finding',
    body: ratingChange,
    response: findingRecord,
  },
  'DELETE /api/assessments/{id}/findings/{findingId}': {
    ...reviewer,
    summary: 'Remove a finding that was added',
    changes: 'assessments.remove-finding',
    response: z.object({ id: z.string() }),
  },
  'PUT /api/assessments/{id}/plan/{findingId}': {
    permission: 'assessments.plan',
    practice: 'record',
    allowsOwn: true,
    summary: "Change a finding's remediation or give it to a person, also once final. Accepting needs `risks.accept`",
    changes: 'assessments.plan',
    body: planChange,
    response: findingRecord,
  },
  ...planRoutes,
  'POST /api/assessments/{id}/download': {
    ...reader,
    allowsOwn: true,
    summary: 'Get a five-minute address for a report, or for the exact version that an answer or a finding cites',
    discloses: 'assessments.download',
    body: z.object({ versionId: id, citedBy: id.optional().describe("The question's or the finding's id") }),
    response: z.object({ url: z.url() }),
  },
  'GET /api/assessments/{id}/draft': {
    ...reader,
    summary: 'The report as it would read now, as a watermarked PDF',
    discloses: 'assessments.draft',
    response: fileResponse,
  },
  'GET /api/assessments/{id}/register': {
    ...reader,
    summary: 'The risk register and the plan as they stand, with the incidents’ corrective actions, as XLSX',
    discloses: 'assessments.register',
    response: fileResponse,
  },
  'POST /api/assessments/earlier': {
    permission: 'assessments.review',
    practice: 'body',
    summary: 'Record a HIPAA risk analysis that was made elsewhere',
    changes: 'assessments.record-earlier',
    body: newEarlier,
    status: 201,
    response: detail,
  },
  'PUT /api/assessments/{id}/earlier': {
    ...reviewer,
    summary: 'Correct the record of an assessment that was made elsewhere',
    changes: 'assessments.correct-earlier',
    body: earlierChange,
    response: detail,
  },
  'POST /api/assessments/{id}/import': {
    ...reviewer,
    summary: 'Add the open risks in the CSV or XLSX file that is the body to an assessment that was made elsewhere',
    changes: 'assessments.import-risks',
    query: riskImportOptions,
    upload: { mediaType: 'application/octet-stream', maxBytes: limits.spreadsheetBytes },
    response: riskImportReport,
  },
} as const satisfies Routes;
