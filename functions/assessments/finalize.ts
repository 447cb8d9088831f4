import pMap from 'p-map';
import { MINUTE_MS } from '../../shared/api/limits';
import { addressableSpecifications } from '../../shared/assessments/addressable';
import type { Basis } from '../../shared/assessments/basis';
import { findingsOf } from '../../shared/assessments/findings';
import { obstaclesToSigning } from '../../shared/assessments/obstacles';
import type { Contents } from '../../shared/assessments/schemas';
import type { Scope } from '../../shared/scope/public';
import { cite, deliver } from '../documents/public';
import { withAudit } from '../lib/audit/audit';
import { ApiError } from '../lib/errors';
import { derivedId } from '../lib/ids';
import type { Platform } from '../lib/platform';
import { MINUTE_RUN_MS, runEach } from '../lib/run-each';
import { announce } from '../lib/store/notices';
import type { Table } from '../lib/store/table';
import type { AuthorizedAssessment } from './access';
import { needsBasis, readFacts, toBasis } from './analysis/basis';
import { type ContentItem, listItems, toContents, updateItems, withBasis } from './contents';
import { type AssessmentRecord, modifyAssessment } from './records';
import { claimReportName } from './report-name';
import { fitsInRequest, requireReportFits } from './report-size';
import { readReportInput } from './reports';
import { copyScope, withScopeCopy } from './signed-scope';

/** The index partition of signed assessments without a report, sorted by when the scheduled job may make it. */
const PENDING_REPORTS = 'DUE#assessments';
const CONCURRENCY = 32;

function scheduleReportIn(minutes: number): Pick<AssessmentRecord, 'gsi1pk' | 'gsi1sk'> {
  return { gsi1pk: PENDING_REPORTS, gsi1sk: new Date(Date.now() + minutes * MINUTE_MS).toISOString() };
}

/** Makes the contents read-only, and returns them. Findings come last, because the answers decide which exist. */
async function seal(table: Table, record: AssessmentRecord, listed: ContentItem[]): Promise<Contents> {
  const sealed = (item: ContentItem): ContentItem => (item.sealed ? item : { ...item, sealed: true });
  const { questions, basis } = await withBasis(table, record, toContents(record, listed));
  const questionIds = questions.map(({ categoryId }) => categoryId);
  let items = listed;
  for (const kind of ['answer', 'comment'] as const)
    items = await updateItems(table, record, items, kind, questionIds, sealed);
  const citations = basis ? addressableSpecifications.map(({ citation }) => citation) : [];
  items = await updateItems(table, record, items, 'decision', citations, sealed);
  // A rating or an explanation can open a finding, so seal every item that could hold one.
  const findingIds = new Set([
    ...findingsOf({ ...toContents(record, items), basis }).map(({ id }) => id),
    ...(basis?.lines.map(({ id }) => id) ?? []),
    ...(basis?.readings.map(({ categoryId }) => categoryId) ?? []),
    ...(basis?.decisionQuestionIds ?? []),
  ]);
  return { ...toContents(record, await updateItems(table, record, items, 'finding', [...findingIds], sealed)), basis };
}

/** Protects every attached file version from the purge. Returns the ids of those that were already purged. */
async function keepEvidence(table: Table, record: AssessmentRecord, contents: Contents): Promise<string[]> {
  const cited = [
    ...contents.answers.flatMap((each) => each.evidence),
    ...findingsOf(contents).flatMap((each) => each.proof),
  ];
  const files = [...new Map(cited.map((file) => [file.versionId, file])).values()];
  const kept = await pMap(files, (file) => cite(table, record.practice, file, record.id), { concurrency: CONCURRENCY });
  return files.filter((_file, index) => !kept[index]).map(({ versionId }) => versionId);
}

