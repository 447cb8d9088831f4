import pRetry from 'p-retry';
import { practiceGroup } from '../../../shared/access/groups';
import { findPractice, type GroupRecord, type UserRecord } from '../../lib/access/directory';
import { withAudit } from '../../lib/audit/audit';
import { ApiError } from '../../lib/errors';
import { derivedId } from '../../lib/ids';
import type { UsersContext } from '../../users/public';
import { applySetup, isRefusal } from '../apply-setup';
import { createPractice, requireUnusedName } from '../create-practice';
import { idOf, nameKey, type PracticeNames } from '../practice-names';
import type { Entry, Job } from './jobs';

const MAX_FAILURES = 5;
const GIVEN_UP = 'This practice could not be set up in full. Import the file again to finish it.';

type Work = NonNullable<Entry['work']>;

/** A job, with the practices and users as they were when this run began. */
export interface Run {
  job: Job;
  names: PracticeNames;
  users: UserRecord[];
}

async function ensurePractice(context: UsersContext, isNew: boolean, work: Work, { names }: Run): Promise<GroupRecord> {
  const { practiceId, name } = work;
  if (isNew && !names.named(name).some((record) => idOf(record) === practiceId)) requireUnusedName(names, name);
  // The request id follows from the name, so two imports of one file make one practice.
  const group = isNew
    ? await createPractice(context, work, derivedId('import', nameKey(name)))
    : await findPractice(context.table, practiceId);
  if (group && !group.archivedAt) return group;
  throw new ApiError(409, 'practice_archived', 'This practice was archived or erased during the import.');
}

/** Sets up one practice of a job. After a failure it throws, and the entry waits for a later run. */
export async function runEntry(context: UsersContext, entry: Entry, work: Work, run: Run): Promise<void> {
  const { actor, overwrite } = run.job;
  const subject = { practice: work.practiceId, targets: [practiceGroup(work.practiceId), run.job.id] };

  async function attempt(): Promise<void> {
    const setUp = async (): Promise<string[]> => {
      const wasNew = entry.action === 'added';
      const group = await ensurePractice(context, wasNew, work, run);
      return applySetup(context, work.setup, { group, actor, overwrite, wasNew, users: run.users });
    };
    const outcome = await withAudit(context, 'onboarding.import-practice', subject, setUp, actor.sub).then(
      (problems): Partial<Entry> => ({ problems }),
      (error: unknown): Partial<Entry> => {
        if (!isRefusal(error)) throw error;
        // The id may now be another practice's, whose export must not hold this entry.
        return { problems: [error.message], hasFailed: true, practice: undefined };
      },
    );
    // If another runner has finished the entry, or an erasure has deleted it, this writes nothing.
    await context.table.replace(entry, { ...entry, ...outcome, work: undefined });
  }

  try {
    await pRetry(attempt, { retries: 1, minTimeout: 200 });
  } catch (error) {
    const failures = (work.failures ?? 0) + 1;
    const next: Partial<Entry> =
      failures < MAX_FAILURES
        ? { work: { ...work, failures } }
        : { work: undefined, problems: [GIVEN_UP], hasFailed: true };
    await context.table.replace(entry, { ...entry, ...next });
    throw error;
  }
}
