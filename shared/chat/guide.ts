import * as z from 'zod';

const CITATION = /^16[04]\.\d{3,4}(\(\w+\))*$/;

export const guideEntry = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]+$/),
  question: z.string().min(1),
  alsoAsked: z.array(z.string()).default([]),
  askedInSpanish: z.array(z.string()).default([]),
  /** How the question is put once a conversation is on the entry's subject: "Can we extend it?" */
  followUps: z.array(z.string()).default([]),
  keywords: z.array(z.coerce.string()).default([]),
  answer: z.string().min(1),
  citations: z.array(z.string().regex(CITATION, 'Write a citation like "164.404(b)".')).min(1),
});
export type GuideEntry = z.infer<typeof guideEntry>;

export interface Guide {
  entries: GuideEntry[];
  /** Examples of questions to decline. */
  outOfScope: string[];
  sectionTitles: Record<string, string>;
}
