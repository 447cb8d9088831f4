/** The reads that still grow with closed history, by what they read. Take one out when it is fixed, and add none. */
export const STILL_GROWING = [
  // Every assessment’s record
  'GET /api/assessments',
  'GET /api/assessments/{id}, final',
  'GET /api/clients',
  'GET /api/clients/{clientGroup}',
  'POST /api/policylibrary/{slug}/preview',

  // The scope with its trash
  'GET /api/agreements/{clientGroup}',
  'GET /api/assessments/{id}',
  'GET /api/assessments/{id}/contents',
  'GET /api/assessments/{id}/risks',
  'GET /api/assessments/{id}/scope',
  'GET /api/incidents/{clientGroup}/names',
  'GET /api/incidents/{clientGroup}/{id}/papers',
  'GET /api/scope/{clientGroup}',
  'GET /api/scope/{clientGroup}/{list}/trash',

  // The roster with its leavers, and all training
  'GET /api/workforce/{clientGroup}',
  'GET /api/workforce/{clientGroup}/mail',
  'GET /api/workforce/{clientGroup}/standing',
  'GET /api/workforce/{clientGroup}/trash',
  'GET /api/workforce/{clientGroup}/{id}/leavings',
  'POST /api/personal/agreement',
  'POST /api/personal/lesson',
  'POST /api/personal/open',
  'POST /api/personal/policy',

  // A whole list, closed entries too
  'GET /api/incidents/{clientGroup}',
  'GET /api/incidents/{clientGroup}/actions',
  'GET /api/policies/{clientGroup}/{id}',
  'GET /api/policies/{clientGroup}/{id}/editions/{number}',
  'GET /api/responses/{clientGroup}',
  'GET /api/vendor-breaches',
  'GET /api/workforce/{clientGroup}/sanctions',
  'GET /api/workforce/{clientGroup}/sanctions/trash',
  'GET /api/workforce/{clientGroup}/training',
  'GET /api/workforce/{clientGroup}/training/trash',

  // Several of those
  'GET /api/clients, after a save',
  'GET /api/readiness/{clientGroup}',
  'GET /api/readiness/{clientGroup}, as of an incident',
  'GET /api/todo/{clientGroup?}',
];
