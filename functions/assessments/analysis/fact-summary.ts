import type { Practices } from '../../../shared/access/permissions';
import { entriesOf } from '../../../shared/assessments/inventory-gaps';
import { turningDays } from '../../../shared/scope/public';
import { dayIn } from '../../../shared/site/calendar';
import { readDutySummaries } from '../../duties/public';
import { findPractice } from '../../lib/access/directory';
import { derivedId, randomId } from '../../lib/ids';
import { FACT_SUMMARIES, factCacheKey } from '../../lib/store/fact-writes';
import { readSummary, type SummaryCache } from '../../lib/store/summaries';
import type { Table } from '../../lib/store/table';
import { readByPractice } from '../../lib/tasks/figures';
import { readManualState } from '../../policies/public';
import { readScope } from '../../scope/public';
import { readStaffState } from '../../workforce/public';
import { entryKey } from './coverage';
import { dutyChangeDays } from './duty-readings';
import { rules } from './rules';

const VERSION = '5';
const RULES_ID = derivedId(rules);

/** What a list needs to know of a practice's facts, without reading them. */
interface FactSummary {
  /** Changes with every change to the facts. A hash would repeat after an undo, and match a stale figure. */
  token: string;
  timeZone?: string;
  turningDays: string[];
  /** The days on which editions of policies take effect, by the practice's own calendar. */
  upcoming?: { timeZone: string; days: string[] };
  /** The next day on which the standing of the staff or of a duty changes. The summary is then rebuilt. */
  expiresOn?: string;
  /** One for each system, location and vendor. */
  entryKeys: string[];
}

async function summarize(table: Table, practiceId: string): Promise<FactSummary> {
  const group = await findPractice(table, practiceId);
  // Taken before the reads, so that a change at midnight is not missed.
  const today = dayIn(group?.timeZone);
  const [scope, manual, staff, duties] = await Promise.all([
    readScope(table, practiceId),
    readManualState(table, practiceId),
    readStaffState(table, practiceId),
    readDutySummaries(table, practiceId),
  ]);
  const reviewDays = manual?.policies.flatMap(({ reviewDue }) => reviewDue ?? []) ?? [];
  return {
    token: randomId(),
    timeZone: group?.timeZone,
    turningDays: [...new Set([...turningDays(scope), ...reviewDays])],
    upcoming: manual && {
      timeZone: manual.timeZone,
      days: [...new Set(manual.policies.flatMap(({ upcomingDays }) => upcomingDays))],
    },
    expiresOn: [...staff.changeDays, ...duties.flatMap(dutyChangeDays)].filter((day) => day > today).sort()[0],
    entryKeys: entriesOf(scope).map(entryKey),
  };
}

function withoutExpired(cache: SummaryCache<FactSummary>): SummaryCache<FactSummary> {
  const { expiresOn, timeZone } = cache.cachedSummary ?? {};
  return expiresOn && expiresOn <= dayIn(timeZone) ? { ...cache, cachedSummary: undefined } : cache;
}

/** Gives a practice's summary. If that has to be made, it is read through the `table` of the first call. */
export type FactsOf = (practiceId: string, table?: Table) => Promise<FactSummary>;

/** Reads the practices' caches in one go. A summary that is missing is made when it is first asked for. */
export async function readFactSummaries(
  usualTable: Table,
  practices: Practices,
  factCaches = readByPractice<SummaryCache>(usualTable, FACT_SUMMARIES, practices),
): Promise<FactsOf> {
  const stored = (await factCaches) as SummaryCache<FactSummary>[];
  const caches = new Map(stored.map((cache) => [cache.practice, cache]));
  const summaries = new Map<string, Promise<FactSummary>>();
  return (practiceId, table = usualTable) => {
    const cache = withoutExpired(caches.get(practiceId) ?? factCacheKey<FactSummary>(practiceId));
    const summary = summaries.get(practiceId) ?? readSummary(table, cache, VERSION, () => summarize(table, practiceId));
    summaries.set(practiceId, summary);
    return summary;
  };
}

/** A version that changes whenever today's basis could: with the facts, the rules or the day. */
export function basisVersion(
  { token, timeZone, turningDays: days, upcoming }: FactSummary,
  today = dayIn(timeZone),
): string {
  const begun = upcoming?.days.filter((day) => day <= dayIn(upcoming.timeZone)).length ?? 0;
  return [RULES_ID, token, days.filter((day) => day < today).length, days.includes(today), begun].join('/');
}
