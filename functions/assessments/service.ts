import { readContents } from './contents';
import { explainAnswer } from './explain';
import { listRisks } from './list-risks';
import { stampNow } from '../../shared/access/stamps';
import type { AssessmentDetail } from '../../shared/assessments/detail';
import { assessmentRoutes } from '../../shared/assessments/routes';
import { ApiError } from '../lib/errors';
import type { Handlers, PracticeContext, RecordLookup } from '../lib/http/handlers';
import { partOf } from '../lib/http/list-parts';
import { apiService, type Service } from '../lib/http/service';
import type { Platform } from '../lib/platform';
import { importDeadline } from '../lib/store/write-rows';
import { withCurrentAssignees } from '../lib/tasks/assignees';
import type { AuthorizedAssessment } from './access';
import { readReviewState, recordReview } from './analysis/reviews';
import { saveAnswer, saveComment } from './answers';
import { assign, rollOver } from './assign';
import { saveDecision } from './decide';
import { readContentsPage, readDetail } from './detail';
import { countersign } from './countersign';
import { addEarlier, correctEarlier, removeEarlier } from './earlier/changes';
import { importRisks } from './earlier/import-risks';
import { finalize, finishReports } from './finalize';
import { addFinding, rateFinding, removeFinding } from './findings';
import { giveQuestions } from './give-questions';
import { listAssessmentsFor, listPresentFor } from './list';
import { maskAnswer } from './masked-files';
import { saveOpinion } from './opinion';
import { readAssessmentPage } from './page';
import { planFinding } from './plan';
import { planMany } from './plan-many';
import { presentFinding } from './present';
import { assessmentKey, assessmentNotFound, type AssessmentRecord, withPracticeName } from './records';
import { citedFileLink, draftResponse, registerResponse } from './reports';
import { scopeOf } from './signed-scope';
import { returnToPractice, submit, updateAssessment, withdraw } from './stages';
import { readState } from './state';
import { verifyFinding } from './verify';

type Call = PracticeContext & { record: AssessmentRecord };

