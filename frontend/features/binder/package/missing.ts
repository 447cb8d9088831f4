import { formatCalendarDay } from '../../../../shared/site/calendar';
import { withoutOverrides } from '../../../../shared/text/direction';
import type { PackagePlan, PlannedItem } from '../plan';
import { type Entry, isEnclosed, whyLeftOut } from './entries';

function leftOut(entries: Entry[]): string[] {
  return entries
    .filter((entry) => !isEnclosed(entry))
    .map((entry) => `Exhibit ${entry.number}, ${entry.title}, is not enclosed: ${whyLeftOut(entry)}.`);
}

export function missingFrom({ missing, parts }: PlannedItem, entries: Entry[]): string[] {
  return [...missing, ...leftOut(entries.filter(({ part }) => parts.includes(part)))];
}

/** What the package lacks, by heading. */
export function listMissing({ items }: PackagePlan, entries: Entry[]): [heading: string, lines: string[]][] {
  const groups: [string, string[]][] = [
    ...items.map((item): [string, string[]] => [`Item ${item.number}`, missingFrom(item, entries)]),
    ['Other records', leftOut(entries.filter((entry) => entry.items.length === 0))],
  ];
  return groups.filter(([, lines]) => lines.length > 0);
}

export function missingText(plan: PackagePlan, entries: Entry[]): string {
  const groups = listMissing(plan, entries).map(([heading, lines]) =>
    [heading, ...lines.map((line) => `  - ${line.replaceAll('\n', ' ')}`)].join('\r\n'),
  );
  const heading = `What is missing\r\n${plan.title}, ${plan.practiceName}\r\nRecords as of ${formatCalendarDay(plan.letter.asOf)}`;
  const none = 'The records show no gap for these items, and every exhibit is enclosed.';
  return withoutOverrides(`${[heading, ...(groups.length > 0 ? groups : [none])].join('\r\n\r\n')}\r\n`);
}
