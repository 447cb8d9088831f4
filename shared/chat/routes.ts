import * as z from 'zod';
import type { Routes } from '../api/contract';
import { limits } from '../api/limits';
import { ownWord } from './own-word';

const message = z.object({ role: z.enum(['user', 'assistant']), content: z.string().max(20_000) });
export type ChatMessage = z.infer<typeof message>;

const source = z.object({
  citation: z.string(),
  title: z.string(),
  url: z.url(),
  relatedQuestion: z
    .string()
    .optional()
    .describe("Set when this supports another of the guide's entries, and not the answer given"),
});
export type Source = z.infer<typeof source>;

const chatAnswer = z.object({
  answer: z.string().describe('Plain text'),
  sources: z.array(source).describe('Best first. Empty when the question is declined'),
  answeredBy: z.enum(['guide', 'model']),
  guideQuestion: z.string().optional().describe('The question that the quoted entry answers'),
  choices: z
    .array(z.string())
    .optional()
    .describe("When no entry clearly fits: the guide's questions to choose from. Send one back as the question"),
  practice: ownWord.optional().describe("With a member's token: what their own practice says"),
});
export type ChatAnswer = z.infer<typeof chatAnswer>;

export const chatRoutes = {
  'POST /api/chat': {
    summary: 'Answer a HIPAA question from the guide. Nothing that is sent is stored or logged',
    permission: 'anyone',
    body: z.object({
      history: z.array(message).max(200).default([]),
      question: z
        .string()
        .trim()
        .min(1, 'Please type a question.')
        .max(limits.questionCharacters, 'A question can have at most 2,000 characters.'),
      clientGroup: z
        .string()
        .max(128)
        .optional()
        .describe("Whose policies to quote. By default the caller's only practice"),
    }),
    response: chatAnswer,
  },
  'GET /api/chat/warm-up': {
    summary: 'Load the guide and its search model, so that the first answer is quick. It counts as no question',
    permission: 'anyone',
    response: z.object({ isReady: z.literal(true) }),
  },
} as const satisfies Routes;
