import { total } from './meter';

/** Each screen's requests, and the seconds between them. See `frontend/lib/query-client.ts` and `use-polling.ts`. */
const screensOf = (assessmentId) => ({
  home: { 'home/harbor': 20, 'todo/harbor': 20, 'users/practices/harbor/consultants': 20, 'readiness/harbor': 300 },
  documents: { 'documents/clientdocumentsnewest/harbor': 20, 'documents/gcfdocumentsnewest/harbor': 20 },
  assessment: {
    [`assessments/${assessmentId}/state`]: 15,
    [`assessments/${assessmentId}`]: 300,
    [`assessments/${assessmentId}/contents`]: 300,
  },
  dashboard: {
    'dashboard/practices': 20,
    'dashboard/filters': 20,
    'users/sign-ups': 20,
    'enquiries?view=open&pageSize=3': 20,
  },
});
const ON_EVERY_SCREEN = { 'users/me': 60 };

/** The counts of each request of each screen. */
export async function readScreens({ signIn, meter }) {
  const [owner, admin] = [await signIn('harbor-doctor'), await signIn('admin')];
  const [open] = await owner.call('GET', '/api/assessments');
  const screens = {};
  for (const [name, requests] of Object.entries(screensOf(open.id))) {
    const caller = name === 'dashboard' ? admin : owner;
    screens[name] = [];
    for (const [path, seconds] of Object.entries({ ...requests, ...ON_EVERY_SCREEN }))
      screens[name].push({ path, seconds, counts: await meter(() => caller.call('GET', `/api/${path}`)) });
  }
  return screens;
}

/** An hour with a screen open. Besides its refreshes, it is read whole `opens` times: on opening, on focus, after a change. */
export const hourOf = (screen, opens) =>
  total(...screen.map(({ seconds, counts }) => [3600 / seconds + opens, counts]));
