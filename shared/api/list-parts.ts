import * as z from 'zod';

export const LIST_TOO_LONG = 'list_too_long';

/** The digits that split a list, or a part of one, into 16 parts. */
export const PART_DIGITS = '0123456789abcdef'.split('');

/** Few enough digits that a part reveals nothing about a file's name, and enough for 4,096 parts. */
export const MAX_PART_DIGITS = 3;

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
