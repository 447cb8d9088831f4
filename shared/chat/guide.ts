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

export type Language = 'english' | 'spanish';

const phrases = z.string().transform((list) => list.split(',').map((phrase) => phrase.trim()));

export const smallTalk = z.strictObject({
  filler: phrases,
  kinds: z.array(
    z.strictObject({
      english: phrases,
      spanish: phrases,
      reply: z.strictObject({ english: z.string(), spanish: z.string() }),
    }),
  ),
});

/** The Spanish words and phrases for each English one. */
export const spanishGlossary = z.record(z.string(), phrases);

export interface Guide {
  entries: GuideEntry[];
  /** Examples of questions to decline. */
  outOfScope: string[];
  smallTalk: z.infer<typeof smallTalk>;
  spanishGlossary: z.infer<typeof spanishGlossary>;
  sectionTitles: Record<string, string>;
}
