import type { Practices } from '../../shared/access/permissions';
import { dashboardRoutes, type PracticeRow } from '../../shared/dashboard/routes';
import { ApiError } from '../lib/errors';
import { apiService, type Service } from '../lib/http/service';
import type { Platform } from '../lib/platform';
import { figuresPending, WORK_MS } from '../lib/store/in-time';
import type { TaskSource } from '../lib/tasks/sources';
import { listRows } from './rows';
import { deleteFilter, listFilters, renameFilter, saveFilter } from './saved-filters';

export function createService(platform: Platform, { taskSources }: { taskSources: TaskSource[] }): Service {
  const { table } = platform;

  async function requireRows(practices: Practices): Promise<PracticeRow[]> {
    const { rows, pending } = await listRows(platform, taskSources, practices, WORK_MS.completeList);
    if (pending.length > 0) throw figuresPending(pending.length);
    return rows;
  }

  return apiService(platform, dashboardRoutes, {
    'GET /api/clients': ({ practices }) => requireRows(practices),
    'GET /api/clients/{clientGroup}': async ({ practice }) => {
      const [row] = await requireRows([practice.id]);
      if (!row) throw new ApiError(404, 'practice_not_found', 'There is no such practice.');
      return row;
    },
    'GET /api/dashboard/practices': ({ practices }) => listRows(platform, taskSources, practices, WORK_MS.screen),

    'GET /api/dashboard/filters': ({ caller }) => listFilters(table, caller.sub),
    'POST /api/dashboard/filters': async ({ caller, body, requestId, audit }) => {
      await audit.begin({ targets: [requestId] });
      return saveFilter(table, caller.sub, { ...body, id: requestId });
    },
    'PUT /api/dashboard/filters/{id}': async ({ caller, params, body, audit }) => {
      await audit.begin({ targets: [params.id] });
      return renameFilter(table, caller.sub, params.id, body.name);
    },
    'DELETE /api/dashboard/filters/{id}': async ({ caller, params, audit }) => {
      await audit.begin({ targets: [params.id] });
      await deleteFilter(table, caller.sub, params.id);
      return params;
    },
  });
}
