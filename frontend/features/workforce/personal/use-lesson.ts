import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { LessonToTake, Marking, Place } from '../../../../shared/workforce/personal/schemas';
import { request } from '../../../lib/request';
import { useLanguage } from './language';
import { acceptOverview, hasCode } from './link';

export interface LessonProps {
  secret: string;
  slug: string;
  lesson: LessonToTake;
}

interface LessonState {
  place: Place;
  moveTo: (place: Place) => void;
  isUnsaved: boolean;
  marking: UseMutationResult<Marking, Error, void>;
}

export function lessonKey(slug: string): string[] {
  return ['lesson', slug];
}

export function useLesson({ secret, slug, lesson }: LessonProps): LessonState {
  const { language } = useLanguage();
  const client = useQueryClient();
  const { version } = lesson;
  const [place, setPlace] = useState(lesson.place);

  /** Updates the cached lesson, so that coming back finds the place even while a save waits for the connection. */
  function remember(changes: Partial<LessonToTake>): void {
    client.setQueryData<LessonToTake>(lessonKey(slug), (known) => known && { ...known, ...changes });
  }
  const common = {
    // Mutations of one scope run in order, so a late save cannot restore the place that a pass has cleared.
    scope: { id: 'lessons' },
    onError: async (error: Error) => {
      if (!hasCode(error, 'text_changed')) return;
      await client.invalidateQueries({ queryKey: lessonKey(slug) });
      remember({ hasChanged: true });
    },
  };
  const saving = useMutation({
    ...common,
    mutationFn: (next: Place) =>
      request('POST /api/personal/lesson/place', { body: { secret, slug, version, ...next } }),
  });
  const marking = useMutation({
    ...common,
    mutationFn: () => {
      const answers = place.answers.filter((answer) => answer !== null);
      return request('POST /api/personal/lesson/answers', { body: { secret, slug, version, language, answers } });
    },
    onSuccess: async ({ passedOn, overview }) => {
      if (passedOn) remember({ place: { step: 0, answers: [] } });
      await acceptOverview(client, overview);
    },
  });
  function moveTo(next: Place): void {
    setPlace(next);
    remember({ place: next, hasChanged: false });
    marking.reset();
    saving.mutate(next);
  }
  return { place, moveTo, isUnsaved: saving.isError, marking };
}
