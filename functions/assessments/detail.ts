import { contradictionsOf, standingsOf } from '../../shared/assessments/standing';
import { readBasis } from './signed-scope';
import { findingsOf, questionsOf } from '../../shared/assessments/findings';
import type { AssessmentDetail } from '../../shared/assessments/detail';
import type { Contents, ScoredContents } from '../../shared/assessments/schemas';
import { figuresOf } from '../../shared/assessments/scoring';
import { truncate } from '../../shared/text/typed-text';
import { type AuthorizedAssessment, isLimitedToOwn, isReviewer } from './access';
import { readContents, readPage, toContents } from './contents';
import { maskReports } from './masked-files';
import { ownPage, readOwnContents, toOwnAssessment } from './own-work';
import { presentContents } from './present';
import { assessmentNotFound, toAssessment } from './records';
import { sharesOf } from './shares';

function summarizeFindings(contents: ScoredContents): AssessmentDetail['findings'] {
  return findingsOf(contents).map((finding) => ({
    ...finding,
    threat: truncate(finding.threat, 300),
    categoryId: questionsOf(finding)[0]?.categoryId ?? null,
    proposed: finding.question?.proposed ?? false,
  }));
}

async function readOwnDetail(assessment: AuthorizedAssessment): Promise<AssessmentDetail> {
  const { record, practice } = assessment;
  const contents = await readOwnContents(assessment);
  // Dropping the questions leaves only the findings that are the person's tasks.
  const tasks = { ...contents, questions: [] };
  const own = toOwnAssessment(toAssessment(record, figuresOf(contents)), sharesOf(tasks, standingsOf(contents))[0]);
  if (!own) throw assessmentNotFound();
  return {
    ...own,
    findings: summarizeFindings(tasks),
    contradictions: contradictionsOf(contents),
    practiceArchived: practice.isArchived,
  };
}

export async function readDetail(assessment: AuthorizedAssessment): Promise<AssessmentDetail> {
  if (isLimitedToOwn(assessment)) return readOwnDetail(assessment);
  const { table, record, practice } = assessment;
  const contents = await readContents(table, record);
  const shown = await maskReports(assessment, toAssessment(record, figuresOf(contents)));
  return {
    ...shown,
    opinion: record.opinion,
    findings: summarizeFindings(contents),
    contradictions: contradictionsOf(contents),
    practiceArchived: practice.isArchived,
  };
}

export async function readContentsPage(
  assessment: AuthorizedAssessment,
  query: { after?: string; without?: 'questions' },
): Promise<Contents & { next: string | null }> {
  const { table, record } = assessment;
  if (isLimitedToOwn(assessment))
    return presentContents(assessment, ownPage(await readOwnContents(assessment), query.after));
  const { items, next } = await readPage(table, record.id, query);
  const page = toContents(record, items, { withGcfNotes: isReviewer(assessment) });
  return presentContents(assessment, { ...page, basis: next ? undefined : await readBasis(table, record), next });
}
