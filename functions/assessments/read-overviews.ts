import pMap from 'p-map';
import type { Practices } from '../../shared/access/permissions';
import { readSummary } from '../lib/store/summaries';
import type { Table } from '../lib/store/table';
import { readByPractice } from '../lib/tasks/figures';
import { type FactsOf, readFactSummaries } from './analysis/fact-summary';
import { type Overview, type OverviewCache, overviewOf } from './overview';
import { listAssessmentRecords, overviewKey, OVERVIEWS } from './records';
import { listAssessments, versionByFacts } from './summaries';

/** Marks that every practice with an assessment has an overview item. Release 0.1.0 did not write those. */
const COMPLETE = { pk: OVERVIEWS, sk: '#complete' };
export const NO_ASSESSMENTS = overviewOf([]);

/** The caches of those practices that have any assessment. */
export async function readOverviewCaches(table: Table, practices: Practices): Promise<OverviewCache[]> {
  const stored = await readByPractice<OverviewCache>(table, OVERVIEWS, practices);
  const found = new Set(stored.map(({ sk }) => sk));
  if (found.has(COMPLETE.sk)) return stored.filter(({ sk }) => sk !== COMPLETE.sk);
  const records = await listAssessmentRecords(
    table,
    practices === 'all' ? 'all' : practices.filter((id) => !found.has(id)),
  );
  const missing = new Set(records.map(({ practice }) => practice).filter((id) => !found.has(id)));
  const made = await pMap(missing, (id) => table.getOrCreate(overviewKey<Overview>(id)), { concurrency: 16 });
  if (practices === 'all') await table.put(COMPLETE);
  return [...stored, ...made];
}

/** The cached overview if it holds, or else one that is worked out and cached. */
export async function resolveOverview(table: Table, cache: OverviewCache, factsOf: FactsOf): Promise<Overview> {
  const { practice } = cache;
  const compute = async (): Promise<Overview> => overviewOf(await listAssessments(table, [practice], factsOf));
  return readSummary(table, cache, await versionByFacts(factsOf, practice), compute);
}

/** While the caches hold, it reads one item of assessments and one of facts. */
export async function readOverview(table: Table, practiceId: string): Promise<Overview> {
  const [[cache], factsOf] = await Promise.all([
    readOverviewCaches(table, [practiceId]),
    readFactSummaries(table, [practiceId]),
  ]);
  return cache ? resolveOverview(table, cache, factsOf) : NO_ASSESSMENTS;
}

/** For each practice, a value that differs after any write to its assessments. */
export async function readContentRevisions(table: Table): Promise<Map<string, string | undefined>> {
  return new Map((await table.list<OverviewCache>(OVERVIEWS)).map(({ sk, setRevision }) => [sk, setRevision]));
}
