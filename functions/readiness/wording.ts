import * as z from 'zod';
import content from '../../content/readiness.json' with { type: 'json' };
import { itemIds } from '../../shared/readiness/schemas';

const item = z.strictObject({ title: z.string(), asks: z.string(), citations: z.array(z.string()).min(1) });

export const wordingFormat = z.strictObject({
  items: z.record(z.enum(itemIds), item),
  /** The slugs of the policies that only some practices need. None of them is ever a gap. */
  optionalPolicies: z.array(z.string()),
});

/** The build checks this file's format. */
export const wording = content as z.infer<typeof wordingFormat>;
