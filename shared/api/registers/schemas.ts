import * as z from 'zod';
import { isBlank, typedLine, typedText } from '../../text/typed-text';
import { attachment, fileChoices } from '../attachments';
import type { Field, RecordOf, Register, RegisterRecord, Value, Values } from './definition';
import { asText, emptyValue, fieldsOf, formLabelOf, isLaterField } from './values';

export type Schema<Type> = z.ZodType<Type, Type>;

const YES_NO = ['yes', 'no', 'unknown'] as const;

function storedSchema({ kind }: Field): Schema<Value> {
  if (kind === 'yesNo') return z.enum(YES_NO);
  if (kind === 'number') return z.number().nullable();
  if (kind === 'records') return z.array(z.string());
  if (kind === 'files') return z.array(attachment);
  return kind === 'day' ? z.string().describe('yyyy-MM-dd, or empty') : z.string();
}

/** Lazy, since many functions hold a register's schema and seldom use it. */
function recordObject(register: Register, schemaOf: (field: Field) => z.ZodType, more?: z.ZodRawShape): z.ZodType {
  return z.lazy(() => {
    const fields = fieldsOf(register).map(([name, field]) => [name, schemaOf(field)]);
    return z.object({
      id: z.string(),
      version: z.number(),
      addedAt: z
        .string()
        .optional()
        .describe('When it was added or last restored. Absent if no record of that was kept'),
      ...(Object.fromEntries(fields) as z.ZodRawShape),
      ...more,
    });
  });
}

/** A record as the API answers it, with `more` fields if a route adds some. A copy made before a field existed gets that field empty. */
export function recordSchema<Defined extends Register>(
  register: Defined,
  more?: z.ZodRawShape,
): Schema<RecordOf<Defined>> {
  const withDefault = (field: Field): z.ZodType => storedSchema(field).default(emptyValue(field));
  return recordObject(register, withDefault, more) as Schema<RecordOf<Defined>>;
}

/** A record of any of these registers. A union keeps only its first match's fields, so the widest register is first. */
export function anyRecordSchema(registers: readonly Register[]): Schema<RegisterRecord> {
  const widestFirst = registers.toSorted((a, b) => fieldsOf(b).length - fieldsOf(a).length);
  return z.union(widestFirst.map((register) => recordObject(register, storedSchema))) as Schema<RegisterRecord>;
}

function typedSchema(field: Field, label: string): Schema<Value> {
  switch (field.kind) {
    case 'text':
    case 'reference':
      return typedLine(label, field.maxLength);
    case 'notes':
      return typedText(label, field.maxLength).trim();
    case 'yesNo':
      return z.enum(YES_NO, `${label} must be yes, no or unknown.`);
    case 'choice':
      return z.enum(
        ['', ...Object.keys(field.options)],
        `${label} must be one of: ${Object.keys(field.options).join(', ')}.`,
      );
    case 'number': {
      const message = `${label} must be a whole number, 0 or more.`;
      return z.int(message).min(0, message).nullable();
    }
    case 'records':
      return z
        .array(z.string().max(64))
        .max(field.max, `${label} can have at most ${field.max}.`)
        .overwrite((ids) => [...new Set(ids)].sort());
    case 'files':
      return fileChoices as Schema<Value>;
    case 'day': {
      const { firstYear = 2000 } = field;
      const isDay = (day: string): boolean =>
        z.iso.date().safeParse(day).success && day > `${firstYear}` && day < '2100';
      const message = `${label} must be a date from ${firstYear} to 2099, like 2027-03-31.`;
      return z
        .string()
        .refine((day) => day === '' || isDay(day), message)
        .describe('yyyy-MM-dd, or empty');
    }
  }
}

function inputSchema(field: Field, isName: boolean): z.ZodType {
  const label = formLabelOf(field);
  const schema = typedSchema(field, label);
  if (!isName && !field.isRequired) return schema.default(emptyValue(field));
  const required = schema.refine((value) => (Array.isArray(value) ? value.length > 0 : !isBlank(asText(value))), {
    error: `${label} is required.`,
    abort: true,
  });
  // Without this, a row of dashes that divides a spreadsheet would become a record.
  const hasLetter = (name: Value): boolean => /[\p{L}\p{N}]/u.test(asText(name));
  return isName ? required.refine(hasLetter, `${label} needs a letter or a digit.`) : required;
}

/** What a person gives, through the form, the API or the importer. Registers that share a route share one schema. */
export function contentSchema(...registers: Register[]): Schema<Values> {
  const fields = registers.flatMap((register) =>
    fieldsOf(register).map(([name, field]) => [name, inputSchema(field, name === register.identity[0])]),
  );
  return z.object(Object.fromEntries(fields) as z.ZodRawShape) as unknown as Schema<Values>;
}

/** The body of a PUT. A later field that is left out stays undefined, so that the stored value can be kept. */
export function replacementSchema(...registers: Register[]): Schema<Values & { version?: number }> {
  const later = registers.flatMap((register) =>
    fieldsOf(register)
      .filter(([name, { isRequired }]) => isLaterField(register, name) && !isRequired)
      .map(([name, field]) => [name, typedSchema(field, formLabelOf(field)).optional()]),
  );
  const shape = { ...(Object.fromEntries(later) as z.ZodRawShape), version: z.int().optional() };
  const content = contentSchema(...registers) as unknown as z.ZodObject;
  return content.extend(shape) as unknown as Schema<Values & { version?: number }>;
}
