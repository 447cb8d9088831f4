import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { today } from '../../lib/format';
import { saveBlob } from '../../lib/save-file';
import { api } from '../../session/api';
import type { EditedList } from './register-view';

/** Saves a list, or its history, as a spreadsheet in the format that `mutate` is given. */
export function useDownload(
  { path, params }: Pick<EditedList, 'path' | 'params'>,
  what: 'list' | 'history',
): UseMutationResult<void, Error, 'csv' | 'xlsx'> {
  return useMutation({
    mutationFn: async (format) => {
      const call = { params, query: { format } };
      const blob = await (what === 'list' ? api(`GET ${path}/export`, call) : api(`GET ${path}/history/export`, call));
      const name = what === 'list' ? params.list : `${params.list}-history`;
      saveBlob(`${name}-${params.clientGroup}-${today()}.${format}`, blob);
    },
  });
}
