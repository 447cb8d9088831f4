import * as z from 'zod';
import { assignee } from '../access/assignee';
import { signature } from '../access/signature';
import { stamp } from '../access/stamp';
import { keysOf } from '../api/keys-of';
import { attachment } from '../documents/public';
import { LEVELS, question } from '../questions/public';
import { givenWork } from '../tasks/public';
import { basis } from './basis';
import { decision } from './decision-schemas';
import { answerLabels, planLabels, riskLabels, safeguardLabels, statusLabels } from './labels';

/** An assessment's own copy of a question. A field whose checkbox is off is empty. */
const askedQuestion = question.omit({ version: true, status: true, gcfNotes: true }).extend({
  position: z.number(),
  gcfNotes: z.string().optional().describe('Only an admin gets it'),
});
export type AskedQuestion = z.infer<typeof askedQuestion>;

export const answer = z.object({
  categoryId: z.string(),
  version: z.number(),
  answer: z.enum(keysOf(answerLabels)).nullable(),
  value: z.string().describe('The answer to a custom question'),
  note: z.string(),
  evidence: z.array(attachment),
  confirmed: z.boolean().describe("False while it is only last year's answer, which counts for nothing"),
  by: stamp.describe('Who gave the answer'),
  editedBy: stamp.optional().describe('Someone else who changed its note or evidence since'),
});
export type Answer = z.infer<typeof answer>;

export const comment = z.object({ categoryId: z.string(), text: z.string(), by: stamp });
export type Comment = z.infer<typeof comment>;

export const givenQuestion = givenWork.extend({ categoryId: z.string(), assignee });
export type GivenQuestion = z.infer<typeof givenQuestion>;

export const level = z.enum([...LEVELS, '']);

const rating = z.object({
  threat: z.string(),
  likelihood: level,
  impact: level,
  reason: z.string().describe("Why it differs from the question's own"),
  systemIds: z.array(z.string()),
});
export type Rating = z.infer<typeof rating>;

const covered = z.array(z.string()).describe('The systems, locations and vendors that it was given for');

const acceptance = z.object({
  decidedBy: z.string().describe('Who at the practice decided'),
  by: stamp.describe('The owner who accepted the risk, or whoever recorded the decision for the firm'),
  entryIds: covered.optional(),
});
export type Acceptance = z.infer<typeof acceptance>;

const completion = z.object({
  by: stamp.describe('Who marked it done, or last changed its proof or statement'),
  entryIds: covered,
  verified: stamp.optional().describe('By the firm. A High risk is open until then'),
});
export type Completion = z.infer<typeof completion>;

const plan = givenWork.extend({
  action: z.string(),
  owner: z.string(),
  dueDate: z.string().nullable().describe('yyyy-MM-dd. It is overdue once that day has ended at the practice'),
  status: z.enum(keysOf(planLabels)),
  acceptedReason: z.string(),
  acceptance: acceptance.optional().describe('Absent if the risk was accepted under release 0.1.0'),
  proof: z.array(attachment),
  statement: z.string().optional().describe('What was done, in writing'),
  completion: completion.optional().describe('Only in a risk analysis, and not if it was done under release 0.1.0'),
  sentBack: z.object({ reason: z.string(), by: stamp }).optional().describe('Why the firm did not verify it'),
});
export type Plan = z.infer<typeof plan>;

/** The consultant's changes to a line of the register. An empty level is left as it is worked out. */
const riskRating = z.object({
  inherentLikelihood: level,
  inherentImpact: level,
  likelihood: level,
  impact: level,
  reason: z.string(),
  entryIds: covered,
  by: stamp,
});
export type RiskRating = z.infer<typeof riskRating>;

/** Why an answer and the records that contradict it are both true. */
const explanation = z.object({ reason: z.string(), entryIds: covered, by: stamp });
export type Explanation = z.infer<typeof explanation>;

/** The stored part of a finding. `findingsOf` derives the rest from the questions and answers. */
export const findingRecord = z.object({
  id: z.string().describe("The question's `categoryId`, a line's id, or that of a finding which the consultant added"),
  version: z.number(),
  isOwn: z.boolean().describe('It stands without a question'),
  carried: z.boolean().describe('Still open at the end of the year before'),
  carriedFrom: z.string().optional().describe('Its id in the year before, if that was another'),
  statedLevel: z.enum(LEVELS).optional().describe('From an imported register. It stands until the risk is rated here'),
  rating: rating.extend({ by: stamp }).optional(),
  riskRating: riskRating.optional(),
  entryIds: z.array(z.string()).optional().describe('Of a line: its members when it was last planned, or carried over'),
  explanation: explanation.optional(),
  plan: plan.extend({ by: stamp }).optional(),
});
export type FindingRecord = z.infer<typeof findingRecord>;

