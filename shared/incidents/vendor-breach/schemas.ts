import * as z from 'zod';
import { stamp } from '../../access/stamp';
import { isBlank, typedText } from '../../text/typed-text';
import { day } from '../breach/facts';
import { vendorBreachLimits } from './limits';

export const vendorBreachFacts = z.object({
  description: typedText('What happened', vendorBreachLimits.textCharacters)
    .trim()
    .refine((text) => !isBlank(text), 'Say what happened.')
    .describe('Every practice gets these words, so they must name no practice and no patient'),
  startedOn: day('The first day'),
  endedOn: day('The last day'),
  vendorKnewOn: day('The vendor’s discovery').nullable().default(null),
  learnedOn: day('The day on which it became known').describe('It is each incident’s day of discovery'),
});
export type VendorBreachFacts = z.output<typeof vendorBreachFacts>;

const reach = z.object({
  clientGroup: z.string(),
  practiceName: z.string(),
  status: z
    .enum(['logged', 'listed', 'unknown', 'earlier', 'later'])
    .describe('It has its incident; or else when it listed the vendor: on those days, `unknown`, `earlier` or `later`'),
  incidentId: z.string().optional(),
});
export type Reach = z.infer<typeof reach>;

export const vendorBreach = vendorBreachFacts.extend({
  id: z.string(),
  version: z.int(),
  vendorName: z.string(),
  by: stamp,
  canChange: z.boolean(),
  isLogged: z.boolean().describe('Someone has begun to log it at a practice, which need not be one of the caller’s'),
  practices: z.array(reach).describe('Those of the caller’s active practices that list the vendor, or once did'),
});
export type VendorBreach = z.output<typeof vendorBreach>;

/** A practice whose records do not go back far enough counts as having used the vendor. */
export function isWaiting({ status }: Reach): boolean {
  return status === 'listed' || status === 'unknown';
}
