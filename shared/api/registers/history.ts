import * as z from 'zod';
import { stamp } from '../../access/stamp';
import { attachment } from '../attachments';
import type { Value } from './definition';

const value: z.ZodType<Value, Value> = z.union([
  z.string(),
  z.number(),
  z.null(),
  z.array(z.string()),
  z.array(attachment),
]);

export const recordChange = z.object({
  id: z.string(),
  number: z.number().describe('Counts from 1, oldest first'),
  action: z
    .enum(['found', 'added', 'changed', 'followed', 'deleted', 'restored'])
    .describe('`found`: as it was when its history began. `followed`: a record that it names was renamed'),
  by: stamp.optional().describe('Absent for `found`'),
  isImported: z.boolean().optional().describe('The change came from a spreadsheet'),
  fields: z
    .array(z.object({ field: z.string(), from: value.optional(), to: value }))
    .describe('For `changed` and `followed`, what changed. Otherwise each field that has a value'),
});
export type RecordChange = z.infer<typeof recordChange>;
