import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import {
  type AssessmentPage,
  type AssessmentRow,
  MOST_PER_PAGE,
  type PageQuery,
  type PresentList,
} from '../../../shared/assessments/list-routes';
import { newestFirst } from '../../../shared/assessments/newest-first';
import type { ReviewState } from '../../../shared/assessments/plan-routes';
import type { AssessmentDetail } from '../../../shared/assessments/detail';
import type { Assessment, Contents } from '../../../shared/assessments/schemas';
import type { Scope } from '../../../shared/scope/public';
import { queryClient } from '../../lib/query-client';
import { api, apiQuery } from '../../session/api';
import { fetchAllParts } from '../../session/fetch-all-parts';
import { fetchComplete } from '../../session/fetch-complete';

/** One practice's assessments, or without an id all that the user may see. */
export function assessmentsQuery(practiceId?: string): UseQueryOptions<Assessment[]> {
  return {
    queryKey: ['assessments', practiceId],
    queryFn: ({ signal }) =>
      fetchAllParts('GET /api/assessments', { query: { clientGroup: practiceId }, signal }, newestFirst),
  };
}

export function presentQuery(practiceId: string): UseQueryOptions<PresentList> {
  const key = ['assessments', practiceId, 'present'];
  return apiQuery(key, 'GET /api/assessments/present/{clientGroup}', { params: { clientGroup: practiceId } });
}

export function assessmentPageQuery(page: Omit<PageQuery, 'allowPending'>): UseQueryOptions<AssessmentPage> {
  return apiQuery(['assessment-page', page], 'GET /api/assessments/page', { query: { ...page, allowPending: 'true' } });
}

/** The firm's current assessments. They include every unfinished one, and each practice's newest of each template. */
export const currentAssessmentsQuery: UseQueryOptions<AssessmentRow[]> = {
  queryKey: ['current-assessments'],
  queryFn: async ({ signal }) => {
    const rows: AssessmentRow[] = [];
    for (let page = 1; ; page++) {
      const query = { page, pageSize: MOST_PER_PAGE };
      const { assessments, totalCount } = await fetchComplete('GET /api/assessments/page', { query, signal });
      rows.push(...assessments);
      if (page * MOST_PER_PAGE >= totalCount) return rows;
    }
  },
};

/** The assessment that this one was rolled over into. */
export function useNextYear({ id, clientGroup, status }: Assessment): Assessment | undefined {
  const siblings = useQuery({ ...assessmentsQuery(clientGroup), enabled: status === 'final' });
  return siblings.data?.find(({ previousId }) => previousId === id);
}

/** The scope as it was signed, or until then the practice's current one. */
export function useAssessedScope({ id, clientGroup, status }: Assessment): UseQueryResult<Scope> {
  return useQuery(apiQuery(['scope', clientGroup, id, status], 'GET /api/assessments/{id}/scope', { params: { id } }));
}

export function reviewsQuery(id: string): UseQueryOptions<ReviewState> {
  return apiQuery(['assessment-reviews', id], 'GET /api/assessments/{id}/reviews', { params: { id } });
}

export function detailQuery(id: string): UseQueryOptions<AssessmentDetail> {
  return apiQuery(['assessment', id], 'GET /api/assessments/{id}', { params: { id } });
}

/** Caches the response to a change, and cancels any older read that could overwrite it. */
export async function cacheDetail(detail: AssessmentDetail): Promise<AssessmentDetail> {
  const { queryKey } = detailQuery(detail.id);
  await queryClient.cancelQueries({ queryKey, exact: true });
  queryClient.setQueryData(queryKey, detail);
  return detail;
}

export async function fetchContents(id: string, without?: 'questions'): Promise<Contents> {
  const contents: Contents = { questions: [], answers: [], comments: [], findingRecords: [], given: [], decisions: [] };
  let after: string | undefined;
  do {
    const page = await api('GET /api/assessments/{id}/contents', { params: { id }, query: { after, without } });
    contents.questions.push(...page.questions);
    contents.answers.push(...page.answers);
    contents.comments.push(...page.comments);
    contents.findingRecords.push(...page.findingRecords);
    contents.given.push(...page.given);
    contents.decisions.push(...page.decisions);
    contents.isOwnWork = page.isOwnWork;
    contents.basis = page.basis;
    after = page.next ?? undefined;
  } while (after);
  contents.questions.sort((a, b) => a.position - b.position);
  return contents;
}
