import type { Stamp } from '../../../shared/access/stamp';
import { addDays } from '../../../shared/site/calendar';
import { ApiError } from '../../lib/errors';
import { trackFactWrites } from '../../lib/store/fact-writes';
import type { Item, Table } from '../../lib/store/table';
import { staffKey } from '../completions';

const MARKS_PER_PERSON = 400;
/** A leaving date that is corrected by up to this much keeps its ticks. One further off is another leaving. */
const SAME_LEAVING_DAYS = 30;

/** A step ticked off, or unticked. Marks are only ever added, so any past day can be read. */
export interface Mark {
  /** How many periods came before. */
  period: number;
  leftOn: string;
  stepId: string;
  /** As the step read then. */
  title: string;
  detail: string;
  isDone: boolean;
  by: Stamp;
}

export type LeavingRef = Pick<Mark, 'period' | 'leftOn'>;

interface MarksItem extends Item {
  practice: string;
  personId: string;
  marks: Mark[];
}

/** By person, the oldest first. */
export async function readMarks(table: Table, practiceId: string): Promise<Map<string, Mark[]>> {
  const { pk, sk } = staffKey(practiceId, 'leaving#');
  return new Map((await table.list<MarksItem>(pk, sk)).map(({ personId, marks }) => [personId, marks]));
}

/** `readMarks` for some people. */
export async function readMarksOf(
  table: Table,
  practiceId: string,
  people: { id: string }[],
): Promise<Map<string, Mark[]>> {
  const { pk, sk } = staffKey(practiceId, 'leaving#');
  const items = await table.getMany<MarksItem>(
    pk,
    people.map(({ id }) => sk + id),
  );
  return new Map(items.map(({ personId, marks }) => [personId, marks]));
}

/** By step, the ticks that stand for one leaving. */
export function ticksOf(marks: Mark[], { period, leftOn }: LeavingRef): Map<string, Mark> {
  const [from, to] = [addDays(leftOn, -SAME_LEAVING_DAYS), addDays(leftOn, SAME_LEAVING_DAYS)];
  const own = marks.filter((mark) => mark.period === period && mark.leftOn >= from && mark.leftOn <= to);
  return new Map([...new Map(own.map((mark) => [mark.stepId, mark]))].filter(([, { isDone }]) => isDone));
}

/** Gives the step's tick afterwards. Of two people who tick it, the first is recorded. */
export async function addMark(table: Table, practice: string, personId: string, mark: Mark): Promise<Mark | undefined> {
  const empty = { ...staffKey(practice, `leaving#${personId}`), practice, personId, marks: [] };
  const { marks } = await trackFactWrites(table, practice).modify<MarksItem>(empty, (item = empty) => {
    if (ticksOf(item.marks, mark).has(mark.stepId) === mark.isDone) return item;
    if (item.marks.length >= MARKS_PER_PERSON)
      throw new ApiError(409, 'too_many_ticks', `One person’s checklists can be changed ${MARKS_PER_PERSON} times.`);
    return { ...item, marks: [...item.marks, mark] };
  });
  return ticksOf(marks, mark).get(mark.stepId);
}
