import type { Answer, Assessment, FindingRecord, ScoredContents } from '../../shared/assessments/schemas';
import type { Attachment } from '../../shared/documents/public';
import { type Mask, restrictedMask } from '../documents/public';
import type { Caller } from '../lib/access/authentication';
import type { Table } from '../lib/store/table';
import { reportFilesOf } from './records';

// Everything that names an attached file passes through here on its way out.

export interface Reader {
  table: Table;
  practice: { id: string };
  /** Absent for a report or a register. Those are passed on, so they never name a restricted file. */
  caller?: Caller;
}

export function maskFor({ table, practice, caller }: Reader, files: Attachment[]): Promise<Mask> {
  return restrictedMask(table, practice.id, caller, files);
}

function withEvidence(answer: Answer, mask: Mask): Answer {
  return { ...answer, evidence: answer.evidence.map(mask) };
}

function withProof(record: FindingRecord, mask: Mask): FindingRecord {
  return record.plan ? { ...record, plan: { ...record.plan, proof: record.plan.proof.map(mask) } } : record;
}

export async function maskReports(reader: Reader, assessment: Assessment): Promise<Assessment> {
  const { reports, countersignature: signed } = assessment;
  const mask = await maskFor(reader, reportFilesOf(assessment));
  const copy = signed && mask(signed.copy);
  const countersignature = signed && copy && { ...signed, copy, documentName: copy.fileName };
  return { ...assessment, reports: reports.map(mask), countersignature };
}

export async function maskAnswer(reader: Reader, answer: Answer): Promise<Answer> {
  return withEvidence(answer, await maskFor(reader, answer.evidence));
}

export async function maskFinding(reader: Reader, record: FindingRecord): Promise<FindingRecord> {
  return withProof(record, await maskFor(reader, record.plan?.proof ?? []));
}

export async function maskContents<Page extends ScoredContents>(reader: Reader, page: Page): Promise<Page> {
  const { answers, findingRecords } = page;
  const mask = await maskFor(reader, [
    ...answers.flatMap(({ evidence }) => evidence),
    ...findingRecords.flatMap(({ plan }) => plan?.proof ?? []),
  ]);
  return {
    ...page,
    answers: answers.map((answer) => withEvidence(answer, mask)),
    findingRecords: findingRecords.map((record) => withProof(record, mask)),
  };
}