export const contents = z.object({
  questions: z.array(askedQuestion),
  answers: z.array(answer),
  comments: z.array(comment),
  findingRecords: z.array(findingRecord),
  given: z.array(givenQuestion),
  decisions: z.array(decision).describe('On the addressable specifications'),
  basis: basis.optional().describe('On the last page. It counts only in an assessment with HIPAA starter questions'),
  isOwnWork: z.literal(true).optional().describe('It holds only what was given to the caller, which can change'),
});
export type Contents = z.infer<typeof contents>;
/** What scores, findings and the report are worked out from. */
export type ScoredContents = Pick<Contents, 'questions' | 'answers' | 'findingRecords' | 'basis'> &
  Partial<Pick<Contents, 'given' | 'decisions'>>;

const percent = z.number().min(0).max(100);
const riskLevel = z.enum(keysOf(riskLabels));

const figures = z.object({
  questionCount: z.number().describe('Without those that the records rule out, and optional ones that have no answer'),
  answeredCount: z.number(),
  progress: percent,
  score: percent.nullable(),
  proposedScore: percent.nullable().describe('Over the questions on the proposed rule, which `score` leaves out'),
  openRisks: z
    .record(riskLevel, z.number())
    .describe('Findings that are neither done nor accepted, or await verification'),
});
export type Figures = z.infer<typeof figures>;

export const opinion = z.object({ text: z.string(), by: stamp });
export type Opinion = z.infer<typeof opinion>;

export const assessment = figures.extend({
  id: z.string(),
  clientGroup: z.string(),
  practiceName: z.string(),
  title: z.string(),
  templateId: z.string(),
  status: z.enum(keysOf(statusLabels)),
  dueDate: z.string().nullable().describe('yyyy-MM-dd. It is overdue once that day has ended at the practice'),
  assigned: stamp,
  submitted: stamp.optional(),
  returned: stamp.extend({ message: z.string() }).optional(),
  signed: stamp.optional(),
  previousId: z.string().optional().describe('The assessment that this one was rolled over from'),
  reports: z.array(attachment),
  hasRiskPlan: z.literal(true).optional().describe('In a list: a HIPAA assessment with answers or a carried plan'),
  awaitsCountersignature: z
    .literal(true)
    .optional()
    .describe('It is a final risk analysis that no owner has signed yet'),
  countersignature: signature
    .extend({ copy: attachment.describe('The PDF with a signature page') })
    .optional()
    .describe("An owner's, on the PDF among `reports`"),
  earlier: z
    .object({ madeOn: z.string(), madeBy: z.string() })
    .optional()
    .describe('It was made elsewhere. It is `final` and never `signed`, and `assigned` says who entered it'),
  ownWork: z
    .object({ taskCount: z.number(), openTaskCount: z.number() })
    .optional()
    .describe('For a contributor. The counts and progress are then of their own questions, with no score or risks'),
});
export type Assessment = z.infer<typeof assessment>;

export const findingSummary = z.object({
  id: z.string(),
  categoryId: z.string().nullable().describe('Its question. Of a line, the first question that shows the same gap'),
  threat: z.string().describe('Cut to 300 characters'),
  likelihood: level,
  impact: level,
  level: riskLevel,
  status: plan.shape.status,
  awaitsVerification: z.boolean().describe('A High risk that is `done`, and open until the firm verifies that'),
  projectId: z.string().optional().describe("In a risk analysis, one of the basis's `projects`"),
  dueDate: plan.shape.dueDate,
  proposed: z.boolean(),
  carried: z.boolean(),
  systemIds: z.array(z.string()),
  vendorIds: z.array(z.string()),
});

export const riskSummary = z.object({
  id: z.string(),
  threat: z.string(),
  inherentLevel: riskLevel.describe('Before safeguards'),
  residualLevel: riskLevel.describe('After safeguards'),
  systemIds: z.array(z.string()),
  locationIds: z.array(z.string()),
  vendorIds: z.array(z.string()),
  safeguards: z.array(z.object({ label: z.string(), state: z.enum(keysOf(safeguardLabels)) })),
  needsAction: z.boolean().describe('It is among the `findings`'),
});
export type RiskSummary = z.infer<typeof riskSummary>;
