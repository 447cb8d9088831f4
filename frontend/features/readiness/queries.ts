import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReadinessQuestion } from '../../../shared/readiness/routes';
import type { Exhibit, ReadinessItem } from '../../../shared/readiness/schemas';
import { safeName } from '../../../shared/text/file-names';
import { saveBlob } from '../../lib/save-file';
import { saveLink } from '../../lib/save-link';
import { api, apiQuery } from '../../session/api';

export function useReadiness(practiceId: string, question: ReadinessQuestion = {}): UseQueryResult<ReadinessItem[]> {
  const call = { params: { clientGroup: practiceId }, query: { ...question, withLater: 'true' } };
  return useQuery(apiQuery(['readiness', practiceId, question], 'GET /api/readiness/{clientGroup}', call));
}

export async function saveExhibit(practiceId: string, question: ReadinessQuestion, exhibit: Exhibit): Promise<void> {
  const { id: exhibitId, title, date, source } = exhibit;
  const [params, choice] = [{ clientGroup: practiceId }, { ...question, exhibitId }];
  if (source.kind === 'document')
    return saveBlob(
      `${safeName(title)} - ${date}.pdf`,
      await api('GET /api/readiness/{clientGroup}/exhibit', { params, query: choice }),
    );
  const { url } = await api('POST /api/readiness/{clientGroup}/download', { params, body: choice });
  return saveLink(url, { fileName: source.fileName, size: source.size ?? 0 });
}
