import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { basisOf } from '../../shared/assessments/basis';
import { findingsOf } from '../../shared/assessments/findings';
import type { Answer, Contents, Figures } from '../../shared/assessments/schemas';
import { figuresOf } from '../../shared/assessments/scoring';
import { standingsOf } from '../../shared/assessments/standing';
import type { Table } from '../lib/store/table';
import { readCoveredKeys } from './analysis/coverage';
import { readContents } from './contents';
import { planTasks } from './plan-tasks';
import type { AssessmentRecord } from './records';
import { type Share, sharesOf } from './shares';

/** Raise this when a summary, the overview or the scoring changes. */
export const SUMMARY_VERSION = '7';
/** Every save rewrites the worksheet. Above this size, it is cheaper to let the next reader recompute. */
const WORKSHEET_CHARACTERS = 40_000;

export interface Summary extends Figures {
  /** The due dates of the plan's tasks that have one. */
  remediationDue: string[];
  /** The findings that await verification. */
  unverifiedIds: string[];
  /** Of a finished risk analysis: the `entryKey` of everything that it or a review covers. */
  coveredKeys?: string[];
  isHipaa: boolean;
  hipaaQuestions: { total: number; answered: number };
  shares: Share[];
}

export interface StoredSummary extends Summary {
  /** Until it is signed: the contents without their prose, compressed. From it a save works out the next summary. */
  worksheet?: string;
}

function summaryOf(contents: Contents): Summary {
  const standings = standingsOf(contents);
  const findings = findingsOf(contents, standings);
  const hipaa = [...standings.values()].filter(({ question }) => question.assessmentType === 'HIPAA');
  return {
    ...figuresOf(contents, standings, findings),
    remediationDue: planTasks('', contents, findings).flatMap(({ dueDate }) => dueDate ?? []),
    unverifiedIds: findings.flatMap(({ id, awaitsVerification }) => (awaitsVerification ? id : [])),
    isHipaa: hipaa.length > 0,
    hipaaQuestions: { total: hipaa.length, answered: hipaa.filter(({ answer }) => answer).length },
    shares: sharesOf(contents, standings, findings),
  };
}

function bareAnswer(answer: Answer): Answer {
  return { ...answer, value: answer.value.slice(0, 1), note: '', evidence: [], editedBy: undefined };
}

function withoutProse({ questions, answers, basis, ...contents }: Contents): Contents {
  const blank = { text: '', why: '', proof: '', threat: '', remediationNotes: '', choices: [] };
  return {
    ...contents,
    questions: questions.map((question) => ({ ...question, ...blank })),
    answers: answers.map(bareAnswer),
    comments: [],
    basis: basis && {
      ...basis,
      lines: basis.lines.map((line) => ({ ...line, threat: '', names: '', action: '' })),
      readings: basis.readings.map((reading) => ({ ...reading, message: '', evidence: undefined })),
      projects: basis.projects.map((project) => ({ ...project, steps: [], effort: '' })),
    },
  };
}

function toWorksheet(contents: Contents): string | undefined {
  const worksheet = deflateRawSync(JSON.stringify(contents), { level: 1 }).toString('base64');
  return worksheet.length <= WORKSHEET_CHARACTERS ? worksheet : undefined;
}

export async function summarize(table: Table, listed: AssessmentRecord): Promise<StoredSummary> {
  // The record lists the added findings, so it is read again here, after the cache item.
  const record = (await table.get<AssessmentRecord>(listed)) ?? listed;
  const contents = await readContents(table, record);
  const isReviewable = record.earlier ?? (record.scopeCopy && basisOf(contents));
  return {
    ...summaryOf(contents),
    coveredKeys: isReviewable ? await readCoveredKeys(table, record) : undefined,
    worksheet: record.signing || record.earlier ? undefined : toWorksheet(withoutProse(contents)),
  };
}

/** The summary once an answer is saved, if it has a worksheet. */
export function withAnswer({ worksheet }: StoredSummary, answer: Answer): StoredSummary | undefined {
  if (!worksheet) return undefined;
  const before = JSON.parse(inflateRawSync(Buffer.from(worksheet, 'base64')).toString()) as Contents;
  const others = before.answers.filter(({ categoryId }) => categoryId !== answer.categoryId);
  const contents = { ...before, answers: [...others, bareAnswer(answer)] };
  return { ...summaryOf(contents), worksheet: toWorksheet(contents) };
}
