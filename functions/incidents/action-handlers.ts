import type { actionRoutes } from '../../shared/incidents/action-routes';
import type { CorrectiveAction, GivenAction } from '../../shared/incidents/actions';
import { registerFiles } from '../documents/public';
import type { Handlers } from '../lib/http/handlers';
import { partOf } from '../lib/http/list-parts';
import type { Platform } from '../lib/platform';
import { maskFiles } from '../lib/registers/files';
import { downloadHandler, listAt, registerHandlers } from '../lib/registers/handlers';
import { withCurrentAssignees } from '../lib/tasks/assignees';
import { actionStore, readActions } from './actions';
import { allowedChange, giveAction, isVisible, requireAction } from './give-action';

export function actionHandlers(platform: Platform): Handlers<typeof actionRoutes> {
  const { table } = platform;
  const store = { ...actionStore, files: registerFiles(platform) };
  const register = registerHandlers(table, store);
  return {
    'GET /api/incidents/{clientGroup}/actions': async (call) => {
      const visible = (await readActions(table, call.practice.id)).filter((each) => isVisible(each, call));
      const masked = await maskFiles<CorrectiveAction>(listAt(table, store, call), visible);
      return partOf(await withCurrentAssignees<GivenAction>(table, call, masked), call.query.part);
    },
    'POST /api/incidents/{clientGroup}/actions': register['POST '],
    'GET /api/incidents/{clientGroup}/actions/export': register['GET /export'],
    'GET /api/incidents/{clientGroup}/actions/history/export': register['GET /history/export'],
    'PUT /api/incidents/{clientGroup}/actions/{id}': async (call) =>
      register['PUT /{id}']({ ...call, body: await allowedChange(table, call, call.body) }),
    'PUT /api/incidents/{clientGroup}/actions/{id}/assignee': (call) => giveAction(table, call, call.body),
    'GET /api/incidents/{clientGroup}/actions/{id}/history': register['GET /{id}/history'],
    'POST /api/incidents/{clientGroup}/actions/{id}/download': async (call) => {
      await requireAction(table, call);
      return downloadHandler(table, store)['POST /{id}/download'](call);
    },
  };
}
