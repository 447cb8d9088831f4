import * as z from 'zod';
import type { Routes } from '../api/contract';
import { limits } from '../api/limits';

const mark = z.object({
  start: z.int().describe('In UTF-16 code units, from the first character that is not white space'),
  end: z.int(),
  isCorrection: z.boolean(),
});
export type Mark = z.infer<typeof mark>;

export const summary = z.object({
  summary: z.string().describe('Plain text'),
  summaryMethod: z.enum(['model', 'extractive']).describe('`extractive` picks sentences from the text itself'),
  marks: z.array(mark).optional().describe('Where the picked sentences are in the text, in order'),
});
export type Summary = z.infer<typeof summary>;

export const summarizeRoutes = {
  'POST /api/summarize-text': {
    summary: 'Summarize a text. Neither is stored',
    permission: 'ai.use',
    discloses: 'summarize.text',
    body: z.object({
      text: z
        .string()
        .trim()
        .min(1, 'Please enter some text to summarize.')
        .max(limits.summaryCharacters, 'The text can have at most 200,000 characters.'),
    }),
    response: summary,
  },
} as const satisfies Routes;