/** Safe to repeat or to run twice at once: the report's file ids are derived from the signature. */
async function deliverReport(
  platform: Platform,
  signed: AssessmentRecord,
  { isInRequest = false } = {},
): Promise<AssessmentRecord> {
  const { table } = platform;
  const items = await listItems(table, signed.id);
  const record = await withScopeCopy(table, signed);
  if (!record.signing) throw new Error('An assessment is being finalized that nobody signed.');
  const contents = await seal(table, record, items);
  const lostVersionIds = await keepEvidence(table, record, contents);
  const input = { ...(await readReportInput(table, record, contents)), lostVersionIds };
  if (isInRequest && !fitsInRequest(input))
    return modifyAssessment(table, record, (latest) =>
      latest.stage === 'final' ? latest : { ...latest, ...scheduleReportIn(0) },
    );

  const { renderPdf, renderDocx } = await import('./report/render');
  const { sub, stamp, reportName: name } = record.signing;
  const files = Object.entries({ pdf: await renderPdf(input), docx: await renderDocx(input) }).map(([type, bytes]) => ({
    fileName: `${name}.${type}`,
    versionId: derivedId('report', record.id, stamp.at, type),
    bytes,
    isCopy: type !== 'pdf',
  }));
  const uploadedBy = { sub, username: stamp.username, name: stamp.name };
  const { practice, bucket } = record;
  const reports = await deliver(platform, { panel: 'gcf', practice, bucket, uploadedBy, citedBy: [record.id] }, files);
  return modifyAssessment(table, record, (latest) => {
    if (latest.stage === 'final') return latest;
    const final: AssessmentRecord = { ...latest, stage: 'final', reports, gsi1pk: undefined, gsi1sk: undefined };
    return announce(table, final, { kind: 'finalizing', practice, assessmentId: record.id });
  });
}

function requireSubmitted({ stage }: AssessmentRecord): void {
  if (stage === 'open') throw new ApiError(409, 'not_submitted', 'Submit the assessment before finalizing it.');
}

/** Throws unless the assessment can be signed. Returns the facts that it checked, so that exactly those are signed. */
async function requireSignable(table: Table, record: AssessmentRecord): Promise<{ scope: Scope; basis?: Basis }> {
  const [items, facts] = await Promise.all([listItems(table, record.id), readFacts(table, record.practice)]);
  const { scope, day } = facts;
  const stored = toContents(record, items);
  const contents = { ...stored, basis: needsBasis(stored.questions) ? toBasis(facts) : undefined };
  const obstacles = obstaclesToSigning(contents, scope, day);
  if (obstacles.length > 0)
    throw new ApiError(409, 'analysis_incomplete', `This cannot be signed yet. ${obstacles.join(' ')}`);
  requireReportFits({ contents, scope });
  return { scope, basis: contents.basis };
}

export async function finalize(assessment: AuthorizedAssessment): Promise<AssessmentRecord> {
  const { platform, table, record, audit, caller, by } = assessment;
  requireSubmitted(record);
  const checked = record.signing ? undefined : await requireSignable(table, record);
  await audit.begin();
  const scopeCopy = checked && (await copyScope(table, record, checked.scope, checked.basis));
  const signed = await modifyAssessment(table, record, async (latest) => {
    requireSubmitted(latest);
    if (latest.signing) return latest;
    const signing = { sub: caller.sub, stamp: by, reportName: await claimReportName(table, latest) };
    const { practiceName } = record;
    return {
      ...latest,
      practiceName,
      scopeCopy,
      stage: 'finalizing',
      signing: { ...signing, correctsCopies: true, asksCountersignature: checked?.basis && true },
      ...scheduleReportIn(2),
    };
  });
  return signed.stage === 'final' ? signed : deliverReport(platform, signed, { isInRequest: true });
}

/** The scheduled job. Makes the reports that were too long for a request, or whose request failed. */
export async function finishReports(platform: Platform): Promise<void> {
  const { table } = platform;
  async function finish(listed: AssessmentRecord): Promise<void> {
    const record = await table.get<AssessmentRecord>(listed);
    if (!record?.gsi1sk || record.gsi1sk > new Date().toISOString()) return;
    const claimed = await table.replace(record, { ...record, ...scheduleReportIn(6) });
    if (!claimed) return;
    const subject = { practice: record.practice, targets: [record.id] };
    await withAudit(platform, 'assessments.finish-report', subject, () => deliverReport(platform, claimed));
  }
  const deadline = Date.now() + MINUTE_RUN_MS;
  const pending = await table.listIndexed<AssessmentRecord>(PENDING_REPORTS, '0', new Date().toISOString());
  const errors = await runEach(pending, finish, { failure: 'A report was not made', deadline });
  if (errors.length > 0) throw new Error(`${errors.length} reports were not made; a later run repeats them.`);
}
