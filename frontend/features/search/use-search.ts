import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { BookOpen, Building2, FileText, IdCard, type LucideIcon, UserRound } from 'lucide-react';
import { useEffect, useState } from 'react';
import { searchLimits } from '../../../shared/search/limits';
import type { Match, SearchResults } from '../../../shared/search/routes';
import { hasWords, searchWords } from '../../../shared/text/search';
import { apiQuery } from '../../session/api';

const TYPING_PAUSE_MS = 200;

export interface SearchPlace {
  /** The screens that they may open. */
  screens: { to: string; label: string; icon: LucideIcon }[];
  openPractice: string | undefined;
}

export type Option = Match & { icon: LucideIcon };

export interface OptionGroup {
  label: string;
  options: Option[];
}

export interface SearchState {
  groups: OptionGroup[];
  isSearching: boolean;
  /** The server's answer for the present text. Without one, only screens were searched. */
  results?: SearchResults;
  error?: Error;
  retry: () => void;
}

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

export function useSearch(typed: string, { screens, openPractice }: SearchPlace): SearchState {
  const text = typed.trim();
  const body = { text: useSettled(text), clientGroup: openPractice };
  const query = useQuery({
    ...apiQuery(['search', body], 'POST /api/search', { body }),
    enabled: body.text.length >= searchLimits.minCharacters,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isLongEnough = text.length >= searchLimits.minCharacters;
  const isSearching = isLongEnough && (body.text !== text || query.isFetching);
  const isAnswered = isLongEnough && !isSearching;

  const words = searchWords(text);
  // Until the answer comes, earlier matches stay only if they still fit, so that Enter opens nothing unasked for.
  const toOptions = (icon: LucideIcon, matches: Match[] = []): Option[] =>
    matches
      .filter(({ title, detail }) => isAnswered || (isSearching && hasWords(`${title} ${detail}`, words)))
      .map((match) => ({ ...match, icon }));
  const screenOptions = screens
    .filter(({ label }) => hasWords(label, words))
    .map(({ to, label, icon }) => ({ title: label, detail: '', address: to, icon }));
  const groups = [
    { label: 'Screens', options: screenOptions },
    { label: 'Practices', options: toOptions(Building2, query.data?.practices) },
    { label: 'People', options: toOptions(UserRound, query.data?.people) },
    { label: 'Staff', options: toOptions(IdCard, query.data?.staff) },
    { label: 'Policies', options: toOptions(BookOpen, query.data?.policies) },
    { label: 'Files', options: toOptions(FileText, query.data?.files) },
  ];
  return {
    groups: groups.filter(({ options }) => options.length > 0),
    isSearching,
    ...(isAnswered && { results: query.data, error: query.error ?? undefined }),
    retry: () => void query.refetch(),
  };
}
