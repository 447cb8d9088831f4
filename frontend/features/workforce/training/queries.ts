import type { UseQueryOptions } from '@tanstack/react-query';
import { compareNames } from '../../../../shared/text/file-names';
import { compareText } from '../../../../shared/text/format';
import type { Standing } from '../../../../shared/workforce/routes';
import { type Training, TRAINING_PATH } from '../../../../shared/workforce/training';
import type { ListSource } from '../../../components/use-recent';
import { api } from '../../../session/api';
import { fetchAllParts } from '../../../session/fetch-all-parts';

export function standingQuery(practiceId: string): UseQueryOptions<Standing[]> {
  return {
    queryKey: ['standing', practiceId],
    queryFn: ({ signal }) =>
      fetchAllParts(
        'GET /api/workforce/{clientGroup}/standing',
        { params: { clientGroup: practiceId }, signal },
        (a, b) => compareNames(a.name, b.name),
      ),
  };
}

export function fetchTraining(practiceId: string, signal?: AbortSignal): Promise<Training[]> {
  return fetchAllParts(`GET ${TRAINING_PATH}`, { params: { clientGroup: practiceId }, signal }, (a, b) =>
    compareText(b.takenOn, a.takenOn),
  );
}

export function trainingSource(practiceId: string): ListSource<Training> {
  return {
    queryKey: ['training', practiceId],
    fetchRecent: (signal) => api(`GET ${TRAINING_PATH}/recent`, { params: { clientGroup: practiceId }, signal }),
    fetchAll: (signal) => fetchTraining(practiceId, signal),
  };
}

export function proofLink(
  practiceId: string,
  id: string,
  versionId: string,
  signal?: AbortSignal,
): Promise<{ url: string }> {
  return api(`POST ${TRAINING_PATH}/{id}/download`, {
    params: { clientGroup: practiceId, id },
    body: { versionId },
    signal,
  });
}

export function fetchGrid(practiceId: string, signal?: AbortSignal): Promise<Blob> {
  return api('GET /api/workforce/{clientGroup}/standing/export', {
    params: { clientGroup: practiceId },
    query: { format: 'xlsx' },
    signal,
  });
}
