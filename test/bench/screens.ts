import { unique } from '../support/client';

const [MANAGER, OWNER, ADMIN] = ['harbor-manager', 'harbor-doctor', 'admin'];

const get = (as, address) => ({ as, method: 'GET', address });
/** A `body` that is a function is made anew for each request. Without `as`, nobody is signed in. */
const post = (as, address, body) => ({ as, method: 'POST', address, body });

/** Every save is a real change. */
const saveAnswer = (as, { answerPath }) => ({
  as,
  method: 'PUT',
  address: answerPath,
  body: () => ({ answer: 'yes', note: unique('note') }),
});

/** The request that each screen of a practice makes first. */
export const practiceScreens = (harbor) => ({
  'opening the portal': get(MANAGER, '/api/users/me'),
  home: get(MANAGER, '/api/home/harbor'),
  'To Do': get(MANAGER, '/api/todo/harbor'),
  files: get(MANAGER, '/api/documents/clientdocumentsnewest/harbor'),
  requests: get(MANAGER, '/api/requests/harbor/page'),
  assessments: get(MANAGER, '/api/assessments/present/harbor'),
  'an open assessment': get(MANAGER, harbor.assessmentPath),
  'saving an answer': saveAnswer(MANAGER, harbor),
  'the manual’s overview': get(MANAGER, '/api/policies/harbor/overview'),
  staff: get(MANAGER, '/api/workforce/harbor/recent'),
  scope: get(MANAGER, '/api/scope/harbor'),
  agreements: get(MANAGER, '/api/agreements/harbor/overview'),
  duties: get(MANAGER, '/api/duties/harbor'),
  incidents: get(OWNER, '/api/incidents/harbor/recent'),
  responses: get(OWNER, '/api/responses/harbor/recent'),
  readiness: get(OWNER, '/api/readiness/harbor'),
  profile: get(MANAGER, '/api/practices/harbor/profile'),
  people: get(OWNER, '/api/users/people/harbor'),
  'a person’s own page': post(undefined, '/api/personal/open', { secret: harbor.personSecret }),
  'a vendor’s page': post(undefined, '/api/signing/open', { secret: harbor.vendorSecret }),
});

/** The same for the firm's screens, which may grow with its practices. */
export const firmScreens = {
  dashboard: get(ADMIN, '/api/dashboard/practices'),
  users: get(ADMIN, '/api/users/users-with-groups?page=1&pageSize=25'),
  'audit trail': get(ADMIN, '/api/audit'),
  enquiries: get(ADMIN, '/api/enquiries?view=open'),
  'question bank': get(ADMIN, '/api/assessmentquestions/page'),
  'Move In': get(ADMIN, '/api/onboarding/imports'),
};

/** A first request for each function that opens none of those screens. */
export const otherRequests = {
  health: get(undefined, '/api/health'),
  'a page view': post(undefined, '/api/analytics', { event: 'page_view', path: '/' }),
  chat: post(undefined, '/api/chat', { question: 'How soon must we report a breach?' }),
  search: post(MANAGER, '/api/search', { text: 'policy' }),
  summary: post(MANAGER, '/api/summarize-text', { text: 'A short text.' }),
  recordings: get(MANAGER, '/api/transcribe/jobs'),
  'mail preferences': get(MANAGER, '/api/mail/preferences'),
};

/** In the firm's panel, where unfinished uploads do not slow the measured list. */
export const uploadAddress = post(ADMIN, '/api/documents/gcfdocumentsuploadmany/harbor', () => ({
  files: [{ FileName: unique('file'), Size: 9, Key: crypto.randomUUID() }],
}));
