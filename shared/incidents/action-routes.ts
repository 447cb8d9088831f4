import * as z from 'zod';
import { assigneeChange } from '../access/assignee';
import type { Routes } from '../api/contract';
import { listPart } from '../api/list-parts';
import { recentShape } from '../api/recent';
import { downloadContract } from '../api/registers/download-route';
import { registerContracts } from '../api/registers/routes';
import { recordSchema, type Schema } from '../api/registers/schemas';
import { givenWork } from '../tasks/public';
import { correctiveActions, type GivenAction } from './actions';

const access = { read: 'incidents.read', edit: 'incidents.write', audit: 'corrections' } as const;
const register = registerContracts([correctiveActions], access);

const doer = { permission: 'corrections.do', allowsOwn: true } as const;

const givenAction = recordSchema(correctiveActions, givenWork.shape) as Schema<GivenAction>;

export const actionRoutes = {
  'GET /api/incidents/{clientGroup}/actions': {
    summary:
      'The corrective actions of a practice’s incidents, the soonest due first. A contributor gets those given to them',
    ...doer,
    practice: 'path',
    query: listPart,
    response: z.array(givenAction),
  },
  'GET /api/incidents/{clientGroup}/actions/recent': {
    summary: 'The open corrective actions, and the latest that were done or dropped',
    permission: access.read,
    practice: 'path',
    response: z.object(recentShape(givenAction)),
  },
  'POST /api/incidents/{clientGroup}/actions': { ...register['POST '], summary: 'Add a corrective action' },
  'GET /api/incidents/{clientGroup}/actions/export': register['GET /export'],
  'GET /api/incidents/{clientGroup}/actions/history/export': register['GET /history/export'],
  'PUT /api/incidents/{clientGroup}/actions/{id}': {
    ...register['PUT /{id}'],
    ...doer,
    summary: 'Change a corrective action. A contributor can change only `doneOn` and `proof`, of one given to them',
  },
  'PUT /api/incidents/{clientGroup}/actions/{id}/assignee': {
    summary: "Give a corrective action to one of the practice's people, who is mailed, or take it back",
    permission: 'work.give',
    practice: 'path',
    changes: 'corrections.give',
    body: assigneeChange,
    response: givenWork,
  },
  'GET /api/incidents/{clientGroup}/actions/{id}/history': register['GET /{id}/history'],
  'POST /api/incidents/{clientGroup}/actions/{id}/download': {
    ...downloadContract(access)['POST /{id}/download'],
    ...doer,
  },
} as const satisfies Routes;
