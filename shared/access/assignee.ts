import * as z from 'zod';

/** The person whom a piece of work was given to, with their name at that time. */
export const assignee = z.object({ sub: z.string(), name: z.string() });
export type Assignee = z.infer<typeof assignee>;

/** Whom to give a piece of work to. */
export const assigneeChoice = z
  .string()
  .min(1)
  .max(64)
  .nullable()
  .describe("The `sub` of one of the practice's people, or null for the practice as a whole");

export const assigneeChange = z.object({
  assignee: assigneeChoice,
  base: z
    .object({ assignee: assigneeChoice })
    .partial()
    .optional()
    .describe('The person as you last saw them. If someone else has changed that, the answer is 409'),
});
export type AssigneeChange = z.output<typeof assigneeChange>;
