import { setTimeout as sleep } from 'node:timers/promises';
import { type UserRecord, USERS } from '../../lib/access/directory';
import { randomId } from '../../lib/ids';
import { MINUTE_RUN_MS, runEach } from '../../lib/run-each';
import { importDeadline } from '../../lib/store/write-rows';
import type { UsersContext } from '../../users/public';
import { PracticeNames } from '../practice-names';
import { type Entry, findJob, isLeased, type Job, listEntries, listJobs } from './jobs';
import { runEntry } from './run-entry';

const CONCURRENCY = 4;
/**
 * Cognito reads 5 groups and updates 25 users a second. A practice takes one such read, and a person four updates,
 * so at most four of either start in a second. That also spaces out the new buckets.
 */
const PACE_MS = 250;
/** After this many failures something is down, and the other entries wait for a later run. */
const FAILURES_PER_RUN = 4;
/** An entry that starts just before the deadline has this long to end. */
const GRACE_MS = 11_000;

interface Turn {
  /** A request's id, so that its retry need not wait for its own lease. */
  runner: string;
  /** No entry starts after this, except the first, so that every run makes progress. */
  deadline: number;
}

/** The deadline for a request from the screen, which shows the progress after each request. */
export function shortDeadline(): number {
  return Date.now() + 3000;
}

export function leaseFor({ runner, deadline }: Turn): Job['lease'] {
  return { runner, until: deadline + GRACE_MS };
}

/** Returns whether every entry is done. */
async function runEntries(context: UsersContext, job: Job, deadline: number): Promise<boolean> {
  const { table } = context;
  const [entries, names, users] = await Promise.all([
    listEntries(table, job),
    PracticeNames.read(table),
    table.list<UserRecord>(USERS),
  ]);
  // An entry that keeps failing goes last, and holds up no other.
  const waiting = entries.filter(({ work }) => work).sort((a, b) => (a.work?.failures ?? 0) - (b.work?.failures ?? 0));
  let [done, failed, nextStart] = [0, 0, 0];

  async function runPaced(entry: Entry): Promise<void> {
    const { work } = entry;
    const wait = Math.max(0, nextStart - performance.now());
    const isLate = entry !== waiting[0] && Date.now() + wait > deadline;
    if (!work || isLate || failed >= FAILURES_PER_RUN) return;
    nextStart = performance.now() + wait + PACE_MS * Math.max(1, work.setup.people.length);
    await sleep(wait);
    try {
      await runEntry(context, entry, work, { job, names, users });
      done++;
    } catch (error) {
      failed++;
      throw error;
    }
  }

  await runEach(waiting, runPaced, { failure: 'A practice was not set up', concurrency: CONCURRENCY });
  return done === waiting.length;
}

/** Works on a job until the deadline, unless another runner is at it. Returns the job as it then stands. */
export async function runJob(context: UsersContext, job: Job, turn: Turn): Promise<Job> {
  const { table } = context;
  if (job.isFinished || (isLeased(job) && job.lease?.runner !== turn.runner)) return job;
  const leased = await table.replace(job, { ...job, lease: leaseFor(turn) });
  if (!leased) return (await findJob(table, job.id)) ?? job;
  const isDone = await runEntries(context, leased, turn.deadline);
  const released: Job = { ...leased, lease: undefined, isFinished: isDone || undefined };
  return (await table.replace(leased, released)) ?? (await findJob(table, job.id)) ?? released;
}

/** Runs every minute, so that an import finishes with the browser closed, and after a crash. */
export async function continueJobs(context: UsersContext): Promise<void> {
  const end = Date.now() + MINUTE_RUN_MS;

  async function finish(listed: Job): Promise<void> {
    for (let job = listed; !job.isFinished && !isLeased(job) && Date.now() < end;) {
      // Short turns keep the lease short, in case a crash leaves it behind.
      const deadline = Math.min(end, importDeadline());
      job = await runJob(context, job, { runner: randomId(), deadline });
      // Entries that failed get a minute's rest.
      if ((await listEntries(context.table, job)).some(({ work }) => work?.failures)) return;
    }
  }

  await runEach(await listJobs(context.table), finish, { failure: 'An import of practices did not go on' });
}
