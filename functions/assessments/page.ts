import { includesPractice, type Practices } from '../../shared/access/permissions';
import { isWithPractice } from '../../shared/assessments/labels';
import type { AssessmentPage, AssessmentRow, PageQuery } from '../../shared/assessments/list-routes';
import { newestFirst } from '../../shared/assessments/newest-first';
import { compareText } from '../../shared/text/format';
import { matchesSearch } from '../../shared/text/search';
import { findPractices, practiceName } from '../lib/access/directory';
import { listInTime } from '../lib/store/in-time';
import type { Table } from '../lib/store/table';
import { practicesToRead } from '../lib/tasks/figures';
import { readFactSummaries } from './analysis/fact-summary';
import type { PresentAssessment } from './overview';
import { readOverviewCaches, resolveOverview } from './read-overviews';
import { type AssessmentRecord, listAssessmentRecords } from './records';
import { getCache, withSummary } from './summaries';

/** Enough of an assessment to search and sort by. */
type Heading = Pick<
  PresentAssessment,
  'id' | 'clientGroup' | 'practiceName' | 'title' | 'assigned' | 'signed' | 'earlier'
>;

interface Listing<Entry extends Heading> {
  entries: Entry[];
  /** The practices whose entries are missing. */
  pendingCount?: number;
  toRows: (shown: Entry[]) => Promise<{ results: AssessmentRow[]; pendingCount?: number }>;
}

interface Source {
  table: Table;
  /** The practices to read, which can be more than those that the caller may see. */
  read: Practices;
  isVisible: (item: { practice: string }) => boolean;
  allowPending: boolean;
}

const PRESENT_VIEWS = {
  current: () => true,
  open: isWithPractice,
  review: ({ status }: PresentAssessment) => status === 'submitted',
};

async function listPresent(
  { table, read, isVisible, allowPending }: Source,
  view: keyof typeof PRESENT_VIEWS,
): Promise<Listing<PresentAssessment>> {
  const [caches, factsOf] = await Promise.all([readOverviewCaches(table, read), readFactSummaries(table, read)]);
  const { results: overviews, pendingCount } = await listInTime(
    table,
    caches.filter(isVisible),
    (cache, reader) => resolveOverview(reader, cache, (id) => factsOf(id, reader)),
    { allowPending },
  );
  const entries = overviews.flatMap(({ assessments }) => assessments).filter(PRESENT_VIEWS[view]);
  return { entries, pendingCount, toRows: async (shown) => ({ results: shown }) };
}

/** It reads every record, and the figures only of those that are shown. */
async function listEveryYear(
  { table, read, isVisible, allowPending }: Source,
  view: 'final' | 'all',
): Promise<Listing<Heading & AssessmentRecord>> {
  const entries = (await listAssessmentRecords(table, read))
    .filter(isVisible)
    .filter(({ stage, signing }) => stage !== 'withdrawn' && (view === 'all' || stage === 'final' || signing))
    .map((record) => ({ ...record, clientGroup: record.practice, signed: record.signing?.stamp }));
  const toRows: Listing<Heading & AssessmentRecord>['toRows'] = async (shown) => {
    const factsOf = await readFactSummaries(table, [...new Set(shown.map(({ practice }) => practice))]);
    return listInTime(
      table,
      shown,
      async (each, reader) => withSummary(reader, each, await getCache(table, each), (id) => factsOf(id, reader)),
      { allowPending, concurrency: 16 },
    );
  };
  return { entries, toRows };
}

/** One page of the firm's list, newest first. The search covers the whole view. */
export async function readAssessmentPage(
  table: Table,
  practices: Practices,
  { view, searchQuery, page, pageSize, allowPending }: PageQuery,
): Promise<AssessmentPage> {
  const read = practicesToRead(practices);
  const isVisible: Source['isVisible'] = ({ practice }) => includesPractice(practices, practice);
  const source = { table, read, isVisible, allowPending };
  async function pageOf<Entry extends Heading>(listing: Promise<Listing<Entry>>): Promise<AssessmentPage> {
    const [{ entries, pendingCount, toRows }, groups] = await Promise.all([listing, findPractices(table, read)]);
    function withPresentName(entry: Entry): Entry {
      const group = groups.get(entry.clientGroup);
      return entry.signed || !group ? entry : { ...entry, practiceName: practiceName(group) || entry.clientGroup };
    }
    const matches = entries
      .map(withPresentName)
      .filter((each) => matchesSearch(`${each.title} ${each.practiceName} ${each.clientGroup}`, searchQuery))
      .sort((a, b) => newestFirst(a, b) || compareText(a.id, b.id));
    const rows = await toRows(matches.slice((page - 1) * pageSize, page * pageSize));
    return { assessments: rows.results, totalCount: matches.length, pendingCount: pendingCount ?? rows.pendingCount };
  }
  return view === 'final' || view === 'all' ? pageOf(listEveryYear(source, view)) : pageOf(listPresent(source, view));
}
