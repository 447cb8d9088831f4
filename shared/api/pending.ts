import * as z from 'zod';

// A list of the whole firm rests on a cache for each practice, and all of those can be out of date at once.

export const allowPending = z
  .stringbool()
  .default(false)
  .describe('Answer within seconds, with `pendingCount` and not with a 503 if some figures are not worked out yet');

export const pendingCount = z
  .number()
  .optional()
  .describe('Only with `allowPending`: the answer is incomplete, for lack of this many practices’ figures. Ask again');
