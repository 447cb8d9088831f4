import * as z from 'zod';
import projects from '../../../content/risks/projects.json' with { type: 'json' };
import readings from '../../../content/risks/readings.json' with { type: 'json' };
import threats from '../../../content/risks/threats.json' with { type: 'json' };
import { keysOf } from '../../../shared/api/keys-of';
import { dimension } from '../../../shared/assessments/basis';
import { LEVELS } from '../../../shared/questions/public';
import { RECORDED_SAFEGUARDS, SYSTEM_TYPES } from '../../../shared/scope/public';
import { CONDITIONS } from './conditions';

// The formats of `content/risks`. A question is named by its key in `content/questions`.

const key = z.string().regex(/^[a-z0-9-]+$/);
const text = z.string().min(1);
const safeguard = z.enum(keysOf(RECORDED_SAFEGUARDS));
const condition = z.enum(keysOf(CONDITIONS));
const types = z.array(z.enum(keysOf(SYSTEM_TYPES))).optional();

const members = z.discriminatedUnion('of', [
  z.strictObject({
    of: z.literal('systems'),
    types,
    portable: z.boolean().optional(),
    retired: z.literal(true).optional(),
  }),
  z.strictObject({ of: z.literal('locations'), states: z.array(z.string()).optional() }),
  z.strictObject({ of: z.literal('vendors'), businessAssociate: z.boolean() }),
]);

/** A safeguard that is read from an answer. Its label says no more than the question asks. */
const asked = z.strictObject({ question: key, label: text });

const threat = z.strictObject({
  key,
  threat: text,
  group: text,
  members,
  when: condition.optional(),
  likelihood: z.enum(LEVELS),
  impact: z.enum(LEVELS),
  recorded: z.strictObject({ safeguard, lowers: dimension, ifUnknown: asked.optional() }).optional(),
  asked: z.array(asked.extend({ lowers: dimension })),
  action: text,
  project: key,
  references: z.array(z.string()).min(1),
});
export type ThreatRule = z.infer<typeof threat>;

const entryReading = z.strictObject({ question: key, safeguard, types, settles: z.boolean().optional() });
export type EntryReadingRule = z.infer<typeof entryReading>;

const conditionReading = z.strictObject({
  question: key,
  when: condition,
  is: z.boolean(),
  answer: z.enum(['yes', 'partly', 'no', 'na']),
  message: text,
});

const decisionsReading = z.strictObject({ question: key, decisions: z.literal(true) });

const policyReading = z.strictObject({
  question: key,
  /** Slugs in `content/policies`. A Yes needs all of them in force. */
  policies: z.array(key).min(1),
  /** The question is about the policies' content, which is known only while they have the library's wording. */
  byWording: z.literal(true).optional(),
  /** The question asks whether they are reviewed. */
  reviewed: z.literal(true).optional(),
});
export type PolicyReadingRule = z.infer<typeof policyReading>;

const staffReading = z.strictObject({
  question: key,
  /** What each person on the roster must have done. */
  staff: z.enum(['lesson', 'confidentiality']),
  /** Slugs in `content/lessons`. Without them, every lesson for a person's job. */
  lessons: z.array(key).min(1).optional(),
  /** The question asks whether they are repeated. */
  renewed: z.literal(true).optional(),
  settles: z.boolean().optional(),
});
export type StaffReadingRule = z.infer<typeof staffReading>;

const leavingReading = z.strictObject({ question: key, leaving: z.enum(['access', 'property']) });
export type LeavingReadingRule = z.infer<typeof leavingReading>;

const dutyReading = z.strictObject({
  question: key,
  /** An id in `content/duties.json`. */
  duty: key,
  /** The question asks about the past 12 months, whatever the practice's own interval. */
  withinYear: z.literal(true).optional(),
  settles: z.boolean().optional(),
});
export type DutyReadingRule = z.infer<typeof dutyReading>;

const project = z.strictObject({
  key,
  title: text,
  usualOwner: text,
  effort: text,
  steps: z.array(text).min(1),
  questions: z.array(key),
});

export const riskRules = z.object({
  threats: z.array(threat),
  readings: z.array(
    z.union([
      entryReading,
      conditionReading,
      decisionsReading,
      policyReading,
      staffReading,
      leavingReading,
      dutyReading,
    ]),
  ),
  projects: z.array(project),
});
export type RiskRules = z.infer<typeof riskRules>;

/** The build checks these against that format, the questions and the regulation. */
export const rules = { threats, readings, projects } as RiskRules;