export function createService(platform: Platform): Service {
  const { table } = platform;
  const records: RecordLookup<AssessmentRecord> = {
    find: (id) => table.get<AssessmentRecord>(assessmentKey(id)),
    notFound: assessmentNotFound,
  };
  function withContext(call: Call): AuthorizedAssessment {
    const record = withPracticeName(call.record, call.practice.name);
    return { ...call, record, platform, table, by: stampNow(call.caller) };
  }
  function active(call: Call): AuthorizedAssessment {
    if (call.record.stage === 'withdrawn') throw assessmentNotFound();
    return withContext(call);
  }
  /** Refuses an assessment that was made elsewhere, for the routes that do not apply to one. */
  function ours(call: Call): AuthorizedAssessment {
    const assessment = active(call);
    if (!call.record.earlier) return assessment;
    throw new ApiError(
      409,
      'made_elsewhere',
      'This assessment was made elsewhere. Only its record and its risks are here.',
    );
  }
  const respond = async (call: PracticeContext, changed: Promise<AssessmentRecord>): Promise<AssessmentDetail> =>
    readDetail(withContext({ ...call, record: await changed }));

  const handlers: Handlers<typeof assessmentRoutes, AssessmentRecord> = {
    'GET /api/assessments': async ({ caller, practices, query }) =>
      partOf(await listAssessmentsFor(table, caller, practices), query.part),
    'GET /api/assessments/present/{clientGroup}': (call) => listPresentFor(table, call),
    'GET /api/assessments/page': ({ practices, query }) => readAssessmentPage(table, practices, query),
    'POST /api/assessments': (call) => respond(call, assign(table, call, call.body)),
    'GET /api/assessments/{id}': (call) => readDetail(active(call)),
    'PUT /api/assessments/{id}': (call) => respond(call, updateAssessment(ours(call), call.body)),
    'DELETE /api/assessments/{id}': async (call) => {
      await (call.record.earlier ? removeEarlier : withdraw)(withContext(call));
      return call.params;
    },
    'GET /api/assessments/{id}/contents': (call) => readContentsPage(active(call), call.query),
    'GET /api/assessments/{id}/state': async (call) => ({ state: await readState(active(call)) }),
    'GET /api/assessments/{id}/scope': (call) => scopeOf(table, active(call).record),
    'GET /api/assessments/{id}/risks': async (call) => listRisks(await readContents(table, active(call).record)),

    'PUT /api/assessments/{id}/answers/{categoryId}': async (call) =>
      maskAnswer(active(call), await saveAnswer(active(call), call.params.categoryId, call.body)),
    'PUT /api/assessments/{id}/explanations/{categoryId}': async (call) =>
      presentFinding(active(call), await explainAnswer(active(call), call.params.categoryId, call.body)),
    'PUT /api/assessments/{id}/decisions/{citation}': async (call) => ({
      decision: await saveDecision(ours(call), call.params.citation, call.body),
    }),
    'PUT /api/assessments/{id}/comments/{categoryId}': (call) =>
      saveComment(active(call), call.params.categoryId, call.body),
    'PUT /api/assessments/{id}/given': async (call) => ({
      given: await withCurrentAssignees(table, call, await giveQuestions(ours(call), call.body)),
    }),

    'POST /api/assessments/{id}/submit': (call) => respond(call, submit(ours(call))),
    'POST /api/assessments/{id}/return': (call) => respond(call, returnToPractice(ours(call), call.body.message)),
    'POST /api/assessments/{id}/finalize': (call) => respond(call, finalize(ours(call))),
    'PUT /api/assessments/{id}/opinion': (call) => respond(call, saveOpinion(ours(call), call.body)),
    'POST /api/assessments/{id}/countersign': (call) =>
      respond(call, countersign(ours(call), { ...call.body, sourceAddress: call.sourceAddress })),
    'POST /api/assessments/{id}/rollover': (call) => respond(call, rollOver(ours(call), call.body)),

    'POST /api/assessments/{id}/findings': (call) => addFinding(active(call), call.requestId, call.body),
    'PUT /api/assessments/{id}/findings/{findingId}': async (call) =>
      presentFinding(active(call), await rateFinding(active(call), call.params.findingId, call.body)),
    'DELETE /api/assessments/{id}/findings/{findingId}': async (call) => {
      await removeFinding(active(call), call.params.findingId);
      return { id: call.params.findingId };
    },
    'PUT /api/assessments/{id}/plan/{findingId}': async (call) =>
      presentFinding(active(call), await planFinding(active(call), call.params.findingId, call.body)),
    'PUT /api/assessments/{id}/plan': (call) => planMany(active(call), call.body.changes),
    'PUT /api/assessments/{id}/verifications/{findingId}': async (call) =>
      presentFinding(active(call), await verifyFinding(active(call), call.params.findingId, call.body)),
    'GET /api/assessments/{id}/reviews': (call) => readReviewState(active(call)),
    'POST /api/assessments/{id}/reviews': (call) => recordReview(active(call), call.requestId, call.body),

    'POST /api/assessments/{id}/download': async (call) => ({
      url: await citedFileLink(active(call), call.body.versionId, call.body.citedBy),
    }),
    'GET /api/assessments/{id}/draft': (call) => draftResponse(ours(call)),
    'GET /api/assessments/{id}/register': (call) => registerResponse(active(call)),

    'POST /api/assessments/earlier': (call) => respond(call, addEarlier(platform, call, call.body)),
    'PUT /api/assessments/{id}/earlier': (call) => respond(call, correctEarlier(active(call), call.body)),
    'POST /api/assessments/{id}/import': (call) =>
      importRisks(active(call), {
        file: call.upload.bytes,
        options: call.query,
        audit: call.audit,
        deadline: importDeadline(),
      }),
  };
  return { ...apiService(platform, assessmentRoutes, handlers, records), scheduled: () => finishReports(platform) };
}
