import * as z from 'zod';
import type { Routes } from '../api/contract';
import { keysOf } from '../api/keys-of';
import { listPart } from '../api/list-parts';
import { allowPending, pendingCount } from '../api/pending';
import { assessment } from './schemas';

export const LIST_VIEWS = {
  current: 'Current',
  open: 'With practices',
  review: 'To review',
  final: 'Final',
  all: 'All',
};
export type ListView = keyof typeof LIST_VIEWS;

export const MOST_PER_PAGE = 1000;

const row = assessment.omit({
  assigned: true,
  submitted: true,
  returned: true,
  reports: true,
  countersignature: true,
  hasRiskPlan: true,
  ownWork: true,
});
export type AssessmentRow = z.infer<typeof row>;

const pageQuery = z.object({
  view: z
    .enum(keysOf(LIST_VIEWS))
    .default('current')
    .describe('`current` leaves out those that a later one has replaced, except each practice’s last risk analysis'),
  searchQuery: z.string().max(200).default('').describe('A part of the title or of the practice’s name'),
  page: z.coerce.number().int().min(1).default(1),
  pageSize: z.coerce.number().int().min(1).max(MOST_PER_PAGE).default(25),
  allowPending,
});
export type PageQuery = z.output<typeof pageQuery>;

const page = z.object({ assessments: z.array(row), totalCount: z.number(), pendingCount });
export type AssessmentPage = z.infer<typeof page>;

const present = z.object({
  assessments: z.array(assessment),
  replacedCount: z.number().describe('How many more `GET /api/assessments` has'),
});
export type PresentList = z.infer<typeof present>;

export const listRoutes = {
  'GET /api/assessments': {
    permission: 'assessments.read',
    practice: 'list',
    allowsOwn: true,
    summary: "List the assessments of the caller's practices, newest first. An admin gets all",
    query: listPart.extend({ clientGroup: z.string().max(128).optional() }),
    response: z.array(assessment),
  },
  'GET /api/assessments/present/{clientGroup}': {
    permission: 'assessments.read',
    practice: 'path',
    allowsOwn: true,
    summary: 'A practice’s current assessments, its last risk analysis, and any that waits for someone, newest first',
    response: present,
  },
  'GET /api/assessments/page': {
    permission: 'dashboard.read',
    practice: 'list',
    summary: 'A page of the firm’s assessments, newest first',
    query: pageQuery,
    response: page,
  },
} as const satisfies Routes;
