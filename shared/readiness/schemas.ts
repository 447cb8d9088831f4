import * as z from 'zod';

/** The things that OCR usually asks for, in the order of their numbers. `content/readiness.ts` has their words. */
export const itemIds = [
  'event',
  'investigation',
  'breach-assessment',
  'notices',
  'privacy-policies',
  'agreements',
  'risk-analysis',
  'risk-plan',
  'security-policies',
  'officials',
  'training',
  'sanctions',
  'access',
  'safeguards',
  'privacy-notice',
  'recognized-practices',
] as const;
export type ItemId = (typeof itemIds)[number];

export const exhibitId = z.string().regex(/^[\w.-]{1,200}$/, 'That is not the id of an exhibit.');

const source = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('document').describe('A PDF that is typeset from the records when it is opened'),
    isList: z.boolean().describe('It shows the records as of its `date`, and has no date of its own'),
  }),
  z.object({
    kind: z.literal('file').describe('A stored file'),
    fileName: z.string(),
    versionId: z.string(),
    size: z.number().nullable(),
  }),
]);

export const exhibit = z.object({
  id: exhibitId.describe('An exhibit that serves several items has the same id in each'),
  title: z.string(),
  date: z.iso.date().describe('Its own date. That of a list is the day that it shows'),
  enteredOn: z.iso
    .date()
    .nullable()
    .describe('When it was put on record; for a list, its newest entry. Null if unknown'),
  timing: z.enum(['then', 'later']).describe('`later` was not on record on the day, and counts for nothing as of then'),
  source,
  isWithheld: z.boolean().optional().describe('For owners and the firm alone, so this caller cannot open it'),
});
export type Exhibit = z.infer<typeof exhibit>;

const status = z.enum(['ready', 'partial', 'missing']);
export type Status = z.infer<typeof status>;

const step = z.object({
  label: z.string(),
  place: z.enum([
    'incidents',
    'policies',
    'vendors',
    'agreements',
    'systems',
    'assessments',
    'plan',
    'officers',
    'staff',
    'training',
    'sanctions',
    'duties',
  ]),
  id: z.string().optional().describe('Of the incident, the policy, the assessment, the person or the duty'),
});
export type Step = z.infer<typeof step>;

export const readinessItem = z.object({
  id: z.enum(itemIds),
  number: z.int(),
  title: z.string(),
  asks: z.string().describe('What the regulator asks for'),
  citations: z.array(z.string()),
  asOf: z.iso.date().describe('The day that the answer is for'),
  status,
  shown: z.array(z.string()).describe('What the records show, a sentence each'),
  gaps: z.array(z.string()).describe('What they lack. Empty only if the item is ready'),
  nextStep: step.nullable(),
  exhibits: z.array(exhibit),
});
export type ReadinessItem = z.infer<typeof readinessItem>;
