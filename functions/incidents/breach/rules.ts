import * as z from 'zod';
import content from '../../../content/breach-rules.json' with { type: 'json' };
import { keysOf } from '../../../shared/api/keys-of';

const law = z.enum(['federal', 'florida', 'other']);

const rule = z.strictObject({
  law,
  /** Here and in the other texts, `{state}` is the state's name. */
  title: z.string(),
  citation: z.string(),
  /** Calendar days from the start of its clock, or null where no date is fixed or known. */
  days: z.int().positive().nullable(),
  /** The smallest number of people at which it applies: "more than 500" is 501. */
  fromPeople: z.int().nonnegative(),
  /** Shown while that number is not known. */
  onlyIf: z.string().optional(),
  reason: z.string(),
});

export const breachRulesFormat = z.strictObject({
  readOn: z.string(),
  sources: z.record(law, z.string()),
  oralDelayDays: z.int(),
  floridaExtensionDays: z.int(),
  postingDays: z.int(),
  /** How soon To Do asks for a notice that has no legal deadline. It is our suggestion, and no law. */
  suggestedDays: z.int(),
  duties: z.record(z.enum(keysOf(content.duties)), rule),
  /** What is confirmed of other states' laws. It is a prompt for a lawyer, and no date is computed from it. */
  states: z.record(z.string().length(2), z.string()),
});

/** The build checks this file's format. */
export const breachRules = content as z.infer<typeof breachRulesFormat>;

export type RuleName = keyof typeof breachRules.duties;
