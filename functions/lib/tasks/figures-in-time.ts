import { dayIn } from '../../../shared/site/calendar';
import type { GroupRecord } from '../access/directory';
import { resolveInTime } from '../store/in-time';
import type { Table } from '../store/table';
import type { FiguresOf, PracticeFigures } from './figures';

/** Each practice's figures, without those that there was no time to work out. Archived practices come last. */
export async function figuresInTime(
  table: Table,
  figuresOf: FiguresOf,
  groups: [practiceId: string, group: GroupRecord][],
  milliseconds: number,
): Promise<Map<string, PracticeFigures>> {
  const activeFirst = groups.toSorted(([, a], [, b]) => Number(Boolean(a.archivedAt)) - Number(Boolean(b.archivedAt)));
  const { results } = await resolveInTime(
    table,
    activeFirst,
    async ([id, { timeZone }], reader) => [id, await figuresOf(id, dayIn(timeZone), reader)] as const,
    { milliseconds },
  );
  return new Map(results);
}
