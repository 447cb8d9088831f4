import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { PaperFormat } from '../../../../shared/incidents/papers/routes';
import type { Copy, Paper, Papers } from '../../../../shared/incidents/papers/schemas';
import { paperName } from '../../../../shared/incidents/papers/words';
import { incidentReference } from '../../../../shared/incidents/register';
import { api, apiQuery } from '../../../session/api';
import { paramsOf } from '../breach/queries';
import type { SectionProps } from '../section';

export type PapersProps = SectionProps & { papers: Papers };

export function usePapers(props: SectionProps): UseQueryResult<Papers> {
  const params = paramsOf(props);
  const key = ['incidents', params.clientGroup, params.id, 'papers'];
  return useQuery(apiQuery(key, 'GET /api/incidents/{clientGroup}/{id}/papers', { params }));
}

export function fetchPaper(
  props: SectionProps,
  paper: Paper | Copy,
  format: PaperFormat,
  signal?: AbortSignal,
): Promise<Blob> {
  const params = paramsOf(props);
  if ('id' in paper) {
    const call = { params: { ...params, copyId: paper.id }, query: { format }, signal };
    return api('GET /api/incidents/{clientGroup}/{id}/papers/copies/{copyId}', call);
  }
  const query = { kind: paper.kind, language: paper.language, format };
  return api('GET /api/incidents/{clientGroup}/{id}/papers/draft', { params, query, signal });
}

export function fileNameOf({ incident }: SectionProps, paper: Paper | Copy, format: PaperFormat): string {
  return `${incidentReference(incident)} - ${paperName(paper)} - ${'id' in paper ? paper.datedOn : 'draft'}.${format}`;
}
