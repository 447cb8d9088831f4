import * as z from 'zod';
import content from '../../content/duties.json' with { type: 'json' };
import { interval } from '../../shared/duties/schemas';

const fact = z.enum(['ehrIsOnline', 'hasServer', 'hasEmail', 'hasHurricanes', 'worksRemotely']);
export type Fact = z.infer<typeof fact>;

export const builtInDuty = z.strictObject({
  id: z.string().regex(/^[a-z-]{1,30}$/),
  title: z.string(),
  purpose: z.string(),
  /** What the regulation says. It sets no interval for any built-in duty. */
  law: z.string(),
  citations: z.array(z.string()).min(1),
  /** The slug of the policy that describes it. */
  policy: z.string(),
  /** The customary interval, which applies until the interview's `question` is answered. */
  interval,
  question: z.enum(['logReviewInterval', 'accessReviewInterval', 'restoreTestInterval']).optional(),
  /** The month and day on which a yearly duty falls by default. */
  dueOn: z
    .string()
    .regex(/^\d\d-\d\d$/)
    .optional(),
  recordedIn: z.enum(['policies', 'assessments']).optional(),
  /** A step is shown `when` the practice's records say so, or `unless` they do. */
  steps: z.array(z.strictObject({ text: z.string(), when: fact.optional(), unless: fact.optional() })).min(1),
  proof: z.string(),
});
export type BuiltInDuty = z.infer<typeof builtInDuty>;

/** The build checks this file's format. */
export const builtInDuties = content as BuiltInDuty[];

export function findBuiltIn(id: string): BuiltInDuty | undefined {
  return builtInDuties.find((each) => each.id === id);
}
