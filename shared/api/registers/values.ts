import { formatCalendarDay } from '../../site/calendar';
import { formatNumber } from '../../text/format';
import type { Attachment } from '../attachments';
import {
  type Field,
  type FieldProblem,
  type Register,
  type Related,
  type Value,
  type Values,
  YES_NO_LABELS,
  type YesNo,
} from './definition';

export function fieldsOf({ fields }: Register): [string, Field][] {
  return Object.entries(fields);
}

export function isLaterField({ firstFields }: Register, name: string): boolean {
  return firstFields?.includes(name) === false;
}

export function applies({ appliesTo }: Field, values: Values): boolean {
  return appliesTo?.(values) ?? true;
}

export function labelsOf(register: Register): Record<string, string> {
  return Object.fromEntries(fieldsOf(register).map(([name, { label }]) => [name, label]));
}

export function formLabelOf({ formLabel, label }: Field): string {
  return formLabel ?? label;
}

/** "a vendor", "an incident". */
export function nounWithArticle({ noun }: Register, article: 'a' | 'A' = 'a'): string {
  return `${article}${/^[aeiou]/.test(noun) ? 'n' : ''} ${noun}`;
}

/** A value as plain text: a list of ids is joined with commas. No value is empty, and so is a list of files. */
export function asText(value: Value | undefined): string {
  return Array.isArray(value) ? value.filter((each) => typeof each === 'string').join() : String(value ?? '');
}

export function nameOf({ identity }: Register, values: Values): string {
  return asText(values[identity[0]]);
}

/** The name with the serial number, so that two tablets can be told apart. */
export function fullNameOf(register: Register, values: Values): string {
  const serial = register.serialField && values[register.serialField];
  return nameOf(register, values) + (serial ? ` (${asText(serial)})` : '');
}

export function emptyValue({ kind }: Field): Value {
  if (kind === 'yesNo') return 'unknown';
  if (kind === 'number') return null;
  return kind === 'records' || kind === 'files' ? [] : '';
}

/** The register's fields and no others. One that `source` lacks, as an older record may, is empty. */
export function pickValues(register: Register, source: object = {}): Values {
  const values = source as Values;
  return Object.fromEntries(fieldsOf(register).map(([name, field]) => [name, values[name] ?? emptyValue(field)]));
}

export function fileFieldsOf(register: Register): string[] {
  return fieldsOf(register).flatMap(([name, { kind }]) => (kind === 'files' ? name : []));
}

export function filesIn(value: Value | undefined): Attachment[] {
  return (value ?? []) as Attachment[];
}

/** Files are compared by version, since a reader may have been given one without its name. */
export function isSameValue(a: Value | undefined, b: Value | undefined): boolean {
  const keyOf = (value: Value | undefined): string =>
    JSON.stringify(
      Array.isArray(value) ? value.map((each) => (typeof each === 'string' ? each : each.versionId)) : value,
    );
  return keyOf(a) === keyOf(b);
}

export function changedFields(register: Register, before: Values, after: Values): string[] {
  return Object.keys(register.fields).filter((name) => !isSameValue(before[name], after[name]));
}

/** A record as it would be saved over `before`, on the practice's `today`. */
export function completeChange(register: Register, today: string, values: Values, before: Values | undefined): Values {
  return (before && register.followChange?.(values, before, today)) ?? values;
}

export function problemsOf(register: Register, values: Values): FieldProblem[] {
  return register.findProblems?.(values) ?? [];
}

/** The `isPast` fields that have been given a day after `today`. */
export function findFutureDays(register: Register, today: string, values: Values, before: Values = {}): FieldProblem[] {
  return fieldsOf(register)
    .filter(([name, field]) => field.kind === 'day' && field.isPast && values[name] !== before[name])
    .filter(([name]) => asText(values[name]) > today)
    .map(([name, field]) => ({ field: name, message: `${formLabelOf(field)} cannot be in the future.` }));
}

/** The field's own words for having no value, or for holding every related record. */
export function wholeLabelOf(field: Field, value: Value | undefined, related: Related): string | undefined {
  if (value === undefined) return undefined;
  if (isSameValue(value, emptyValue(field))) return field.emptyLabel;
  if (field.kind !== 'records') return undefined;
  return related[field.to]?.every(({ id }) => (value as string[]).includes(id)) ? field.allLabel : undefined;
}

/** A value as people read it. Without one, it is empty or the field's `emptyLabel`. */
export function formatValue(field: Field, value: Value | undefined, related: Related = {}): string {
  const label = wholeLabelOf(field, value, related);
  if (label) return label;
  if (field.kind === 'files')
    return filesIn(value)
      .map(({ fileName }) => fileName)
      .join(', ');
  if (value === undefined || value === null || value === '') return '';
  if (typeof value === 'number') return formatNumber(value);
  if (Array.isArray(value)) {
    const records = field.kind === 'records' ? related[field.to] : [];
    return value.map((id) => records?.find((each) => each.id === id)?.name ?? 'No longer listed').join(', ');
  }
  if (field.kind === 'yesNo') return YES_NO_LABELS[value as YesNo];
  if (field.kind === 'choice') return field.options[value] ?? value;
  return field.kind === 'day' ? formatCalendarDay(value) : value;
}
