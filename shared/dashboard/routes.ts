import * as z from 'zod';
import type { Routes } from '../api/contract';
import { assessment } from '../assessments/public';
import { dashboardFilter, filterName, savedFilter } from './filters';

const day = z.string().describe('yyyy-MM-dd');

const row = z.object({
  clientGroup: z.string(),
  name: z.string(),
  archived: z.boolean(),
  today: day.describe('At the practice. What was due before it is overdue'),
  consultants: z.array(z.object({ sub: z.string(), name: z.string() })).describe('Those assigned to the practice'),
  assessment: assessment
    .pick({ id: true, title: true, status: true, progress: true, score: true, dueDate: true })
    .nullable()
    .describe('The newest'),
  previousScore: z.number().nullable().describe('Of the final assessment before it, from the same template'),
  hipaaScore: z
    .object({
      assessmentId: z.string(),
      score: z.number(),
      progress: z.number().describe('The score is over the answers that were given'),
      signedOn: day,
      previousScore: z.number().nullable().describe('Of the final one before it, from the same template'),
    })
    .nullable()
    .describe('Of the HIPAA assessment that was signed last, among those that have a score'),
  underWay: z
    .array(assessment.pick({ id: true, title: true, status: true, progress: true }))
    .describe('The assessments that are not final: HIPAA ones first, and then the furthest along'),
  assessmentsToReview: z.number(),
  overdueAssessments: z.number(),
  openHighRisks: z.number().describe('Over the assessments that no later one has replaced'),
  overdueTasks: z.number().describe('In a risk analysis a task is a project, or one person’s part of it'),
  fixesToVerify: z.number().describe('High risks that were marked done'),
  newSinceAnalysis: z.number().describe('Systems, locations and vendors that the last analysis needs a review for'),
  policies: z
    .object({ total: z.number(), inForce: z.number(), drafts: z.number() })
    .nullable()
    .describe('Null without a manual'),
  staff: z
    .object({ total: z.number(), behind: z.number().describe('Those with a lesson or a signature overdue') })
    .nullable()
    .describe('Today’s staff. Null if the roster has none'),
  overdueLeavingSteps: z.number().describe('Access, keys and devices of people whose last day has ended'),
  overdueDuties: z.number(),
  readiness: z
    .object({ ready: z.number(), partial: z.number(), missing: z.number(), day, countedAt: z.string() })
    .nullable()
    .describe('The items of readiness by status, as a job last counted them. Null until it has'),
  openRequests: z.number().describe('Waiting for the practice'),
  overdueRequests: z.number(),
  requestsToReview: z.number(),
  dueSoon: z.number().describe('Assessments, tasks and requests due within seven days'),
  baasEnding: z.number().describe("Vendors' agreements that have ended or end within 60 days"),
  baasMissing: z.number().describe('Business associates with no signed agreement on record'),
  baa: z.object({ signedOn: day, endsOn: day.nullable() }).nullable().describe("The practice's with the firm"),
  nextAssessmentDue: day.nullable().describe('A year after the last HIPAA assessment with any answers was signed'),
  yearlyUnderWay: z.boolean().describe('A HIPAA assessment has been assigned since then'),
  lastActivity: z.string().nullable(),
  attention: z.array(z.string()).describe('What needs the consultant, the most pressing first'),
});
export type DashboardRow = z.infer<typeof row>;

const pendingPractice = row.pick({ clientGroup: true, name: true, archived: true, consultants: true });
export type PendingPractice = z.infer<typeof pendingPractice>;

const dashboard = z.object({
  rows: z.array(row).describe('With what needs attention first'),
  pending: z
    .array(pendingPractice)
    .describe('By name, the practices whose figures are not worked out yet. Each call works out more of them'),
});
export type Dashboard = z.infer<typeof dashboard>;

const reasonPlace = z.enum([
  'assessments',
  'requests',
  'policies',
  'staff',
  'agreements',
  'duties',
  'incidents',
  'responses',
  'people',
]);
export type ReasonPlace = z.infer<typeof reasonPlace>;

const practiceRow = row.extend({
  reasons: z
    .array(z.object({ text: z.string(), place: reasonPlace }))
    .describe('`attention`, with where each is dealt with'),
});
export type PracticeRow = z.infer<typeof practiceRow>;

const ownFilters = { permission: 'dashboard.read', practice: 'list' } as const;

export const dashboardRoutes = {
  'GET /api/clients': {
    summary: 'A row for each practice, with what needs attention first',
    permission: 'dashboard.read',
    practice: 'list',
    response: z.array(row),
  },
  'GET /api/clients/{clientGroup}': {
    summary: "One practice's row",
    permission: 'dashboard.read',
    practice: 'path',
    response: practiceRow,
  },
  'GET /api/dashboard/practices': {
    summary: 'Every practice within seconds: its row, or that its figures are still being worked out',
    permission: 'dashboard.read',
    practice: 'list',
    response: dashboard,
  },

  'GET /api/dashboard/filters': {
    summary: "The caller's own saved filters, by name",
    ...ownFilters,
    response: z.array(savedFilter),
  },
  'POST /api/dashboard/filters': {
    summary: 'Save a filter under a name',
    ...ownFilters,
    changes: 'filters.save',
    body: z.object({ name: filterName, filter: dashboardFilter }),
    status: 201,
    response: savedFilter,
  },
  'PUT /api/dashboard/filters/{id}': {
    summary: 'Rename a saved filter',
    ...ownFilters,
    changes: 'filters.rename',
    body: z.object({ name: filterName }),
    response: savedFilter,
  },
  'DELETE /api/dashboard/filters/{id}': {
    summary: 'Delete a saved filter',
    ...ownFilters,
    changes: 'filters.delete',
    response: z.object({ id: z.string() }),
  },
} as const satisfies Routes;
