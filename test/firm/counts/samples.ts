import { addDays, officeDay } from '../../../shared/site/calendar';

const STAFF = '/api/workforce/{clientGroup}';
const LOG = '/api/incidents/{clientGroup}';

const fileOf = ({ fileName, versionId }) => ({ FileName: fileName, VersionId: versionId });
const downloading = ({ versionId }) => ({ body: { versionId } });

/** The value of each path parameter: by the path up to it, or else by its name alone. */
export const parametersOf = (found) => ({
  '{clientGroup}': 'harbor',
  '{groupName}': 'client_harbor',
  '{list}': 'systems',
  '{assessmentType}': found.question.assessmentType,
  '{categoryId}': found.question.categoryId,
  '{agreementId}': found.scanned.agreements[0].id,
  '{number}': found.policy.inForce.number,
  '{day}': found.pass.on,
  '{copyId}': found.copy.id,
  '/api/scope/{clientGroup}/{list}/{id}': found.system.id,
  '/api/agreements/{clientGroup}/{id}': found.scanned.id,
  '/api/assessmenttemplates/{id}': found.template.id,
  '/api/audit/records/{id}': found.record.id,
  '/api/assessments/{id}': found.open.id,
  '/api/policies/{clientGroup}/{id}': 'complaints',
  '/api/policylibrary/{slug}': 'complaints',
  [`${STAFF}/{id}`]: found.person.id,
  [`${STAFF}/{id}/certificates/{slug}`]: found.pass.slug,
  [`${STAFF}/sanctions/{id}`]: found.sanction.id,
  [`${STAFF}/training/{id}`]: found.training.id,
  '/api/requests/{clientGroup}/{id}': found.request.id,
  '/api/duties/{clientGroup}/{id}': found.period.dutyId,
  [`${LOG}/{id}`]: found.incident.id,
  [`${LOG}/actions/{id}`]: found.action.id,
  '/api/responses/{clientGroup}/{id}': found.response.id,
});

function documentSamples(panel, infix, files) {
  const [path, body] = [`POST /api/documents/${panel}documents`, fileOf(files[0])];
  return {
    [`${path}confirm/{clientGroup?}`]: { body },
    [`${path}confirmmany/{clientGroup}`]: { body: { files: files.slice(0, 17).map(fileOf) } },
    [`${path}versions/{clientGroup?}`]: { body: { FileName: body.FileName } },
    [`POST /api/documents/generatepresigned${infix}downloadurl/{clientGroup?}`]: { body },
  };
}

/** Changes an answer and a fact, so that the figures which the dashboard has cached no longer hold. */
async function saveSomething(caller, { open, question }) {
  const note = crypto.randomUUID();
  await caller.call('PUT', `/api/assessments/${open.id}/answers/${question.categoryId}`, { note });
  await caller.call('PUT', '/api/practices/harbor/profile', { mailingAddress: note });
}

/**
 * What a route needs beyond its path: a `body`, a `query`, another `path`, or another caller `as`. Each of its `variants`
 * is measured too, and may do something `before` each request.
 */
