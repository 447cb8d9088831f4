import * as z from 'zod';
import { keysOf } from '../../api/keys-of';
import { richBlocks as blocks } from '../../text/rich-text/schema';
import { obligation } from '../obligations';
import { LANGUAGES } from '../roster';

export const language = z.enum(keysOf(LANGUAGES));

function inBothLanguages<Schema extends z.ZodType>(schema: Schema): z.ZodObject<{ en: Schema; es: Schema }> {
  return z.object({ en: schema, es: schema });
}

export const version = z
  .string()
  .regex(/^[\da-f]{32}$/)
  .describe('Of the text that was shown');

export const overview = z.object({
  id: z.string(),
  name: z.string(),
  practiceName: z.string(),
  language: language.nullable().describe('As the roster has it'),
  startsOn: z.string().nullable().describe('For someone who has not started, and so owes nothing yet'),
  printedBy: z.string().nullable().describe('Who printed this link, unless it was mailed'),
  obligations: z.array(obligation),
  startedLessons: z.array(z.string()),
  certificates: z
    .array(z.object({ slug: z.string(), title: z.string(), on: z.string() }))
    .describe('The last of each lesson, the latest first'),
  hasEarlierCertificates: z.boolean().describe('There are more than these. Ask for them with `withEarlier`'),
});
export type Overview = z.infer<typeof overview>;

const page = z.object({ title: z.string(), blocks });
export type TextPage = z.infer<typeof page>;

export const agreement = z.object({ version, text: inBothLanguages(page) });
export type Agreement = z.infer<typeof agreement>;

export const policyToRead = z.object({
  title: z.string(),
  edition: z.number(),
  effectiveOn: z.string(),
  language,
  blocks: blocks.nullable().describe('Null if the policy is a file of the practice’s own, which no link opens'),
});
export type PolicyToRead = z.infer<typeof policyToRead>;

const lessonText = z.object({
  title: z.string(),
  summary: z.string(),
  pages: z.array(page),
  questions: z.array(z.object({ scenario: z.string(), choices: z.array(z.string()) })),
});
export type LessonText = z.infer<typeof lessonText>;

export const choice = z.int().min(0).max(9);

export const place = z.object({
  step: z.int().min(0).max(99).describe('The pages come first, and then the questions'),
  answers: z.array(choice.nullable()).max(50),
});
export type Place = z.infer<typeof place>;

export const lessonToTake = z.object({
  version,
  text: inBothLanguages(lessonText),
  place,
  hasChanged: z.boolean().describe('The text differs from the one that this person began'),
});
export type LessonToTake = z.infer<typeof lessonToTake>;

export const marking = z.object({
  right: z.number(),
  passedOn: z.string().nullable(),
  results: z.array(z.object({ isRight: z.boolean(), explanation: inBothLanguages(z.string()) })),
  overview,
});
export type Marking = z.infer<typeof marking>;
