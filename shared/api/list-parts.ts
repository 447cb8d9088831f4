import * as z from 'zod';
import { LIST_TOO_LONG, MAX_PART_DIGITS } from './list-splitting';

export * from './list-splitting';

/** The query of a list that can outgrow one answer. An entry is in the same part at every call. */
export const listPart = z.object({
  part: z
    .string()
    .regex(new RegExp(`^[0-9a-f]{1,${MAX_PART_DIGITS}}$`), 'The part must be one to three of 0 to 9 and a to f.')
    .optional()
    .describe(`After the error \`${LIST_TOO_LONG}\`, ask for the parts 0 to f. A part splits likewise, as 30 to 3f`),
});

/** The query of a list that is paged from its newest entry. */
export const pageQuery = z.object({
  pageSize: z.coerce.number().int().min(1).max(100).optional(),
  before: z
    .string()
    .regex(/^\d[\dTZ:.-]{23}_[0-9a-f]{32}$/, 'Give `before` the `next` of the page before.')
    .optional()
    .describe('The `next` of the page before'),
});
export type PageQuery = z.output<typeof pageQuery>;

export const nextPage = z.string().optional().describe('Absent on the last page');