export function samplesOf(found) {
  const { final, signed, incident, period, exhibits, pass, uploads, delivery } = found;
  const link = { secret: found.personSecret };
  const exhibitOf = (kind) => ({ exhibitId: exhibits.find(({ source }) => source.kind === kind).id });
  const ofFinal = (part) => ({ variants: { final: { path: `/api/assessments/${final.id}${part}` } } });
  const afterSaving = { variants: { 'after a save': { before: (caller) => saveSomething(caller, found) } } };
  // Such a search also reads the last hour or so, which varies with what the jobs had to do and not with the years.
  const noMatch = (query) => ({ query: { practice: 'harbor', to: addDays(officeDay(), -1), ...query } });
  return {
    ...documentSamples('client', '', uploads),
    ...documentSamples('gcf', 'gcf', [delivery]),
    'POST /api/documents/gcfdocumentskeptdownload/{clientGroup}': { body: fileOf(delivery) },
    'GET /api/audit': {
      variants: {
        'of a practice': { query: { practice: 'harbor' } },
        'by a person with no match': noMatch({ actor: '00000000-0000-4000-8000-000000000000' }),
        'by an outcome with no match': noMatch({ outcome: 'failed' }),
      },
    },
    'GET /api/audit/records/{id}': { query: { at: found.record.at } },
    'GET /api/enquiries': { query: { view: 'open' } },
    'GET /api/audit/present-people': { variants: { 'of a practice': { query: { practice: 'harbor' } } } },
    'GET /api/audit/export': { query: { practice: 'harbor' } },
    'GET /api/agreements/{clientGroup}/{id}/{agreementId}/pdf': {
      path: `/api/agreements/harbor/${signed.id}/${signed.agreements[0].id}/pdf`,
    },
    'POST /api/signing/open': { body: { secret: found.vendorSecret } },
    'GET /api/assessments': { variants: { 'of the firm': { as: 'admin' } } },
    'GET /api/assessments/page': { variants: { 'of every year': { query: { view: 'all' }, mayGrow: true } } },
    'GET /api/assessments/{id}': ofFinal(''),
    'GET /api/assessments/{id}/reviews': { path: `/api/assessments/${final.id}/reviews` },
    'POST /api/assessments/{id}/download': {
      path: `/api/assessments/${final.id}/download`,
      ...downloading(final.reports[0]),
    },
    // An ended edition is opened from the policy's history, which says when it was replaced.
    'GET /api/policies/{clientGroup}/{id}/editions/{number}': {
      variants: { ended: { path: '/api/policies/harbor/complaints/editions/1', mayGrow: true } },
    },
    'POST /api/policylibrary/{slug}/preview': { body: { clientGroup: 'harbor', body: found.wording } },
    'POST /api/policies/{clientGroup}/passage': {
      body: { citations: ['164.530(d)'], question: 'Who takes complaints?' },
    },
    'POST /api/personal/open': { body: link },
    'POST /api/personal/agreement': { body: link },
    'POST /api/personal/policy': { body: { ...link, slug: 'complaints' } },
    'POST /api/personal/lesson': { body: { ...link, slug: pass.slug } },
    'POST /api/personal/certificate': { body: { ...link, slug: pass.slug, on: pass.on } },
    [`POST ${STAFF}/training/{id}/download`]: downloading(found.training.proof[0]),
    'POST /api/requests/{clientGroup}/{id}/download': downloading(found.request.files[0]),
    'POST /api/duties/{clientGroup}/{id}/download': { body: { periodId: period.id, versionId: period.file.versionId } },
    [`POST ${LOG}/{id}/download`]: downloading(incident.files[0]),
    [`POST ${LOG}/{id}/breach/download`]: downloading(found.breach.notices[0].files[0]),
    [`POST ${LOG}/actions/{id}/download`]: downloading(found.action.proof[0]),
    [`GET ${LOG}/yearly-log`]: { query: { year: incident.discoveredOn.slice(0, 4) } },
    [`GET ${LOG}/{id}/papers/draft`]: { query: { kind: 'letter' } },
    'POST /api/responses/{clientGroup}/{id}/download': { body: { versionId: found.response.packages[0].id } },
    'GET /api/clients': afterSaving,
    'GET /api/dashboard/practices': afterSaving,
    'GET /api/readiness/{clientGroup}': {
      variants: { 'as of an incident': { query: { incidentId: incident.id, asOf: incident.discoveredOn } } },
    },
    'GET /api/readiness/{clientGroup}/exhibit': { query: exhibitOf('document') },
    'POST /api/readiness/{clientGroup}/download': { body: { asOf: officeDay(), ...exhibitOf('file') } },
    'POST /api/search': {
      body: { text: 'police', clientGroup: 'harbor' },
      variants: { 'by the firm': { as: 'admin', body: { text: 'harbor' } } },
    },
  };
}
