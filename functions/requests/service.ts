import { requestRoutes } from '../../shared/requests/routes';
import { partOf, requireListFits } from '../lib/http/list-parts';
import { apiService, type Service } from '../lib/http/service';
import type { Platform } from '../lib/platform';
import { createChecklist, deleteChecklist, listChecklists, updateChecklist } from './checklists';
import { createRequests } from './create-requests';
import { downloadSentFile, listRequestPage, listVisibleRequests } from './read-requests';
import { cancelRequest, giveRequest, moveDueDate, respond, reviewRequest } from './requests';

export function createService(platform: Platform): Service {
  const { table } = platform;
  return apiService(platform, requestRoutes, {
    'GET /api/requests/{clientGroup?}': async (call) =>
      requireListFits(await listVisibleRequests(platform, call, call.query.part), call.query.part),
    'GET /api/requests/{clientGroup}/page': (call) => listRequestPage(platform, call, call.query),
    'POST /api/requests/{clientGroup}': (call) => createRequests(platform, call, call.body),
    'PUT /api/requests/{clientGroup}/{id}': (call) => moveDueDate(platform, call, call.body),
    'PUT /api/requests/{clientGroup}/{id}/assignee': (call) => giveRequest(platform, call, call.body),
    'DELETE /api/requests/{clientGroup}/{id}': (call) => cancelRequest(platform, call),
    'POST /api/requests/{clientGroup}/{id}/respond': (call) => respond(platform, call, call.body),
    'POST /api/requests/{clientGroup}/{id}/review': (call) => reviewRequest(platform, call, call.body),
    'POST /api/requests/{clientGroup}/{id}/download': (call) => downloadSentFile(platform, call, call.body.versionId),

    'GET /api/checklists': async ({ query }) => partOf(await listChecklists(table), query.part),
    'POST /api/checklists': async ({ body, requestId, audit }) => {
      await audit.begin({ targets: [requestId] });
      return createChecklist(table, requestId, body);
    },
    'PUT /api/checklists/{id}': async ({ params, body, audit }) => {
      await audit.begin({ targets: [params.id] });
      return updateChecklist(table, params.id, body);
    },
    'DELETE /api/checklists/{id}': async ({ params, audit }) => {
      await audit.begin({ targets: [params.id] });
      await deleteChecklist(table, params.id);
      return params;
    },
  });
}
