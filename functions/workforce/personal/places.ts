import type { LessonToTake, Place } from '../../../shared/workforce/personal/schemas';
import type { Item, Key } from '../../lib/store/table';
import { staffKey } from '../completions';
import type { ShownLesson } from './course';
import type { Visit } from './visit';

// A place is a bookmark, not a record: it is not audited, no figure depends on it, and the last device to save wins.

interface PlaceItem extends Item, Place, Pick<ShownLesson, 'version' | 'questionsId'> {
  practice: string;
  slug: string;
}

function placeKey({ practice, person }: Visit, slug: string): Key {
  return staffKey(practice, `place#${person.id}#${slug}`);
}

export async function listStartedLessons(visit: Visit): Promise<string[]> {
  const { pk, sk } = placeKey(visit, '');
  return (await visit.table.list<PlaceItem>(pk, sk)).map(({ slug }) => slug);
}

/** Where the person stopped. A changed lesson restarts, and keeps its answers if the questions are the same. */
export async function readPlace(
  visit: Visit,
  slug: string,
  { version, questionsId }: ShownLesson,
): Promise<Pick<LessonToTake, 'place' | 'hasChanged'>> {
  const item = await visit.table.get<PlaceItem>(placeKey(visit, slug));
  const step = item?.version === version ? item.step : 0;
  const answers = item?.questionsId === questionsId ? item.answers : [];
  return { place: { step, answers }, hasChanged: item !== undefined && item.version !== version };
}

export function savePlace(
  visit: Visit,
  slug: string,
  { version, questionsId }: ShownLesson,
  { step, answers }: Place,
): Promise<void> {
  const { table, practice } = visit;
  return table.put<PlaceItem>({ ...placeKey(visit, slug), practice, slug, version, questionsId, step, answers });
}

export function dropPlace(visit: Visit, slug: string): Promise<void> {
  return visit.table.delete(placeKey(visit, slug));
}
