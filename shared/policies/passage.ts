import * as z from 'zod';

export const passageQuery = z.object({
  citations: z
    .array(
      z
        .string()
        .max(40)
        .regex(/^\d{3}\.\d{3,4}(\(\w+\))*$/, 'Write a citation like 164.404(b).'),
    )
    .max(20)
    .describe('Paragraphs of 45 CFR, the governing one first'),
  question: z.string().max(4000).default(''),
  answer: z.string().max(4000).default('').describe('Its words help to find the passage'),
});
export type PassageQuery = z.output<typeof passageQuery>;

export const policyPassage = z.object({
  slug: z.string(),
  title: z.string(),
  edition: z.number().describe('The one in force today'),
  effectiveOn: z.string().describe('yyyy-MM-dd, at the practice'),
  isOwnFile: z.boolean().describe('The policy is an uploaded file, which is never quoted'),
  heading: z.string().optional().describe('What the passage stands under'),
  passage: z.string().optional().describe('Plain text. Missing if no part of the policy stands out'),
});
export type PolicyPassage = z.infer<typeof policyPassage>;

export const passageAnswer = z.object({
  practiceName: z.string(),
  isArchived: z.boolean(),
  policy: policyPassage.optional(),
  officers: z.object({ privacy: z.string().optional(), security: z.string().optional() }).describe('From the profile'),
});
export type PassageAnswer = z.infer<typeof passageAnswer>;
