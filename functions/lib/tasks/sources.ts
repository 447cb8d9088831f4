import { can, type Practices, type Principal } from '../../../shared/access/permissions';
import type { Permission } from '../../../shared/access/roles';
import type { DashboardRow, ReasonPlace } from '../../../shared/dashboard/public';
import { addDays } from '../../../shared/site/calendar';
import type { Task } from '../../../shared/tasks/public';
import type { Grants } from '../grants';
import type { Platform } from '../platform';
import type { SummaryCache } from '../store/summaries';
import type { Table } from '../store/table';

export interface NewTask extends Omit<Task, 'clientGroup' | 'isMine' | 'isAssigneeGone'> {
  /** To Do shows this task only to those who hold it too, besides its source's permission. */
  permission?: Permission;
}

/** Task counts by kind and due date. Overdue counts are computed on reading, so these never go out of date. */
export type TaskCounts = Record<string, Record<string, number>>;

const UNDATED = 'none';

/** Why a practice needs the firm's attention. The lowest rank is the most pressing. */
export interface Reason {
  rank: number;
  place: ReasonPlace;
  text: string;
}

export interface TaskKind {
  /** To Do shows what waits for the practice, and the firm's digest counts what waits for the firm. */
  waitsFor: 'practice' | 'firm' | 'nobody';
  /** Routine work is in a practice's digest only once a week, and in the firm's only when it has stayed overdue. */
  isRoutine?: true;
  /** Whoever sees such a task is the one to sign, so To Do lists it as their own. */
  isSignature?: true;
  /** To Do shows such a task only when it is due in less than this many days. */
  shownWithinDays?: number;
  /** Lists these tasks under the dashboard's attention column: those due in less than `withinDays`, or by default all. */
  attention?: { rank: number; place: ReasonPlace; withinDays?: number; one: string; many: string };
}

/** One feature's figures for one practice, for the dashboard and the digest. */
export interface Figures {
  counts: TaskCounts;
  columns?: Partial<DashboardRow>;
  attention?: Reason[];
}

/** The tables through which one practice's figures are worked out. Past the deadline, both refuse to read records. */
export interface WorkTables {
  table: Table;
  /** Shares its reads between the sources. Use it only for a cache that goes by the practice's item in `factCaches`. */
  factTable: Table;
}

/** Reads the caches of all of `practices` in a few queries, and works nothing out until a practice is asked for. */
export type ReadFigures = (
  table: Table,
  practices: Practices,
  /** Their `SUMMARIES#facts` items, which are read once for all sources. */
  factCaches: Promise<SummaryCache[]>,
) => Promise<(practiceId: string, today: string, tables: WorkTables) => Promise<Figures>>;

/** A feature's tasks, as declared in its `feature.ts`. */
export interface TaskSource {
  /** To Do shows these tasks to holders of this permission. A contributor sees only those given to them. */
  permission: Permission;
  kinds: Record<string, TaskKind>;
  /** A practice's open tasks, or those in one part of a long list. */
  list: (platform: Platform, practiceId: string, part?: string) => Promise<NewTask[]>;
  /** `list` reads only what is written through `trackFactWrites`, so To Do caches it until a fact or the day changes. */
  followsFacts?: true;
  /** More tasks for To Do. They depend on another feature's items, which a cache cannot follow, so no figure counts them. */
  listUncounted?: TaskSource['list'];
  /** `cached` counts what `list` gives, and the feature must then write through `trackTaskWrites`. */
  figures: 'cached' | 'none' | ReadFigures;
  /** The grants that a Lambda needs to read this source. */
  grants: Grants;
}

/** A source's tasks that wait for the practice. `today` is the practice's own. */
export async function listWaiting(
  platform: Platform,
  { kinds, list, listUncounted }: TaskSource,
  { practiceId, today }: { practiceId: string; today: string },
  part?: string,
): Promise<NewTask[]> {
  if (!Object.values(kinds).some(({ waitsFor }) => waitsFor === 'practice')) return [];
  const lists = await Promise.all([
    list(platform, practiceId, part),
    listUncounted?.(platform, practiceId, part) ?? [],
  ]);
  return lists.flat().filter(({ kind, dueDate }) => isShown(kinds[kind], dueDate, today));
}

function isShown(kind: TaskKind | undefined, dueDate: string | null, today: string): boolean {
  if (kind?.waitsFor !== 'practice') return false;
  return !dueDate || kind.shownWithinDays === undefined || dueDate < addDays(today, kind.shownWithinDays);
}

/** Whether someone's To Do has a task of this source. */
export function seesTask(
  person: Principal & { sub: string },
  source: TaskSource,
  task: NewTask,
  practiceId: string,
): boolean {
  const extent = task.assignee?.sub === person.sub ? 'own' : 'all';
  return (
    can(person, source.permission, practiceId, extent) && (!task.permission || can(person, task.permission, practiceId))
  );
}

export function countTasks(tasks: Pick<NewTask, 'kind' | 'dueDate'>[]): TaskCounts {
  const counts: TaskCounts = {};
  for (const { kind, dueDate } of tasks) {
    const days = (counts[kind] ??= {});
    days[dueDate ?? UNDATED] = (days[dueDate ?? UNDATED] ?? 0) + 1;
  }
  return counts;
}

/** How many tasks of a kind are due before a day: the practice's today counts the overdue. Without a day, all count. */
export function countDue(counts: TaskCounts, kind: string, before?: string): number {
  let sum = 0;
  for (const [day, count] of Object.entries(counts[kind] ?? {}))
    if (before === undefined || (day !== UNDATED && day < before)) sum += count;
  return sum;
}
