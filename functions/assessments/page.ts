import pMap from 'p-map';
import type { Practices } from '../../shared/access/permissions';
import { isWithPractice } from '../../shared/assessments/labels';
import type { AssessmentPage, AssessmentRow, PageQuery } from '../../shared/assessments/list-routes';
import { newestFirst } from '../../shared/assessments/newest-first';
import { compareText } from '../../shared/text/format';
import { matchesSearch } from '../../shared/text/search';
import { findPractices, practiceName } from '../lib/access/directory';
import type { Table } from '../lib/store/table';
import { readFactSummaries } from './analysis/fact-summary';
import type { PresentAssessment } from './overview';
import { readOverviews } from './read-overviews';
import { type AssessmentRecord, listAssessmentRecords } from './records';
import { getCache, withSummary } from './summaries';

/** Beyond this many practices, reading those of the whole firm in a few queries is quicker than reading each. */
const MOST_READ_SINGLY = 16;

/** Enough of an assessment to search and sort by. */
type Heading = Pick<
  PresentAssessment,
  'id' | 'clientGroup' | 'practiceName' | 'title' | 'assigned' | 'signed' | 'earlier'
>;

interface Listing<Entry extends Heading> {
  entries: Entry[];
  toRows: (shown: Entry[]) => Promise<AssessmentRow[]>;
}

const PRESENT_VIEWS = {
  current: () => true,
  open: isWithPractice,
  review: ({ status }: PresentAssessment) => status === 'submitted',
};

async function listPresent(
  table: Table,
  practices: Practices,
  view: keyof typeof PRESENT_VIEWS,
): Promise<Listing<PresentAssessment>> {
  const overviews = [...(await readOverviews(table, practices)).values()];
  const entries = overviews.flatMap(({ assessments }) => assessments).filter(PRESENT_VIEWS[view]);
  return { entries, toRows: async (shown) => shown };
}

/** It reads every record, and the figures only of those that are shown. */
async function listEveryYear(
  table: Table,
  practices: Practices,
  view: 'final' | 'all',
): Promise<Listing<Heading & AssessmentRecord>> {
  const entries = (await listAssessmentRecords(table, practices))
    .filter(({ stage, signing }) => stage !== 'withdrawn' && (view === 'all' || stage === 'final' || signing))
    .map((record) => ({ ...record, clientGroup: record.practice, signed: record.signing?.stamp }));
  async function toRows(shown: AssessmentRecord[]): Promise<AssessmentRow[]> {
    const factsOf = await readFactSummaries(table, [...new Set(shown.map(({ practice }) => practice))]);
    return pMap(shown, async (each) => withSummary(table, each, await getCache(table, each), factsOf), {
      concurrency: 16,
    });
  }
  return { entries, toRows };
}

/** One page of the firm's list, newest first. The search covers the whole view. */
export async function readAssessmentPage(
  table: Table,
  practices: Practices,
  { view, searchQuery, page, pageSize }: PageQuery,
): Promise<AssessmentPage> {
  const read = practices !== 'all' && practices.length > MOST_READ_SINGLY ? 'all' : practices;
  async function pageOf<Entry extends Heading>(listing: Promise<Listing<Entry>>): Promise<AssessmentPage> {
    const [{ entries, toRows }, groups] = await Promise.all([listing, findPractices(table, read)]);
    function withPresentName(entry: Entry): Entry {
      const group = groups.get(entry.clientGroup);
      return entry.signed || !group ? entry : { ...entry, practiceName: practiceName(group) || entry.clientGroup };
    }
    const matches = entries
      .filter(({ clientGroup }) => practices === 'all' || practices.includes(clientGroup))
      .map(withPresentName)
      .filter((each) => matchesSearch(`${each.title} ${each.practiceName} ${each.clientGroup}`, searchQuery))
      .sort((a, b) => newestFirst(a, b) || compareText(a.id, b.id));
    const assessments = await toRows(matches.slice((page - 1) * pageSize, page * pageSize));
    return { assessments, totalCount: matches.length };
  }
  return view === 'final' || view === 'all'
    ? pageOf(listEveryYear(table, read, view))
    : pageOf(listPresent(table, read, view));
}
