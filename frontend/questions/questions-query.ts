import { queryOptions } from '@tanstack/react-query';
import type { Template } from '../../shared/templates';
import { keptUnlessEmpty, queryClient } from '../portal/query-client';
import { api } from '../session/api';

export const questionsQuery = queryOptions({
  queryKey: ['bank', 'questions'],
  queryFn: () => api('GET /api/assessmentquestions', { query: {} }),
  ...keptUnlessEmpty,
});

/** Saving a template drops what the cached questions lack, so they are brought up to date before it is shown. */
async function listTemplates(): Promise<Template[]> {
  const templates = await api('GET /api/assessmenttemplates', {});
  const cached = queryClient.getQueryData(questionsQuery.queryKey);
  const known = new Set(cached?.map(({ categoryId }) => categoryId));
  if (cached && templates.some(({ questionIds }) => questionIds.some((id) => !known.has(id))))
    await queryClient.fetchQuery({ ...questionsQuery, staleTime: 0 });
  return templates;
}

export const templatesQuery = queryOptions({
  queryKey: ['bank', 'templates'],
  queryFn: listTemplates,
});

/** Reloads the questions, and the templates that hold them. */
export function reloadBank(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['bank'] });
}
