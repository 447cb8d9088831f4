import type { DashboardRow } from '../../shared/dashboard/public';
import { addDays, dayIn, soonestFirst } from '../../shared/site/calendar';
import { formatCount } from '../../shared/text/format';
import { isInPart } from '../lib/http/list-parts';
import { groupBy } from '../lib/lists';
import type { Platform } from '../lib/platform';
import { readSummary, type SummaryCache } from '../lib/store/summaries';
import { byPractice, readByPractice } from '../lib/tasks/figures';
import {
  countTasks,
  type Figures,
  type NewTask,
  type ReadFigures,
  type Reason,
  type TaskCounts,
} from '../lib/tasks/sources';
import {
  editionOn,
  type Manual,
  POLICY_SUMMARIES,
  readManual,
  reviewDueOf,
  statusOf,
  type StoredPolicy,
  todayOf,
} from './manual';

/** Reviews that are due later than this are shown only if they are the next. */
const REVIEW_NOTICE_DAYS = 60;
/** Raise this when `summarize` changes. */
const VERSION = '1';

/** One task for a set of policies, so that a new manual is not seventy tasks. */
function taskFor(kind: string, verb: string, policies: StoredPolicy[], fields: Partial<NewTask>): NewTask[] {
  const [first, ...others] = policies;
  if (!first) return [];
  const title = others.length > 0 ? `${verb} ${formatCount(policies.length, 'policy')}` : `${verb} “${first.title}”`;
  const address = others.length > 0 ? '/policies' : `/policies/${first.slug}`;
  return [{ kind, id: kind, title, detail: '', dueDate: null, address, ...fields }];
}

function tasksOf(manual: Manual): NewTask[] {
  const active = manual.policies.filter((policy) => statusOf(policy) !== 'retired');
  const wanted = active.filter(({ noLongerApplies }) => !noLongerApplies);
  const drafts = wanted.filter(({ draft }) => draft);
  const blocked = drafts.filter(({ draft }) => draft?.proposedId ?? draft?.missingFacts.length);
  const byReviewDay = groupBy(
    wanted.filter((each) => reviewDueOf(manual, each)),
    (each) => reviewDueOf(manual, each) ?? '',
  );
  const forOwner = { permission: 'policies.approve' } as const;
  return [
    ...taskFor('policy-gaps', 'Complete', blocked, {
      detail: 'A fact is missing, or a change conflicts with your own edit.',
    }),
    ...taskFor(
      'policy-approval',
      'Approve',
      drafts.filter((each) => !blocked.includes(each)),
      {
        ...forOwner,
        detail: 'A draft is not in force until the owner approves it.',
      },
    ),
    ...taskFor(
      'policy-retirement',
      'Retire',
      active.filter(({ noLongerApplies }) => noLongerApplies),
      {
        ...forOwner,
        detail: 'Your records say that the practice no longer does this.',
      },
    ),
    ...[...byReviewDay].flatMap(([dueDate, policies]) =>
      taskFor('policy-review', 'Review', policies, {
        id: `policy-review/${dueDate}`,
        dueDate,
        detail: 'The owner confirms that it still fits, or approves a change.',
      }),
    ),
  ].sort(soonestFirst);
}

export async function listPolicyTasks({ table }: Platform, practiceId: string, part?: string): Promise<NewTask[]> {
  const manual = await readManual(table, practiceId);
  if (!manual) return [];
  const horizon = addDays(todayOf(manual), REVIEW_NOTICE_DAYS);
  return tasksOf(manual).filter(
    ({ id, dueDate }, index) => (index === 0 || (dueDate ?? '') <= horizon) && isInPart(id, part),
  );
}

/** The manual's figures. They hold for every future day, so the cache needs no daily refresh. */
interface Summary {
  timeZone: string;
  counts: TaskCounts;
  total: number;
  drafts: number;
  /** How many are in force from each day on which that changes, in order. */
  inForceFrom: [day: string, amount: number][];
}

function summarize(manual: Manual | undefined): Summary {
  const policies = manual?.policies.filter((policy) => statusOf(policy) !== 'retired') ?? [];
  const days = new Set(policies.flatMap(({ editions }) => editions.map(({ effectiveOn }) => effectiveOn)));
  return {
    timeZone: manual?.timeZone ?? '',
    counts: countTasks(manual ? tasksOf(manual) : []),
    total: policies.length,
    drafts: policies.filter(({ draft }) => draft).length,
    inForceFrom: [...days]
      .sort()
      .map((day) => [day, policies.filter(({ editions }) => editionOn(editions, day)).length]),
  };
}

function toFigures(summary: Summary | undefined): Figures {
  if (!summary?.total) return { counts: {}, columns: { policies: null } };
  const { timeZone, counts, total, drafts, inForceFrom } = summary;
  const inForce = inForceFrom.findLast(([day]) => day <= dayIn(timeZone))?.[1] ?? 0;
  const policies: DashboardRow['policies'] = { total, inForce, drafts };
  const attention: Reason[] =
    drafts > 0 ? [{ rank: 75, place: 'policies', text: `${formatCount(drafts, 'policy draft')} not approved` }] : [];
  return { counts, columns: { policies }, attention };
}

export const readPolicyFigures: ReadFigures = async (firmTable, practices) => {
  const caches = byPractice(await readByPractice<SummaryCache<Summary>>(firmTable, POLICY_SUMMARIES, practices));
  return async (practiceId, _today, { table }) => {
    const cache = caches.get(practiceId);
    const compute = async (): Promise<Summary> => summarize(await readManual(table, practiceId));
    return toFigures(cache && (await readSummary(table, cache, VERSION, compute)));
  };
};
