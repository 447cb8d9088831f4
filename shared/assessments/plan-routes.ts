import * as z from 'zod';
import { assigneeChoice } from '../access/assignee';
import { stamp } from '../access/stamp';
import type { Routes } from '../api/contract';
import { keysOf } from '../api/keys-of';
import { limits } from '../api/limits';
import { calendarDay, isBlank, typedLine, typedText } from '../text/typed-text';
import { planLabels } from './labels';
import { id } from './route-parts';
import { findingRecord } from './schemas';

const MOST_CHANGES = 1500;

/** The fields of a plan that many findings can be given at once. */
export const commonPlanFields = {
  owner: typedLine('The owner', limits.nameCharacters),
  dueDate: calendarDay('The due date'),
  status: z.enum(keysOf(planLabels)).describe('In a risk analysis, `done` needs proof or a `statement`'),
  statement: typedText('The statement', limits.reasonCharacters).describe('What was done'),
  acceptedReason: typedText('The reason', limits.reasonCharacters),
  decidedBy: typedLine('The name', limits.nameCharacters).describe(
    'From the firm: who at the practice accepted the risk',
  ),
  assignee: assigneeChoice,
};

const someFields = z.object(commonPlanFields).partial();
const findingChange = someFields.extend({
  findingId: id,
  base: someFields.optional().describe('The changed fields as you last saw them'),
});
export type FindingChange = z.output<typeof findingChange>;

const planOutcome = z.object({
  savedIds: z.array(z.string()).describe('The findings that are now as you asked'),
  failed: z.array(z.object({ findingId: z.string(), error: z.string(), code: z.string() })),
});
export type PlanOutcome = z.infer<typeof planOutcome>;

const verdict = z.object({
  verdict: z.enum(['verified', 'sent_back']),
  reason: typedText('The reason', limits.reasonCharacters).default('').describe('Needed for sending it back'),
  baseVersion: z.int().min(0).optional().describe('The version that you looked at. A stale one gets 409'),
});
export type Verdict = z.output<typeof verdict>;

const entry = z.object({ id: z.string(), name: z.string() });
export type NamedEntry = z.infer<typeof entry>;

const review = z.object({ id: z.string(), note: z.string(), entries: z.array(entry), by: stamp });
export type Review = z.infer<typeof review>;

const newReview = z.object({
  note: typedText('The note', limits.reasonCharacters).refine((note) => !isBlank(note), 'Say what the review found.'),
  entryIds: z.array(id).min(1, 'Name what you reviewed.').max(limits.scopeEntries),
});
export type NewReview = z.output<typeof newReview>;

const reviewState = z.object({
  newEntries: z.array(entry).describe('What neither the analysis nor a review covers. Only the last analysis has any'),
  reviews: z.array(review).describe('The newest first'),
});
export type ReviewState = z.infer<typeof reviewState>;

export const planRoutes = {
  'PUT /api/assessments/{id}/plan': {
    permission: 'assessments.plan',
    practice: 'record',
    summary: 'Change the plans of many findings. Each is saved or refused by itself, under the rules for one',
    changes: 'assessments.plan',
    body: z.object({
      changes: z
        .array(findingChange)
        .min(1, 'Choose at least one finding.')
        .max(MOST_CHANGES)
        .refine(
          (changes) => new Set(changes.map(({ findingId }) => findingId)).size === changes.length,
          'Name each finding once.',
        ),
    }),
    response: planOutcome,
  },
  'PUT /api/assessments/{id}/verifications/{findingId}': {
    permission: 'assessments.review',
    practice: 'record',
    summary: 'Verify a finding that was marked done, or send it back, also once final',
    changes: 'assessments.verify',
    body: verdict,
    response: findingRecord,
  },
  'GET /api/assessments/{id}/reviews': {
    permission: 'assessments.read',
    practice: 'record',
    summary:
      'The systems, locations and vendors that are new since a risk analysis was signed or made elsewhere, and its reviews',
    response: reviewState,
  },
  'POST /api/assessments/{id}/reviews': {
    permission: 'assessments.review',
    practice: 'record',
    summary: 'Record that a finished risk analysis was reviewed for new systems, locations or vendors',
    changes: 'assessments.review-analysis',
    body: newReview,
    status: 201,
    response: review,
  },
} as const satisfies Routes;
