import * as z from 'zod';
import { policyPassage } from '../policies/public';

/** What a member's own practice says on a question. */
export const ownWord = z.object({
  clientGroup: z.string(),
  name: z.string().optional(),
  policy: policyPassage.optional().describe('The policy in force that bears on the answer'),
  officer: z.object({ role: z.enum(['privacy', 'security']), name: z.string() }).optional(),
  offersReport: z
    .boolean()
    .describe('The question is about an incident, which `POST /api/incidents/{clientGroup}/concerns` would report'),
  isUnavailable: z.literal(true).optional().describe('The policies could not be read just now'),
});
export type OwnWord = z.infer<typeof ownWord>;
