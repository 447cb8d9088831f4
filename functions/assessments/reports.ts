import { can } from '../../shared/access/permissions';
import type { Contents } from '../../shared/assessments/schemas';
import { figuresOf } from '../../shared/assessments/scoring';
import type { Attachment } from '../../shared/documents/public';
import { officeDay } from '../../shared/site/calendar';
import { safeName } from '../../shared/text/file-names';
import { attachmentLink } from '../documents/public';
import { readActions } from '../incidents/public';
import { findPractice } from '../lib/access/directory';
import { ApiError } from '../lib/errors';
import { downloadResponse } from '../lib/http/download';
import { workbookResponse } from '../lib/spreadsheets/write-xlsx';
import type { Table } from '../lib/store/table';
import { readScope } from '../scope/public';
import { type AuthorizedAssessment, isLimitedToOwn } from './access';
import { getItem, readContents } from './contents';
import { maskContents } from './masked-files';
import { readOwnContents } from './own-work';
import { assessmentKey, type AssessmentRecord, reportFilesOf, toAssessment } from './records';
import { actionSheet } from './report/corrective-actions';
import type { ReportInput } from './report/input';
import { scopeOf } from './signed-scope';

export function reportName({ title }: AssessmentRecord, kind: string): string {
  return `${safeName(title)} - ${kind} ${officeDay()}`;
}

async function readPrevious(table: Table, id: string | undefined): Promise<ReportInput['previous']> {
  const record = id ? await table.get<AssessmentRecord>(assessmentKey(id)) : undefined;
  if (!record?.signing) return undefined;
  return { title: record.title, signedAt: record.signing.stamp.at, contents: await readContents(table, record) };
}

export async function readReportInput(table: Table, record: AssessmentRecord, stored: Contents): Promise<ReportInput> {
  const [contents, scope, previous, group] = await Promise.all([
    maskContents({ table, practice: { id: record.practice } }, stored),
    scopeOf(table, record),
    readPrevious(table, record.previousId),
    findPractice(table, record.practice),
  ]);
  const assessment = toAssessment(record, figuresOf(contents));
  return {
    assessment,
    opinion: record.opinion,
    contents,
    scope,
    previous,
    lostVersionIds: [],
    timeZone: group?.timeZone,
  };
}

export async function draftResponse({ table, record }: AuthorizedAssessment): Promise<Response> {
  const input = await readReportInput(table, record, await readContents(table, record));
  const { renderPdf } = await import('./report/render');
  const bytes = await renderPdf({ ...input, draftAt: new Date().toISOString() });
  return downloadResponse(`${reportName(record, 'draft')}.pdf`, bytes);
}

export async function registerResponse({ table, record, caller }: AuthorizedAssessment): Promise<Response> {
  const { registerSheets } = await import('./report/register');
  const input = await readReportInput(table, record, await readContents(table, record));
  const today = record.scopeCopy && input.contents.basis ? await readScope(table, record.practice) : input.scope;
  const actions = can(caller, 'incidents.read', record.practice) ? await readActions(table, record.practice) : [];
  const sheets = { ...registerSheets(input, today), ...actionSheet(actions) };
  return workbookResponse(`${reportName(record, 'risk register')}.xlsx`, sheets);
}

async function filesCitedBy({ table, record }: AuthorizedAssessment, citedBy?: string): Promise<Attachment[]> {
  if (citedBy === undefined) return reportFilesOf(record);
  const [answer, finding] = await Promise.all([
    getItem(table, record, 'answer', citedBy),
    getItem(table, record, 'finding', citedBy),
  ]);
  return [...(answer.part?.evidence ?? []), ...(finding.part?.plan?.proof ?? [])];
}

async function ownFilesCitedBy(assessment: AuthorizedAssessment, citedBy?: string): Promise<Attachment[]> {
  const { answers, findingRecords } = await readOwnContents(assessment);
  const answer = answers.find(({ categoryId }) => categoryId === citedBy);
  return [...(answer?.evidence ?? []), ...(findingRecords.find(({ id }) => id === citedBy)?.plan?.proof ?? [])];
}

export async function citedFileLink(
  assessment: AuthorizedAssessment,
  versionId: string,
  citedBy?: string,
): Promise<string> {
  const { platform, record, audit } = assessment;
  const cited = await (isLimitedToOwn(assessment) ? ownFilesCitedBy : filesCitedBy)(assessment, citedBy);
  const file = cited.find((each) => each.versionId === versionId);
  if (!file) throw new ApiError(404, 'file_not_found', 'This assessment does not cite that file.');
  audit.about({ targets: [record.id, versionId] });
  return attachmentLink(platform, assessment, file);
}
