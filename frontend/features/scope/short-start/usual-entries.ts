import * as z from 'zod';
import content from '../../../../content/usual-entries.json';
import { keysOf } from '../../../../shared/api/keys-of';
import type { Profile } from '../../../../shared/practices/public';

export const OFFICES = { dental: 'Dental', medical: 'Medical', therapy: 'Therapy' };
export type Office = keyof typeof OFFICES;

export const SECTIONS = {
  equipment: 'In the office',
  online: 'Online services',
  companies: 'Companies that work for you',
};

const text = z.string().min(1);

/** The format of `content/usual-entries.json`. It has no safeguards, which only the practice can claim. */
const usualEntry = z.strictObject({
  key: text,
  section: z.enum(keysOf(SECTIONS)),
  label: text,
  /** The kinds of office that are offered this entry. By default, all. */
  offices: z.array(z.enum(keysOf(OFFICES))).optional(),
  isCounted: z.boolean().optional(),
  system: z.strictObject({ name: text, kind: text }).optional(),
  /** The vendor's `name` is a placeholder until the practice gives the company's. */
  vendor: z.strictObject({ name: text, service: text }).optional(),
});
export type UsualEntry = z.infer<typeof usualEntry>;

export function usualEntries(office: Office): UsualEntry[] {
  return z
    .array(usualEntry)
    .parse(content)
    .filter(({ offices }) => offices?.includes(office) ?? true);
}

export function officeOf({ type }: Pick<Profile, 'type'>): Office {
  if (type === 'dental') return 'dental';
  return type === 'therapy' || type === 'rehabilitation' ? 'therapy' : 'medical';
}
