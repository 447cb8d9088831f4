import pMap from 'p-map';
import type { Practices } from '../../shared/access/permissions';
import type { Assessment } from '../../shared/assessments/schemas';
import { listInTime } from '../lib/store/in-time';
import { readSummary, type SummaryCache } from '../lib/store/summaries';
import type { Table } from '../lib/store/table';
import { basisVersion, type FactsOf, readFactSummaries } from './analysis/fact-summary';
import { type AssessmentRecord, listAssessmentRecords, listById, toAssessment } from './records';
import { type StoredSummary, summarize, type Summary, SUMMARY_VERSION } from './summarize';

const SUMMARIES = 'SUMMARIES#assessments';

export interface AssessmentCache extends SummaryCache<StoredSummary> {
  /** Set by `stopWrites`, and never cleared. */
  mayBeWithdrawn?: true;
}

export interface SummarizedAssessment extends Assessment, Summary {
  /** The keys of today's entries that a finished risk analysis does not cover. */
  newEntryKeys: string[];
}

export function emptyCache({ id, practice }: AssessmentRecord): AssessmentCache {
  return { pk: SUMMARIES, sk: id, practice };
}

export async function getCache(table: Table, record: AssessmentRecord): Promise<AssessmentCache> {
  return (await table.get<AssessmentCache>(emptyCache(record))) ?? emptyCache(record);
}

/** The version of figures that follow a practice's facts. */
export async function versionByFacts(factsOf: FactsOf, practiceId: string): Promise<string> {
  return `${SUMMARY_VERSION}/${basisVersion(await factsOf(practiceId))}`;
}

/** The version of a summary. It includes the facts until signing, or the day of an assessment made elsewhere. */
export async function summaryVersion(factsOf: FactsOf, record: AssessmentRecord): Promise<string> {
  if (record.earlier) return `${SUMMARY_VERSION}/${record.earlier.madeOn}`;
  return record.scopeCopy ? SUMMARY_VERSION : versionByFacts(factsOf, record.practice);
}

async function resolveSummary(
  table: Table,
  record: AssessmentRecord,
  cache: AssessmentCache,
  factsOf: FactsOf,
): Promise<Summary> {
  const version = await summaryVersion(factsOf, record);
  const { worksheet: _worksheet, ...summary } = await readSummary(table, cache, version, () =>
    summarize(table, record),
  );
  return summary;
}

/** Of one practice's `records`, those that were signed here and are final. An open one's figures are not worked out. */
export async function summarizeSigned(table: Table, records: AssessmentRecord[]): Promise<(Assessment & Summary)[]> {
  const signed = records.filter(({ stage, signing }) => stage === 'final' && signing);
  const caches = await table.getMany<AssessmentCache>(
    SUMMARIES,
    signed.map(({ id }) => id),
  );
  // Reads the facts on demand: only an assessment that was signed without a copy of its scope needs them.
  const factsOf: FactsOf = async (practiceId) => (await readFactSummaries(table, [practiceId]))(practiceId);
  async function summarizeOne(record: AssessmentRecord): Promise<Assessment & Summary> {
    const cache = caches.find(({ sk }) => sk === record.id) ?? emptyCache(record);
    const summary = await resolveSummary(table, record, cache, factsOf);
    return { ...summary, ...toAssessment(record, summary) };
  }
  return pMap(signed, summarizeOne, { concurrency: 8 });
}

export async function withSummary(
  table: Table,
  record: AssessmentRecord,
  cache: AssessmentCache,
  factsOf: FactsOf,
): Promise<SummarizedAssessment> {
  const summary = await resolveSummary(table, record, cache, factsOf);
  const covered = new Set(summary.coveredKeys);
  const entryKeys = summary.coveredKeys ? (await factsOf(record.practice)).entryKeys : [];
  return { ...summary, ...toAssessment(record, summary), newEntryKeys: entryKeys.filter((key) => !covered.has(key)) };
}

/** The records that are not withdrawn, newest first, and a function that adds its figures to one of them. */
async function readWithCaches(
  table: Table,
  practices: Practices,
  knownFacts?: FactsOf,
): Promise<{
  records: AssessmentRecord[];
  resolve: (record: AssessmentRecord, reader: Table) => Promise<SummarizedAssessment>;
}> {
  const [records, caches, factsOf] = await Promise.all([
    listAssessmentRecords(table, practices),
    listById<AssessmentCache>(table, SUMMARIES, practices),
    knownFacts ?? readFactSummaries(table, practices),
  ]);
  const cacheOf = new Map(caches.map((cache) => [cache.sk, cache]));
  return {
    records: records.filter(({ stage }) => stage !== 'withdrawn'),
    resolve: (record, reader) =>
      withSummary(reader, record, cacheOf.get(record.id) ?? emptyCache(record), (id) => factsOf(id, reader)),
  };
}

/** Those of every year, newest first. What needs only the present ones reads the overview. */
export async function listAssessments(
  table: Table,
  practices: Practices,
  knownFacts?: FactsOf,
): Promise<SummarizedAssessment[]> {
  const { records, resolve } = await readWithCaches(table, practices, knownFacts);
  return pMap(records, (record) => resolve(record, table), { concurrency: 8 });
}

/** `listAssessments` for a request, which is refused if their figures cannot all be worked out in its time. */
export async function listAssessmentsInTime(table: Table, practices: Practices): Promise<SummarizedAssessment[]> {
  const { records, resolve } = await readWithCaches(table, practices);
  return (await listInTime(table, records, resolve, { concurrency: 8 })).results;
}
