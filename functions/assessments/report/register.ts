import { type Finding, questionsOf } from '../../../shared/assessments/findings';
import { isAnswered } from '../../../shared/assessments/answers';
import { answerLabels, planStatusText, riskLabels } from '../../../shared/assessments/labels';
import { projectsOf } from '../../../shared/assessments/projects';
import { withoutOverrides } from '../../../shared/text/direction';
import { truncate } from '../../../shared/text/typed-text';
import { analysisColumns, type Columns, PROJECT_COLUMNS, threatColumns, yesOrNo } from './analysis-sheets';
import { questionNumber, type ReportData, reportDataOf, riskNumber, systemNames } from './data';
import { acceptanceText, levelText, LOST_VERSION, stampText, versionText } from './format';
import type { ReportInput } from './input';
import { maxSizeToFit } from './shorten';

const MAX_CHARACTERS = 1_490_000;
/** Excel's limit. */
const CELL_CHARACTERS = 32_767;
const CUT_MARK = ' [cut]';

function sourceOf(finding: Finding, data: ReportData): string {
  const numbers = questionsOf(finding).map((question) => questionNumber(data, question));
  const sources = finding.risk ? ['Inventory', ...numbers] : numbers;
  return sources.join(', ') || (data.assessment.earlier ? 'Made elsewhere' : 'Consultant');
}

const COLUMNS: Columns<Finding> = {
  Risk: riskNumber,
  Threat: ({ threat }) => threat,
  Level: ({ level }) => riskLabels[level],
  Likelihood: ({ likelihood }) => levelText(likelihood),
  Impact: ({ impact }) => levelText(impact),
  'Reason for Rating': ({ reason }) => reason,
  'Rated By': ({ ratedBy }) => ratedBy && stampText(ratedBy),
  Systems: (finding, data) => systemNames(data, finding).join('\n'),
  Action: ({ action }) => action,
  Owner: ({ owner }) => owner,
  'Due Date': ({ dueDate }) => dueDate,
  Status: planStatusText,
  'Reason for Accepting': ({ status, acceptedReason }) => (status === 'accepted' ? acceptedReason : ''),
  Proof: ({ proof }, { lostVersionIds }) =>
    proof
      .map((file) =>
        `${file.fileName} (${versionText(file)}) ${lostVersionIds.includes(file.versionId) ? LOST_VERSION : ''}`.trim(),
      )
      .join('\n'),
  Source: sourceOf,
  Category: ({ question }) => question?.category,
  Question: ({ question }) => question?.text,
  Answer: ({ question, answer }) =>
    isAnswered(answer) ? answer.answer && answerLabels[answer.answer] : question && 'Not answered',
  Reference: ({ question }) => question?.referenceText,
  'Proposed Rule': ({ question }) => yesOrNo(question?.proposed),
  'Carried Over': ({ carried }) => yesOrNo(carried),
  'Recommended Only': ({ question }) => yesOrNo(question?.recommended),
  Acceptance: ({ acceptance }) => acceptance && acceptanceText(acceptance),
  'Given To': ({ assignee }) => assignee?.name,
};

function toRows<Row>(data: ReportData, columns: Columns<Row>, rows: Row[]): string[][] {
  const cellsOf = (row: Row): string[] =>
    Object.values(columns).map((column) => withoutOverrides(column(row, data) ?? ''));
  return [Object.keys(columns), ...rows.map(cellsOf)];
}

function wholeSheets(data: ReportData, today: ReportInput['scope']): Record<string, string[][]> {
  const { contents, scope, findings } = data;
  // Outside a risk analysis only the API can set a statement, so the column appears only if one is set.
  const hasStatements = data.isAnalysis || findings.some(({ statement }) => statement);
  const columns: Columns<Finding> = hasStatements ? { ...COLUMNS, Statement: ({ statement }) => statement } : COLUMNS;
  if (!data.isAnalysis) return { 'Risk register': toRows(data, columns, findings) };
  const projects = projectsOf(contents, findings);
  return {
    'Risk register': toRows(data, { ...columns, ...analysisColumns(scope, today, projects) }, findings),
    Projects: toRows(data, PROJECT_COLUMNS, projects),
    'Assets and threats': toRows(data, threatColumns(scope), data.register),
  };
}

/** The findings with their plans. A risk analysis also has its projects and its whole register. Headers come first. */
export function registerSheets(input: ReportInput, today = input.scope): Record<string, string[][]> {
  const sheets = Object.entries(wholeSheets(reportDataOf(input), today));
  const sizes = sheets.flatMap(([, [, ...rows]]) => rows.flat().map(({ length }) => length));
  const longest = Math.min(CELL_CHARACTERS, maxSizeToFit(sizes, MAX_CHARACTERS));
  const fitted = (text: string): string =>
    text.length > longest ? truncate(text, longest - CUT_MARK.length) + CUT_MARK : text;
  return Object.fromEntries(sheets.map(([name, rows]) => [name, rows.map((row) => row.map(fitted))]));
}
