import { visiblePractices } from '../../shared/access/permissions';
import { dayIn, officeDay, officeHour } from '../../shared/site/calendar';
import { findPractices, type UserRecord, USERS } from '../lib/access/directory';
import { derivedId } from '../lib/ids';
import { groupBy } from '../lib/lists';
import { logFailure } from '../lib/log';
import type { Platform } from '../lib/platform';
import { runEach } from '../lib/run-each';
import { type Notice, queueNotice } from '../lib/store/notices';
import type { Item } from '../lib/store/table';
import { type PracticeFigures, readFigures } from '../lib/tasks/figures';
import type { TaskSource } from '../lib/tasks/sources';
import { contributorsByPractice, countOwnWork } from './own-work';
import { DIGESTS, type Due, queueDigest, withoutRoutine, type Workload } from './routine-work';

const FROM_HOUR = 7;
/** A run starts no practice after this, which is well within a third of the job's five minutes. */
const RUN_MS = 80_000;
const LAST_DIGEST = { pk: DIGESTS, sk: 'last' };
const PROGRESS = { pk: DIGESTS, sk: 'progress' };

interface LastDigest extends Item {
  day: string;
}

type OwnWork = Workload & { sub: string };

/** What a run that ran out of time or met a failure leaves to the next. */
interface Progress extends Item {
  day: string;
  /** Hashes of the practices whose digests are queued. */
  done: string[];
  /** That of those practices' contributors. */
  ownWork: OwnWork[];
}

type FirmDue = Due & { toReview: number };

function sumOf(parts: Due[]): Due {
  const sum = (name: keyof Due): number => parts.reduce((total, part) => total + part[name], 0);
  return { overdue: sum('overdue'), dueSoon: sum('dueSoon') };
}

/** The firm hears of routine work only once it has stayed overdue. */
function dueForFirm(figures: PracticeFigures): FirmDue {
  const { overdue, dueSoon } = withoutRoutine(figures);
  return { overdue: overdue + figures.routine.longOverdue, dueSoon, toReview: figures.toReview };
}

/** The admins' digest and each consultant's. */
function firmDigests(users: UserRecord[], byPractice: Map<string, FirmDue>): Notice[] {
  const total = (parts: FirmDue[]): FirmDue => ({
    ...sumOf(parts),
    toReview: parts.reduce((sum, { toReview }) => sum + toReview, 0),
  });
  const consultants = users.flatMap((user) => {
    const practices = visiblePractices(user, 'dashboard.read');
    if (practices === 'all') return [];
    return { kind: 'consultant-digest', sub: user.sub, ...total(practices.flatMap((id) => byPractice.get(id) ?? [])) };
  });
  return [{ kind: 'admin-digest', ...total([...byPractice.values()]) }, ...consultants].filter(
    ({ overdue, dueSoon, toReview }) => overdue + dueSoon + toReview > 0,
  );
}

/** Once each morning, queues a digest for everyone who has something due. A second run resumes, and adds no duplicates. */
export async function queueDigests(platform: Platform, sources: TaskSource[]): Promise<void> {
  const { table } = platform;
  const day = officeDay();
  if ((await table.get<LastDigest>(LAST_DIGEST))?.day === day || officeHour() < FROM_HOUR) return;
  const deadline = Date.now() + RUN_MS;
  const [progress, groups, users, figuresOfAll] = await Promise.all([
    table.get<Progress>(PROGRESS),
    findPractices(table, 'all'),
    table.list<UserRecord>(USERS),
    // One practice that cannot be read must not hold up the others.
    readFigures(platform, sources, 'all').catch((error: unknown) => logFailure('Figures are read singly', error)),
  ]);
  const contributors = contributorsByPractice(users);
  const byPractice = new Map<string, FirmDue>();
  const { done, ownWork }: Pick<Progress, 'done' | 'ownWork'> =
    progress?.day === day ? progress : { done: [], ownWork: [] };
  const doneBefore = new Set(done);
  let isOutOfTime = false;

  async function queuePracticeDigest({ practice, today }: { practice: string; today: string }): Promise<void> {
    const figures = (figuresOfAll ?? (await readFigures(platform, sources, [practice])))(practice, today);
    byPractice.set(practice, dueForFirm(figures));
    if (doneBefore.has(derivedId(practice))) return;
    // Each run finishes at least one practice.
    isOutOfTime ||= Date.now() > deadline && done.length > doneBefore.size;
    if (isOutOfTime) return;
    await queueDigest(table, day, { kind: 'digest', practice }, figures);
    const own = await countOwnWork(platform, sources, { practiceId: practice, today }, contributors.get(practice));
    ownWork.push(...own.filter(({ overdue, dueSoon }) => overdue + dueSoon > 0));
    done.push(derivedId(practice));
  }
  const queueTotal = (notice: Notice): Promise<void> =>
    queueNotice(table, notice.sub ? `${day}#${notice.sub}` : day, notice);
  const queueOwn = ([sub, parts]: [string, Workload[]]): Promise<void> =>
    queueDigest(
      table,
      day,
      { kind: 'own-digest', sub },
      { ...sumOf(parts), routine: sumOf(parts.map(({ routine }) => routine)) },
    );

  const options = { failure: 'A digest was not queued', concurrency: 16 };
  const practices = [...groups].flatMap(([practice, { archivedAt, timeZone }]) =>
    archivedAt ? [] : { practice, today: dayIn(timeZone) },
  );
  const errors = await runEach(practices, queuePracticeDigest, options);
  if (isOutOfTime || errors.length > 0) await table.put<Progress>({ ...PROGRESS, day, done, ownWork });
  if (isOutOfTime) return;
  // After a failure the totals are incomplete, so during the first hour they wait for the next run.
  if (errors.length === 0 || officeHour() > FROM_HOUR)
    errors.push(
      ...(await runEach(firmDigests(users, byPractice), queueTotal, options)),
      ...(await runEach([...groupBy(ownWork, ({ sub }) => sub)], queueOwn, options)),
    );
  if (errors.length > 0) throw new Error(`${errors.length} digests were not queued; the next run repeats them.`);
  await table.put<LastDigest>({ ...LAST_DIGEST, day });
}
