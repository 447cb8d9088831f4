import { dayIn } from '../../../shared/site/calendar';
import type { Completions } from '../../../shared/workforce/obligations';
import type { Training } from '../../../shared/workforce/training';

// Credit is worked out from all the records after each change, so a correction or a deletion takes it back.

/** By lesson, the training taken elsewhere that counts for one person. */
export type Credits = Record<string, Pick<Training, 'takenOn' | 'addedAt'> & { hasProof: boolean }>;

/** By person. For each lesson the latest day counts, and on one day a record with proof. */
export function creditsOf(records: Training[]): Record<string, Credits> {
  const byPerson: Record<string, Credits> = {};
  const provedFirst = records.toSorted((a, b) => b.proof.length - a.proof.length);
  for (const { personIds, lessons, takenOn, addedAt, proof } of provedFirst)
    for (const credits of personIds.map((id) => (byPerson[id] ??= {})))
      for (const slug of lessons.filter((each) => takenOn > (credits[each]?.takenOn ?? '')))
        credits[slug] = { takenOn, addedAt, hasProof: proof.length > 0 };
  return byPerson;
}

/** Adds training taken elsewhere to someone's completions. If the days are equal, our own lesson counts. */
export function withOutsideTraining(own: Completions, credits: Credits | undefined, timeZone: string): Completions {
  const lessons = { ...own.lessons };
  const outside: Completions['outside'] = {};
  for (const [slug, { takenOn, addedAt, hasProof }] of Object.entries(credits ?? {})) {
    if (takenOn <= (lessons[slug] ?? '')) continue;
    lessons[slug] = takenOn;
    outside[slug] = { enteredOn: addedAt ? dayIn(timeZone, new Date(addedAt)) : takenOn, hasProof };
  }
  return { ...own, lessons, outside };
}
