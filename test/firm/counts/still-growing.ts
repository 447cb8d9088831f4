/** The reads that still grow with closed history, by what they read. Take one out when it is fixed, and add none. */
export const STILL_GROWING = [
  // Findings that were carried over, and one record a year. Both stay within 1.02 times in year six
  'GET /api/assessments/{id}, final',
  'POST /api/policylibrary/{slug}/preview',

  // Each analysis and each leaver, to work one practice out anew. Within 1.2 times in year six
  'GET /api/clients, after a save',
  'GET /api/dashboard/practices, after a save',

  // Each analysis, whose report is an exhibit, and each register with its closed records. Within 1.2 times in year six
  'GET /api/readiness/{clientGroup}',
  'GET /api/readiness/{clientGroup}, as of an incident',
];
