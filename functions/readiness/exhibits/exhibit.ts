import type { Permission } from '../../../shared/access/roles';
import type { Stamp } from '../../../shared/access/stamp';
import type { Attachment } from '../../../shared/documents/public';
import type { Exhibit } from '../../../shared/readiness/schemas';
import { formatCalendarDay } from '../../../shared/site/calendar';
import type { Block, Cell } from '../../lib/typeset/blocks';
import { bold, cell, omitEmpty, type Optional, paragraph, plainTable, table } from '../../lib/typeset/builders';
import type { Records } from '../records';

type Content =
  | { file: Attachment }
  /** A document that another feature typesets. */
  | { respond: () => Promise<Response> }
  /** `asOf` is the day whose records it shows, and `about` says what it is and how far it can be relied on. */
  | { asOf: string; about: string; compose: () => Optional<Block>[] | Promise<Optional<Block>[]> };

/** An exhibit with the means to open it. Nothing is typeset until someone does. */
export type FoundExhibit = Pick<Exhibit, 'id' | 'title' | 'date' | 'enteredOn' | 'timing'> &
  Content & { permission?: Permission };

interface Listing {
  id: string;
  title: string;
  about: string;
  /** The days on which its entries were made. */
  entered: (string | null | undefined)[];
  compose: () => Optional<Block>[] | Promise<Optional<Block>[]>;
}

export function newestOf(days: Listing['entered']): string | null {
  return (
    omitEmpty(days.map((day) => day ?? undefined))
      .sort()
      .at(-1) ?? null
  );
}

/** A document of what was on record on the day. */
export function listingThen({ day }: Pick<Records, 'day'>, { entered, ...listing }: Listing): FoundExhibit {
  return { ...listing, date: day, asOf: day, enteredOn: newestOf(entered), timing: 'then' };
}

/** A document of what was entered after the day, or none if nothing was. */
export function listingSince({ day, today }: Records, { entered, title, about, ...listing }: Listing): FoundExhibit[] {
  if (entered.length === 0) return [];
  const enteredOn = newestOf(entered);
  const since = formatCalendarDay(day);
  return [
    {
      ...{ ...listing, id: `${listing.id}.since`, title: `${title} after ${since}` },
      about: `${about} None of this was on record on ${since}.`,
      ...{ date: today, asOf: today, enteredOn, timing: 'later' },
    },
  ];
}

/** A file's name can hold a patient's, and can be restricted, so no title or document repeats it. */
export function fileExhibits(
  { day }: Pick<Records, 'day'>,
  files: Attachment[],
  { id, title, date, enteredOn }: Pick<Exhibit, 'id' | 'title' | 'date' | 'enteredOn'>,
): FoundExhibit[] {
  return files.map((file, index) => ({
    id: `${id}.${file.versionId}`,
    title: files.length > 1 ? `${title} (${index + 1} of ${files.length})` : title,
    ...{ date, enteredOn, file },
    timing: enteredOn && enteredOn > day ? 'later' : 'then',
  }));
}

export function dayText(day: string | null | undefined, otherwise = 'Not recorded'): string {
  return day ? formatCalendarDay(day) : otherwise;
}

export function nameOf({ name, username }: Stamp): string {
  return name || username;
}

/** A table, or in its place a sentence that says that it has no rows. */
export function tableOr(columns: Record<string, number>, rows: Cell[][], empty: string): Block {
  return rows.length > 0 ? table(columns, rows) : paragraph('body', empty);
}

export function factsTable(facts: Optional<[label: string, value: string]>[]): Block {
  const rows = omitEmpty(facts).map(([label, value]) => [cell(bold(label, 'muted')), cell(value || 'Not recorded')]);
  return plainTable([1, 2.4], rows, 'ruled');
}
